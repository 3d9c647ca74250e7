from pelleh_shared.contracts.switch import Supervision
from pelleh_shared.refusal import Problem
from pelleh_shared.text.persian import persian_digits

NOT_STOPPED = Problem("NOT_STOPPED", 409, "سامانه متوقف نیست.")
NOT_THE_SUPERVISOR = Problem("FORBIDDEN", 403, "فقط ناظرِ ثبت‌شده می‌تواند سامانه را دوباره به کار بیندازد.")
NOT_AN_OPERATOR = Problem("INVALID_INPUT", 422, "ناظر باید حسابی با نقش گرداننده داشته باشد.")
CEILING_REACHED = Problem("DAILY_CAP_REACHED", 429, "سقف هزینهٔ امروزِ کل سامانه پر شده است. کارهای رایگان برقرارند.")

STOP_CARD = (
    "سامانه همین حالا برای همه متوقف می‌شود: درس، آزمون، دستیار و پیام‌های بیرونی. "
    "ورود، ممیزی، و دریافت و پاک کردن داده‌ها کار می‌کنند."
)
RESUME_CARD = (
    "سامانه همین حالا برای همه دوباره به کار می‌افتد و یادآوری‌های مانده فرستاده می‌شوند. "
    "پیش از تأیید مطمئن شوید که علت توقف بررسی و برطرف شده است."
)


def supervision_card(name: str, supervision: Supervision) -> str:
    return (
        f"از همین حالا «{name}» ناظر سامانه است و پس از هر توقف، فقط او می‌تواند آن را به کار بیندازد.\n"
        f"سقف هزینهٔ همهٔ کاربران با هم: روزی {persian_digits(supervision.daily_credit)} واحد.\n"
        f"سقف درخواست هر کاربر: دقیقه‌ای {persian_digits(supervision.requests_per_minute)} بار.\n"
        "با این کار، برچسب «آزمایشی» برداشته می‌شود."
    )
