from zoneinfo import ZoneInfo

from pelleh_shared.contracts.reminders import Reminder
from pelleh_shared.course.names import REMINDER_NAMES
from pelleh_shared.refusal import Problem
from pelleh_shared.text.days import jalali
from pelleh_shared.text.persian import persian_digits

NO_CONSENT = Problem("CONSENT_REQUIRED", 422, "یادآور فقط با رضایت شما (consent) ساخته یا عوض می‌شود.")
NO_TIME = Problem("INVALID_INPUT", 422, "بگویید چه ساعتی (local_time) یادآوری شود، مانند «۲۱:۳۰».")
NO_SUCH_REMINDER = Problem("REMINDER_NOT_FOUND", 404, "یادآوری با این شناسه (schedule_id) ندارید.")
TOO_MANY = Problem("TOO_MANY_REMINDERS", 409, "بیش از ده یادآور نمی‌توان داشت. یکی را لغو کنید.")
ALREADY_SET = Problem("REMINDER_EXISTS", 409, "همین یادآور را برای همین ساعت دارید.")
NO_FEED = Problem("NOT_FOUND", 404, "این نشانی تقویم وجود ندارد یا باطل شده است.")

CALENDAR_NAME = "پله"
NOTICES = {
    "lesson": ("وقت درس انگلیسی امروز است.", "/study"),
    "quiz": ("وقت آزمون امروز است.", "/study"),
    "review": ("وقت مرور فلش‌کارت‌هاست.", "/flashcards"),
}


def schedule_card(reminder: Reminder, old: Reminder | None, *, has_webhook: bool) -> str:
    first = jalali(reminder.next_run.astimezone(ZoneInfo(reminder.timezone)).date())
    lines = [
        f"**{'تغییر یادآور' if old else 'یادآور تازه'}**",
        *([f"- تا امروز: {_described(old)}"] if old else []),
        f"- {'از این پس: ' if old else ''}{_described(reminder)}",
        f"- نخستین بار: {first}",
        "یادآور در صفحهٔ «امروز» برای خود شما می‌آید و هر وقت بخواهید لغوش می‌کنید.",
    ]
    if has_webhook:
        lines.append("نوع و زمان یادآور، با شناسهٔ تصادفی شما، به سامانهٔ پیام‌رسانی گرداننده هم فرستاده می‌شود.")
    return "\n".join(lines)


def cancel_card(reminder: Reminder) -> str:
    return f"**لغو یادآور**\n- {_described(reminder)}\nپس از تأیید، این یادآور دیگر نمی‌آید."


def _described(reminder: Reminder) -> str:
    zone = "تهران" if reminder.timezone == "Asia/Tehran" else f"`{reminder.timezone}`"
    return f"{REMINDER_NAMES[reminder.type]}، هر روز ساعت {persian_digits(reminder.local_time)} به وقت {zone}"
