"""What cards and refusals about plans say."""

from pelleh_shared.contracts.plans import ChangePlan, Plan, Roadmap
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

LEVEL_ESTIMATED = "سطح شروع، برآوردِ آزمون تعیین سطح است و قطعی نیست. هر وقت خواستید عوضش کنید."
ESTIMATE_NOTE = (
    "این برآورد است، نه تضمین، و فقط زمانِ درس‌ها را با شش روز مطالعه در هفته می‌شمارد."
    " روان شدن در هر سطح، خواندن و شنیدن و گفتنِ بسیار بیشتری می‌خواهد."
)
TO_A_LESSON = "به درس بعد، «{title}»، می‌روید؟"
TO_A_LEVEL = "درس بعد، «{title}»، آغاز سطح {level} است. به این سطح می‌روید؟"
TO_THE_TEST = (
    "درس‌های سطح {level} تمام شد و گام بعد آزمون پایان سطح است. این آزمون کتاب‌بسته است: از شروع تا پایانش،"
    " تمرین و خواندن درس‌ها قفل می‌شود. به آزمون می‌روید؟"
)
TO_THE_END = "این آخرین گام دوره بود. پایان دوره ثبت شود؟"


def asking_for(missing: list[str]) -> Problem:
    wanted = "، ".join(_QUESTIONS[field] for field in missing)
    return Problem(MISSING_CODES[missing[0]], 422, f"برای ساختن نقشهٔ راه این‌ها را هم بگویید: {wanted}.")


def roadmap_card(plan: Plan, ahead: Roadmap, *, estimated: bool) -> str:
    stages = [stage for stage in ahead.stages if stage.level == plan.level]
    steps, time = [step for stage in stages for step in stage.lessons], ahead.estimates[0]
    lines = ["نقشهٔ راه پیشنهادی شما:"]
    lines += [f"- {label}: {_value(plan, field)}" for field, label in _LABELS.items() if field != "timezone"]
    lines.append(f"- مرحله‌های سطح {plan.level}: {' ← '.join(stage.title for stage in stages)}")
    if early := [f"«{step.title}»" for step in steps if step.brought_forward]:
        lines.append(f"- درس‌هایی که برای هدف و تمرکز شما زودتر می‌آیند: {'، '.join(early)}")
    if estimated:
        lines.append(f"\n{LEVEL_ESTIMATED}")
    count, least, most = map(persian_digits, (len(steps) - 1, time.fewest_weeks, time.most_weeks))
    lines.append(
        f"\nاین سطح {count} درس و یک آزمون پایانی دارد و شاید {least} تا {most} هفته طول بکشد. {ESTIMATE_NOTE}"
    )
    if plan.daily_minutes > SPLIT_ABOVE_MINUTES:
        lines.append("بهتر است این زمان را در روز به دو یا سه نوبت بخش کنید.")
    return "\n".join([*lines, "تا تأیید نکنید، برنامه‌ای ثبت نمی‌شود."])


def change_card(old: Plan, new: Plan, change: ChangePlan, quiz_kept: bool | None) -> str:
    lines = ["تغییر برنامه:"]
    lines += [
        f"- {label}: از «{_value(old, field)}» به «{_value(new, field)}». {_EFFECTS[field]}"
        for field, label in _LABELS.items()
        if getattr(old, field) != getattr(new, field)
    ]
    if change.restart_level:
        lines.append(f"- سطح {new.level} از نخستین درسش دوباره آغاز می‌شود. نمره‌ها و سابقهٔ درس‌های گذرانده می‌مانند.")
    if change.level_estimated and new.level != old.level:
        lines.append(f"\n{LEVEL_ESTIMATED}")
    if quiz_kept:
        lines.append(
            "\nآزمون باز شما همان‌طور می‌ماند. برای لغوش، این کارت را رد کنید و همین تغییر را با لغو آزمون بخواهید."
        )
    elif quiz_kept is not None:
        lines.append("\nدرس و آزمون باز شما بدون ثبت نمره لغو می‌شود.")
    return "\n".join(lines)


def advance_card(score: int, question: str) -> str:
    return f"با نمرهٔ {persian_digits(score)} قبول شدید. {question}"


def _value(plan: Plan, field: str) -> str:
    match field:
        case "dialect":
            return DIALECT_NAMES[plan.dialect]
        case "focus":
            return "، ".join(SKILL_NAMES[skill] for skill in plan.focus)
        case "daily_minutes" | "passing_score":
            return persian_digits(str(getattr(plan, field)))
    return " ".join(str(getattr(plan, field)).split())
