"""The course's terms in Persian."""

from pelleh_shared.course.terms import Dialect, Goal, Level, Skill

LEVEL_NAMES: dict[Level, str] = {
    "A1": "آغازین",
    "A2": "پایه",
    "B1": "متوسط",
    "B2": "بالاتر از متوسط",
    "C1": "پیشرفته",
    "C2": "چیره‌دست",
}
GOAL_NAMES: dict[Goal, str] = {
    "everyday": "زندگی روزمره",
    "travel": "سفر",
    "work": "کار",
    "study": "تحصیل و آیلتس",
    "emigration": "مهاجرت",
}
DIALECT_NAMES: dict[Dialect, str] = {"american": "آمریکایی", "british": "بریتانیایی", "either": "فرقی ندارد"}
SKILL_NAMES: dict[Skill, str] = {
    "vocabulary": "واژگان",
    "grammar": "دستور زبان",
    "pronunciation": "تلفظ",
    "listening": "شنیدن",
    "speaking": "گفتن",
    "reading": "خواندن",
    "writing": "نوشتن",
}
REMINDER_NAMES = {"lesson": "یادآور درس", "quiz": "یادآور آزمون", "review": "یادآور مرور کارت‌ها"}
