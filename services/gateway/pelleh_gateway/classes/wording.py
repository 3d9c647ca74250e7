from pelleh_shared.refusal import Problem

NO_NAMES = Problem("UNREADABLE_ROSTER", 422, "در این پرونده نامی پیدا نشد. ستون نام‌ها را «نام» عنوان بدهید.")
WHICH_COLUMN = Problem(
    "UNREADABLE_ROSTER",
    422,
    "معلوم نیست نام‌ها در کدام ستون است. بالای ستون‌ها بنویسید «نام»، و اگر دارید «نام خانوادگی» و «گروه».",
)
LONG_NAME = Problem("UNREADABLE_ROSTER", 422, "در سطر {row} نام یا گروه بیش از ۶۴ نویسه دارد. چیزی وارد نشد.")
LONG_ROSTER = Problem("TOO_LARGE", 413, "یک کلاس بیش از {limit} عضو نمی‌گیرد. چیزی وارد نشد.")
NOT_A_TEACHER = Problem("NOT_A_TEACHER", 422, "این کاربر نقش معلم ندارد.")

_WHO = ("دانش‌آموز", "زبان‌آموز", "دانشجو", "هنرجو", "فراگیر", "شاگرد")
_WHOLE_NAME = ("نام و نام خانوادگی", "نام نام خانوادگی", "نام خانوادگی و نام", "نام کامل", "نام و فامیل", "اسم و فامیل")
ROSTER_HEADINGS = {
    "full": (*_WHOLE_NAME, *(f"{_WHOLE_NAME[0]} {who}" for who in _WHO), "full name", "display name"),
    "name": (
        *("نام", "اسم", "اسامی", "نام‌ها", "name", "names", "student", "students", "student name", "learner"),
        *(f"{before} {who}" for who in _WHO for before in ("", "نام", "اسم")),
    ),
    "first": ("نام کوچک", "first name", "given name", "forename"),
    "last": (
        *("نام خانوادگی", "فامیل", "فامیلی", "نام فامیل", "شهرت", "last name", "family name", "surname"),
        *(f"نام خانوادگی {who}" for who in _WHO),
    ),
    "group": ("گروه", "نام گروه", "تیم", "group", "group name", "team"),
}
ROSTER_TITLE_WORDS = frozenset({"لیست", "فهرست", "کلاس", "اسامی", "list", "class", "roster"})

GRADEBOOK_HEADER = ("نام", "گروه", "سطح", "درس‌های گذرانده", "تکلیف انجام‌شده", "با تأخیر", "عقب‌افتاده")
CODES_HEADER = ("نام", "کد شخصی")


def exam_column(title: str) -> str:
    return f"آزمون: {title}"
