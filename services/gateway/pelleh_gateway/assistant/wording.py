"""What the chats say of themselves."""

from pelleh_shared.refusal import Problem

CHAT_NOT_FOUND = Problem("CHAT_NOT_FOUND", 404, "این گفت‌وگو پیدا نشد. گفت‌وگوی تازه‌ای آغاز کنید.")
CARD_NOT_VALID = Problem("APPROVAL_NOT_FOUND", 404, "این کارت معتبر نیست. اگر هنوز لازم است، دوباره درخواست بدهید.")
TOOL_NOT_OFFERED = Problem("TOOL_UNAVAILABLE", 403, "این ابزار اکنون برای شما در دسترس نیست و کاری انجام نشد.")
LOCKED_IN_TEST = Problem("LOCKED_DURING_TEST", 409, "تا پایان آزمونی که شروع کرده‌اید، این کمک در دسترس نیست.")
TOO_MANY_STEPS = Problem(
    "TOO_MANY_STEPS", 422, "این درخواست در ده گام به نتیجه نرسید و چیزی عوض نشد. آن را ساده‌تر یا در چند بخش بگویید."
)
CARD_WAITS = "هنوز چیزی عوض نشده است. کارت را بخوانید و اگر درست است تأیید کنید."

FORM_SENT = "(فرم خالی)"
SCENES = ("سفارش غذا در رستوران", "گرفتن اتاق در هتل", "مصاحبهٔ کاری", "صحنه‌ای برای درس امروزم")
