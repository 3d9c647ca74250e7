"""What is said about files of flashcards, and about a save that may not have happened."""

from pelleh_shared.contracts.flashcards import MAX_DECK
from pelleh_shared.refusal import Problem, Refusal
from pelleh_shared.text.persian import persian_digits

EMPTY_FILE = Problem("NO_CARDS", 422, "پرونده یا متنی که فرستادید هیچ کارتی ندارد.")
NO_CARDS = Problem(
    "NO_CARDS",
    422,
    "هیچ کارتی که هم رو و هم پشتش متن داشته باشد پیدا نشد. هر سطر باید رو و پشت را با تب، ویرگول یا خط تیره جدا کند؛ "
    "اگر جداکنندهٔ دیگری دارد، آن را در تنظیمات بنویسید. تصویر و صدا وارد نمی‌شود.",
)
DAMAGED_FILE = Problem("UNREADABLE_FILE", 422, "این پرونده ناقص یا آسیب‌دیده است. دوباره از آن خروجی بگیرید.")
TOO_MANY_CARDS = Problem(
    "TOO_LARGE", 413, "این پرونده بیش از {cards} کارت دارد یا بیش از حد بزرگ است. آن را چند بخش کنید."
)
IMPORT_CUT_SHORT = Problem(
    "SERVICE_UNAVAILABLE",
    503,
    "وارد کردن نیمه‌کاره ماند و ذخیرهٔ {saved} کارت تأیید شد. همان پرونده را دوباره بفرستید؛ کارتی تکرار نمی‌شود.",
)
UNCONFIRMED = "انجام این کار و ذخیرهٔ پایدار این کارت‌ها تأیید نشد. کمی بعد دوباره تلاش کنید."

# What people call the columns of a table of cards.
COLUMN_NAMES = {
    "front": "front|term|word|words|question|english|expression|phrase|vocabulary|englishword"
    "|رو|روی کارت|واژه|کلمه|لغت|عبارت|انگلیسی|سوال|پرسش",
    "back": "back|definition|meaning|answer|translation|persian|farsi|persianmeaning"
    "|پشت|پشت کارت|معنی|معنا|ترجمه|فارسی|معنی فارسی|جواب|پاسخ",
    "tags": "tags|tag|برچسب|برچسب‌ها|تگ",
    "ignored": "id|cardid|guid|no|number|row|index|deck|notetype|ردیف|شماره",
}


def too_many_cards() -> Refusal:
    return TOO_MANY_CARDS(cards=persian_digits(MAX_DECK))
