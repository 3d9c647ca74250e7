"""What each card of a class says: what will happen, for whom, and when."""

from datetime import datetime

from pelleh_lesson.classes.classroom import Classroom
from pelleh_shared.contracts.assignments import Assignment
from pelleh_shared.contracts.classes import ChangeClass, CreateClass, SendAnnouncement
from pelleh_shared.text.moments import jalali_moment
from pelleh_shared.text.persian import persian_digits as fa

NAMES_SHOWN = 10


def new_class(command: CreateClass) -> str:
    whose = " برای معلمی که برگزیده‌اید" if command.teacher_id else ""
    return f"کلاس «{command.name}» همین حالا{whose} ساخته می‌شود و یک کد عضویت می‌گیرد."


def class_change(room: Classroom, command: ChangeClass) -> str:
    changes = {
        f"نامش «{command.name}» می‌شود.": command.name,
        "کد عضویت تازه می‌گیرد و کد پیشین باطل می‌شود.": command.joining == "new_code",
        "کد عضویتش باطل می‌شود. کدهای شخصی هنوز کار می‌کنند.": command.joining == "closed",
        "بایگانی می‌شود: نتیجه‌ها می‌مانند، ولی عضو و کار تازه نمی‌پذیرد.": command.archived,
        "از بایگانی بیرون می‌آید.": command.archived is False,
    }
    lines = [f"- {line}" for line, applies in changes.items() if applies] or ["- تغییری نمی‌کند."]
    return "\n".join([f"کلاس «{room.name}» از همین حالا:", *lines])


def consent(room: Classroom, name: str) -> str:
    return (
        f"با نام «{name}» عضو کلاس «{room.name}» می‌شوید. با این کار می‌پذیرید که معلم کلاس این‌ها را ببیند:\n"
        "- سطح، نقشهٔ راه، نمره‌ها و خطاهایتان، از جمله آنچه پیش از عضویت داشته‌اید\n"
        "- پاسخ‌هایتان در آزمون‌های کلاس، و پاسخ‌هایی که بازبینی می‌خواهند\n"
        "معلم گفت‌وگوها و هدف شخصی شما را نمی‌بیند. هر وقت از کلاس بیرون بروید، دسترسی او تمام می‌شود."
    )


def leaving(room: Classroom) -> str:
    return f"همین حالا از کلاس «{room.name}» بیرون می‌روید و معلم دیگر نتیجه‌هایتان را نمی‌بیند. پیشرفت خودتان می‌ماند."


def removal(room: Classroom, name: str) -> str:
    return (
        f"«{name}» همین حالا از کلاس «{room.name}» برداشته می‌شود و دیگر نتیجه‌هایش را نمی‌بینید. "
        "اگر نمی‌خواهید دوباره عضو شود، کد عضویت را هم عوض کنید."
    )


def invitations(room: Classroom, names: list[str]) -> str:
    return (
        f"برای {_listed(names)} همین حالا کد شخصی عضویت در کلاس «{room.name}» ساخته می‌شود. "
        "تا خودشان نپذیرند، چیزی از آن‌ها نمی‌بینید."
    )


def withdrawal(name: str) -> str:
    return f"کد شخصی «{name}» همین حالا باطل و نامش از فهرست پاک می‌شود."


def group(room: Classroom, group_id: str, name: str, added: list[str], removed: list[str]) -> str:
    before = room.groups.get(group_id)
    happens = "ساخته می‌شود" if before is None else "تغییر می‌کند" if before == name else f"«{name}» نام می‌گیرد"
    lines = [f"گروه «{before or name}» در کلاس «{room.name}» همین حالا {happens}."]
    lines += [f"- {verb}: {_listed(names)}" for verb, names in (("افزودن", added), ("برداشتن", removed)) if names]
    return "\n".join(lines)


def group_deletion(room: Classroom, group_id: str) -> str:
    return f"{_audience(room, group_id)} همین حالا پاک می‌شود. اعضایش در کلاس می‌مانند."


def announcement(room: Classroom, command: SendAnnouncement) -> str:
    return f"این اطلاعیه همین حالا برای {_audience(room, command.group_id)} فرستاده می‌شود:\n{command.text}"


def assignment(room: Classroom, work: Assignment) -> str:
    return (
        f"درس «{work.title}» تکلیف {_audience(room, work.group_id)} می‌شود.\n"
        f"- مهلت: {jalali_moment(work.due_at)} به وقت تهران\n- نمرهٔ قبولی: {fa(work.passing_score)}"
        + (f"\n- یادداشت: {work.note}" if work.note else "")
    )


def extension(room: Classroom, work: Assignment, name: str | None, due_at: datetime) -> str:
    whom = f"«{name}»" if name else _audience(room, work.group_id)
    return f"مهلت تکلیف «{work.title}» برای {whom} به {jalali_moment(due_at)} به وقت تهران تغییر می‌کند."


def cancellation(room: Classroom, work: Assignment) -> str:
    return f"تکلیف «{work.title}» برای {_audience(room, work.group_id)} همین حالا لغو و از دفتر نمره برداشته می‌شود."


def gradebook(room: Classroom) -> str:
    return f"دفتر نمرهٔ کلاس «{room.name}»، با نام و نمره‌های همهٔ اعضا، همین حالا برای بارگیری شما آماده می‌شود."


def _audience(room: Classroom, group_id: str | None) -> str:
    room.check_group(group_id)
    return f"گروه «{room.groups[group_id]}» از کلاس «{room.name}»" if group_id else f"همهٔ کلاس «{room.name}»"


def _listed(names: list[str]) -> str:
    more = f" و {fa(len(names) - NAMES_SHOWN)} نفر دیگر" if len(names) > NAMES_SHOWN else ""
    return "، ".join(names[:NAMES_SHOWN]) + more
