from pelleh_shared.contracts.reviews import Decision
from pelleh_shared.refusal import Problem

CASE_NOT_FOUND = Problem("CASE_NOT_FOUND", 404, "در صف بازبینی شما موردی با این شناسه نیست.")
CASE_CLOSED = Problem("CASE_CLOSED", 409, "این مورد پیش‌تر بسته شده است و چیزی عوض نشد.")
OWN_ANSWER = Problem("FORBIDDEN", 403, "پاسخ خودتان را نمی‌توانید بازبینی کنید.")
ALREADY_APPEALED = Problem("ALREADY_APPEALED", 409, "برای این پاسخ پیش‌تر درخواست بازبینی داده‌اید.")
ANSWER_EXPIRED = Problem("ANSWER_EXPIRED", 410, "مدت نگهداری متن این پاسخ گذشته است و دیگر نمی‌توان بازبینی‌اش کرد.")
CANNOT_LOWER = Problem("CANNOT_LOWER", 422, "بازبینی نمره را کم نمی‌کند. همان نمره را نگه دارید یا بیشترش کنید.")
CANNOT_JOIN_KEY = Problem(
    "CANNOT_JOIN_KEY",
    422,
    "فقط پاسخی به کلید افزوده می‌شود که «درست» بدانید، پیش‌تر درست شمرده نشده باشد، خالی یا پوشانده نباشد "
    "و پاسخ آزاد نباشد. چیزی ثبت نشد.",
)
VARIANT_NOT_FOUND = Problem("VARIANT_NOT_FOUND", 404, "در میان پاسخ‌های پذیرفتهٔ شما چنین موردی نیست.")

STATUSES = {"correct": "درست", "partially_correct": "نیمه‌درست", "incorrect": "نادرست"}


def override_card(prompt: str, decision: Decision, *, for_everyone: bool) -> str:
    lines = [
        f"پاسخ زبان‌آموز به این پرسش هم‌اکنون «{STATUSES[decision.status]}» ثبت می‌شود:",
        prompt,
        f"دلیلی که زبان‌آموز می‌بیند: {decision.reason}",
    ]
    if decision.accept_into_key:
        whom = "همهٔ زبان‌آموزان" if for_everyone else "همهٔ کلاس"
        lines.append(f"این پاسخ برای {whom} به کلید افزوده می‌شود و آزمون‌های پیشین آن‌ها دوباره نمره می‌گیرد.")
    return "\n".join(lines)
