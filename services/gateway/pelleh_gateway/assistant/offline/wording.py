"""What the drivers that need no model say."""

OPENERS = (
    "lesson_get", "progress_get", "word_lookup", "class_report", "assignment_list", "class_create",
    "ops_report", "audit_search", "approval_reconcile", "usage_get",
)  # fmt: skip

STUDY_OPENERS = ("این درس را نفهمیدم", "یک تمرین از من بپرس")

DONE = "انجام شد."
OPEN_PAGE = "باز کردن صفحه‌اش"
DOWNLOAD = "دریافت فایل"
GO_TO_LESSON = "رفتن به درس"
NOT_YOUR_ROLE = "این کار با نقش شما انجام نمی‌شود. اگر منظور دیگری داشتید، جور دیگری بگویید."
HAS_A_PLAN = "برنامه‌تان آماده است و می‌توانیم درس را ادامه بدهیم. اگر می‌خواهید برنامه عوض شود، بگویید چه چیزش."
FORM_GONE = "آن فرم دیگر باز نیست. درخواستتان را دوباره بنویسید."
AMBIGUOUS = "معلوم نشد کدام را می‌گویید."
NAME_NOT_FOUND = "چیزی با این نام پیدا نکردم."

STUDY_NEEDS_A_LESSON = "اکنون درس بازی ندارید. درستان را باز کنید تا دربارهٔ آن گفت‌وگو کنیم."
STUDY_OFF_TOPIC = "اینجا فقط دربارهٔ درس «{title}» گفت‌وگو می‌کنیم و این را در آن پیدا نکردم."
NO_ANSWERS = "جواب را نمی‌گویم، ولی کمک می‌کنم خودتان پیدایش کنید."
FROM_THE_LESSON = "در درس آمده است:"
THINK_OF_THE_RULE = "این پرسش کدام نکتهٔ درس را می‌سنجد؟ آن بخش را یک بار دیگر بخوانید."
THE_OBJECTIVE = "هدف این درس را به یاد بیاورید:"
YOUR_TURN = "حالا شما بگویید:"
RIGHT = "آفرین، درست است."
NEARLY = "نزدیک شدید. املا و جزئیات را یک بار دیگر نگاه کنید."
NOT_YET = "هنوز نه."
TRY_AGAIN = "یک بار دیگر امتحان کنید:"
LEAVE_IT = "این یکی را فعلاً کنار بگذاریم."
READY_FOR_QUIZ = "تمرین‌های این درس تمام شد. اگر پرسشی ندارید، برای آزمون آماده‌اید."


def question(labels: list[str], *, choosing: bool) -> str:
    if len(labels) > 1:
        return f"برای ادامه بگویید: {'، '.join(labels)}."
    return f"«{labels[0]}» را {'انتخاب کنید' if choosing else 'بنویسید'}."
