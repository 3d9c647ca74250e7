"""Refusals, and what each card of an exam says."""

from datetime import datetime

from pelleh_shared.contracts.exams import Exam
from pelleh_shared.contracts.membership import Place
from pelleh_shared.refusal import Problem
from pelleh_shared.text.moments import jalali_moment
from pelleh_shared.text.persian import persian_digits as fa

EXAM_NOT_FOUND = Problem("EXAM_NOT_FOUND", 404, "چنین آزمونی پیدا نشد. شاید لغو شده باشد.")
NEEDS_ONE_SOURCE = Problem("INVALID_EXAM", 422, "یا سطح بانک پرسش را انتخاب کنید یا پرسش‌های خودتان را، نه هر دو را.")
WRONG_LEVEL = Problem("INVALID_EXAM", 422, "درسی که برگزیده‌اید از سطح این آزمون نیست.")
TOO_FEW_QUESTIONS = Problem("INVALID_EXAM", 422, "برای این آزمون فقط {available} پرسش هست. شمار پرسش‌ها را کمتر کنید.")
BAD_WINDOW = Problem("INVALID_EXAM", 422, "پایان آزمون باید در آینده و پس از آغاز آن باشد.")
LONG_WINDOW = Problem("INVALID_EXAM", 422, "از آغاز آزمون تا پایانش نباید بیش از {days} روز باشد.")
TOO_MANY_EXAMS = Problem("LIMIT_REACHED", 409, "شمار آزمون‌های این کلاس به سقف رسیده است.")
NOT_AN_EXTENSION = Problem("NOT_AN_EXTENSION", 422, "زمان پایانی دیرتر از پایان آزمون، یا چند دقیقه وقت اضافه بنویسید.")
NOT_OPEN_YET = Problem("EXAM_NOT_OPEN", 409, "این آزمون هنوز آغاز نشده است.")
CLOSED = Problem("EXAM_CLOSED", 409, "وقت این آزمون تمام شده است. آنچه پیش از آن ذخیره شده بود نمره می‌گیرد.")
NOT_STARTED = Problem("EXAM_NOT_STARTED", 409, "نخست آزمون را شروع کنید.")
HANDED_IN = Problem("EXAM_HANDED_IN", 409, "این برگه تحویل داده شده است.")
ALREADY_TAKEN = Problem("EXAM_TAKEN", 409, "این آزمون را کسانی شروع کرده‌اند و لغو نمی‌شود. می‌توانید آن را ببندید.")
UNKNOWN_QUESTIONS = Problem("INVALID_ANSWERS", 422, "شناسهٔ پرسشی آمده که در این آزمون نیست. چیزی ثبت نشد.")
TOO_MANY_SAVES = Problem("RATE_LIMITED", 429, "پاسخ‌ها بیش از حد ذخیره شده‌اند. برگه را یک‌جا تحویل بدهید.")
STILL_OPEN = Problem("EXAM_STILL_OPEN", 409, "نتیجه‌ها پس از بسته شدن آزمون برای همه آماده می‌شود.")
ALREADY_ANALYSED = Problem("ALREADY_ANALYSED", 409, "تحلیل این امتحان به‌روز است و دیدنش هزینه‌ای ندارد.")
STILL_GRADING = Problem("EXAM_STILL_GRADING", 409, "چند برگه هنوز نمره نگرفته است. کمی بعد دوباره تلاش کنید.")
NO_PAPERS = Problem("NO_PARTICIPANTS", 409, "کسی در این آزمون شرکت نکرده است.")

DRAFT_NOT_FOUND = Problem("QUESTION_NOT_FOUND", 404, "در میان پرسش‌های شما چنین پرسشی نیست.")
NOT_ACCEPTED = Problem("QUESTION_NOT_ACCEPTED", 409, "پرسشی را که مدل نوشته است نخست بخوانید و بپذیرید.")
TOO_MANY_DRAFTS = Problem("LIMIT_REACHED", 409, "شمار پرسش‌های شما به سقف رسیده است. چندتا را پاک کنید.")
NO_CARD_FOR_KEYS = Problem("KEYS_ON_CARD", 422, "پرسش همراه پاسخش روی کارت نمی‌رود. آن را در صفحهٔ پرسش‌ها بنویسید.")
BAD_OPTIONS = Problem("INVALID_QUESTION", 422, "پرسش چندگزینه‌ای یک پاسخ درست و دو یا سه گزینهٔ نادرستِ متفاوت می‌خواهد.")
STRAY_OPTIONS = Problem("INVALID_QUESTION", 422, "فقط پرسش چندگزینه‌ای گزینهٔ نادرست دارد.")
NEEDS_ONE_BLANK = Problem("INVALID_QUESTION", 422, "پرسش جای خالی باید درست یک جای خالی (___) داشته باشد.")
NOT_PLAIN = Problem(
    "INVALID_QUESTION", 422, "در پاسخ و گزینه‌ها ( ) | < > ~ نگذارید. هر پاسخ درست را جدا و کامل بنویسید."
)
KEY_FAILS = Problem("INVALID_QUESTION", 422, "یکی از پاسخ‌های درست تصحیح‌پذیر نیست. آن را با حرف یا رقم بنویسید.")

OWN_QUESTION = "این پرسش را معلم کلاس نوشته است."
RESULT_READY = "نتیجهٔ آزمون کلاس شما آماده است."
CREDITED = "این پرسش ایراد داشت و نمره‌اش به همه داده شد."


def schedule_card(exam: Exam, place: Place, level: str | None) -> str:
    whom = f"گروه «{place.groups[exam.group_id]}» از کلاس" if exam.group_id else "همهٔ کلاس"
    source = f"بانک سطح {level}" if level else "پرسش‌های خودتان"
    return (
        f"آزمون «{exam.title}» برای {whom} «{place.class_name}» گذاشته می‌شود.\n"
        f"- از {jalali_moment(exam.opens_at)} تا {jalali_moment(exam.closes_at)} به وقت تهران\n"
        f"- {fa(exam.size)} پرسش از {source}، در {fa(exam.minutes)} دقیقه\n"
        f"- نمرهٔ قبولی: {fa(exam.passing_score)}"
    )


def extension_card(exam: Exam, name: str, closes_at: datetime, minutes: int, *, results_out: bool) -> str:
    effect = "پاسخ‌ها به دیگران نشان داده شده است." if results_out else "نتیجهٔ همه تا پایان کار او نگه داشته می‌شود."
    return (
        f"«{name}» برای آزمون «{exam.title}» {fa(minutes)} دقیقه وقت دارد، "
        f"تا {jalali_moment(closes_at)} به وقت تهران. {effect}"
    )


def closing_card(exam: Exam) -> str:
    return (
        f"آزمون «{exam.title}» همین حالا برای همه، حتی کسانی که تمدید دارند، بسته می‌شود. "
        "برگه‌های باز با پاسخ‌های ذخیره‌شده نمره می‌گیرند و پاسخ‌های درست نشان داده می‌شود."
    )


def cancellation_card(exam: Exam) -> str:
    return f"آزمون «{exam.title}» همین حالا برای همه لغو می‌شود."


def credit_card(exam: Exam, prompt: str) -> str:
    return f"در آزمون «{exam.title}» نمرهٔ کامل این پرسش همین حالا به همه داده می‌شود و برگشت ندارد:\n{prompt}"


def analysis_card(exam: Exam, participants: int) -> str:
    return f"پرسش‌های آزمون «{exam.title}» همین حالا بر پایهٔ برگه‌های {fa(participants)} نفر تحلیل می‌شود."


def drafts_card(count: int, *, accepting: bool) -> str:
    return f"{fa(count)} پرسش شما همین حالا {'برای آزمون پذیرفته' if accepting else 'پاک'} می‌شود."
