"""What cards and refusals about plans say."""

from pelleh_shared.contracts.plans import Plan
from pelleh_shared.course.names import DIALECT_NAMES, SKILL_NAMES
from pelleh_shared.refusal import Problem
from pelleh_shared.text.persian import persian_digits

NO_PLAN = Problem("PLAN_NOT_FOUND", 409, "هنوز برنامه‌ای ندارید. نخست سطح، هدف و زمان روزانه‌تان را بگویید.")
NOTHING_CHANGES = Problem("NOTHING_TO_CHANGE", 422, "این مقدارها با برنامهٔ فعلی شما فرقی ندارند.")
NOT_PASSED = Problem("LESSON_NOT_PASSED", 409, "برای رفتن به درس بعد، نخست باید در آزمون درس فعلی قبول شوید.")
BEING_GRADED = Problem("QUIZ_BEING_GRADED", 409, "آزمون شما در حال تصحیح است. پس از آمدن نتیجه سطح را عوض کنید.")

MISSING_CODES = {
    "level": "INVALID_LEVEL",
    "goal": "MISSING_GOAL",
    "daily_minutes": "INVALID_DURATION",
    "dialect": "MISSING_PREFERENCES",
    "focus": "MISSING_PREFERENCES",
}
_QUESTIONS = {
    "level": "سطح فعلی‌تان (A1 تا C2، یا unknown اگر نمی‌دانید)",
    "goal": "هدفتان از یادگیری",
    "daily_minutes": "زمان روزانه به دقیقه (۵ تا ۲۴۰)",
    "dialect": "لهجهٔ دلخواه (آمریکایی، بریتانیایی یا هر دو)",
    "focus": "مهارت‌هایی که برایتان مهم‌ترند",
}
_LABELS = {
    "level": "سطح شروع",
    "goal": "هدف",
    "daily_minutes": "دقیقه در روز",
    "dialect": "لهجه",
    "focus": "تمرکز",
    "passing_score": "نمرهٔ قبولی",
    "timezone": "منطقهٔ زمانی",
}
_EFFECTS = {
    "level": "درس‌ها از نخستین درسِ نگذراندهٔ این سطح ادامه می‌یابند. انتخاب سطح هیچ درسی را گذرانده حساب نمی‌کند.",
    "goal": "نقشهٔ راه با هدف تازه تنظیم می‌شود. نمره‌ها و درس‌های گذرانده می‌مانند.",
    "daily_minutes": "اندازهٔ درس‌ها و برآورد زمان عوض می‌شود.",
    "dialect": "املا و واژه‌های درس‌ها عوض می‌شود. در آزمون هر دو شکل پذیرفته است.",
    "focus": "تأکید نقشهٔ راه عوض می‌شود.",
    "passing_score": "از آزمون بعدی اعمال می‌شود و روی آزمون باز و نمره‌های گذشته اثری ندارد.",
    "timezone": "روزِ مطالعه با ساعت این منطقه حساب می‌شود.",
}
SPLIT_ABOVE_MINUTES = 180


def asking_for(missing: list[str]) -> Problem:
    wanted = "، ".join(_QUESTIONS[field] for field in missing)
    return Problem(MISSING_CODES[missing[0]], 422, f"برای ساختن نقشهٔ راه این‌ها را هم بگویید: {wanted}.")


def roadmap_card(plan: Plan, stages: list[str], lessons: int, weeks: tuple[int, int]) -> str:
    lines = ["نقشهٔ راه پیشنهادی شما:"]
    lines += [f"- {label}: {_value(plan, field)}" for field, label in _LABELS.items() if field != "timezone"]
    lines.append(f"- مرحله‌های سطح {plan.level}: {' ← '.join(stages)}")
    count, least, most = (persian_digits(str(number)) for number in (lessons, *weeks))
    lines.append(f"\nاین سطح {count} درس دارد و شاید {least} تا {most} هفته طول بکشد. این برآورد است، نه تضمین.")
    if plan.daily_minutes > SPLIT_ABOVE_MINUTES:
        lines.append("بهتر است این زمان را در روز به دو یا سه نوبت بخش کنید.")
    return "\n".join([*lines, "تا تأیید نکنید، برنامه‌ای ثبت نمی‌شود."])


def change_card(old: Plan, new: Plan, quiz_kept: bool | None) -> str:
    lines = ["تغییر برنامه:"]
    lines += [
        f"- {label}: از «{_value(old, field)}» به «{_value(new, field)}». {_EFFECTS[field]}"
        for field, label in _LABELS.items()
        if getattr(old, field) != getattr(new, field)
    ]
    if quiz_kept:
        lines.append(
            "\nآزمون باز شما همان‌طور می‌ماند. اگر می‌خواهید لغو شود، این کارت را رد کنید و لغو آزمون را بخواهید."
        )
    elif quiz_kept is not None:
        lines.append("\nدرس و آزمون باز شما بدون ثبت نمره لغو می‌شود.")
    return "\n".join(lines)


def advance_card(score: int, next_title: str | None, next_level: str | None) -> str:
    passed = f"با نمرهٔ {persian_digits(str(score))} قبول شدید."
    if next_title is None:
        return f"{passed} این آخرین درس دوره بود. پایان دوره ثبت شود؟"
    if next_level:
        return f"{passed} درس بعد، «{next_title}»، آغاز سطح {next_level} است. به این سطح می‌روید؟"
    return f"{passed} به درس بعد، «{next_title}»، می‌روید؟"


def _value(plan: Plan, field: str) -> str:
    match field:
        case "dialect":
            return DIALECT_NAMES[plan.dialect]
        case "focus":
            return "، ".join(SKILL_NAMES[skill] for skill in plan.focus)
        case "daily_minutes" | "passing_score":
            return persian_digits(str(getattr(plan, field)))
    return " ".join(str(getattr(plan, field)).split())
