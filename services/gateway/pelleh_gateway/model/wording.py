"""What is said about the model."""

from pelleh_gateway.model.settings import PRICE
from pelleh_shared.contracts.model import QuestionWish
from pelleh_shared.contracts.wallets import Wallet
from pelleh_shared.refusal import Problem
from pelleh_shared.text.persian import persian_digits

NO_MODEL = Problem("TOOL_UNAVAILABLE", 409, "این کار به مدل زبانی نیاز دارد و گردانندهٔ پله مدلی تنظیم نکرده است.")
NO_CONSENT = Problem(
    "MODEL_CONSENT_REQUIRED", 403, "این کار به مدل زبانی نیاز دارد. نخست در صفحهٔ «مدل زبانی» کارت اجازه را تأیید کنید."
)
LEARNER_HAS_NOT_AGREED = Problem(
    "MODEL_CONSENT_REQUIRED", 403, "این زبان‌آموز اجازه نداده است نوشته‌اش به مدل زبانی برود، پس چیزی فرستاده نشد."
)
MODEL_FAILED = Problem("TOOL_FAILED", 502, "مدل زبانی پاسخ نداد و اعتباری از شما کم نشد.")
BAD_OUTPUT = Problem(
    "INVALID_MODEL_OUTPUT", 502, "نوشتهٔ مدل زبانی دو بار از بررسی‌ها نگذشت و کنار گذاشته شد. اعتباری از شما کم نشد."
)
NOT_SENT = Problem("INVALID_INPUT", 422, "این متن نامناسب است یا به مدل دستور می‌دهد، پس برای مدل زبانی فرستاده نشد.")
LESSON_NOT_OPEN = Problem("LESSON_NOT_FOUND", 404, "این درس، درس باز شما نیست.")
MODEL_FAULTS = (MODEL_FAILED.code, BAD_OUTPUT.code)

BUILT_IN_LESSON = "درس خود دوره سر جایش است."
WITHOUT_THE_MODEL = "این پاسخ بدون مدل است."
MODEL_PAGE = "مدل زبانی"

QUESTION_TYPES = {"multiple_choice": "چندگزینه‌ای", "fill_blank": "جای خالی", "translation": "ترجمه"}


def consent_card(server: str, wallet: Wallet) -> str:
    price, balance, cap = map(persian_digits, (PRICE, wallet.balance, wallet.daily_cap))
    return (
        f"**اجازهٔ استفاده از مدل زبانی** `{server}`\n"
        "- به این سرویس می‌رود: پیام‌های بعدی شما در گفت‌وگوها؛ هدف، پیشرفت، درس، کلاس‌ها، تکلیف‌ها و یادآورهایتان؛ "
        "نوشته‌ای که برایش نظر بخواهید؛ و پاسخی از شما که معلم در بازبینی درباره‌اش نظر بخواهد.\n"
        "- نام کاربری، شناسهٔ شما و گفت‌وگوهای پیشین فرستاده نمی‌شود.\n"
        f"- هر بار استفاده {price} اعتبار است، و اگر مدل پاسخ ندهد برمی‌گردد. موجودی: {balance}؛ سقف روزانه: {cap}.\n"
        "- هر وقت بخواهید اجازه را پس می‌گیرید. آنچه تا آن وقت فرستاده شده را پله نمی‌تواند از آن سرویس پاک کند."
    )


def order_card(wish: QuestionWish, title: str, server: str) -> str:
    return (
        f"**{persian_digits(wish.count)} پرسش {QUESTION_TYPES[wish.question_type]}** برای درس «{title}» نوشته می‌شود.\n"
        f"فقط خلاصهٔ درس به مدل زبانی `{server}` می‌رود. پیش‌نویس‌ها تا آن‌ها را نپذیرید در هیچ آزمونی نمی‌آیند، "
        "و اگر نوشته نشوند اعتبارتان برمی‌گردد."
    )
