from pelleh_shared.refusal import Problem

NO_CHECKPOINT = Problem("INVALID_INPUT", 422, "این متن یک نقطهٔ کنترل نیست. همهٔ محتوای فایل آن را بچسبانید.")

SERVICES = {"gateway": "درگاه", "lesson": "درس", "grading": "تصحیح", "approval": "تأیید", "audit": "ممیزی"}
STATUSES = {"correct": "درست", "partially_correct": "نیمه‌درست", "incorrect": "نادرست"}
TONES = {"correct": "good", "partially_correct": "warn", "incorrect": "bad"}

VERIFICATIONS = {
    "never_run": ("هنوز بررسی‌ای انجام نشده است.", "calm"),
    "running": ("بررسی در جریان است.", "calm"),
    "sound": ("زنجیره کامل است، لاگ همهٔ سرویس‌ها با آن می‌خواند و هر اثر کارت معتبر دارد.", "good"),
    "findings": ("ناهمخوانی پیدا شد.", "bad"),
    "interrupted": ("بررسی نیمه‌کاره ماند. وقتی همهٔ سرویس‌ها در دسترس بودند، دوباره اجرا کنید.", "warn"),
}
REBUILDS = {
    "never_run": ("این نما هنوز بازسازی نشده است.", "calm"),
    "running": ("بازسازی در جریان است.", "calm"),
    "same": ("نمای بازسازی‌شده با نمای زنده یکی است.", "good"),
    "different": ("نمای زنده با آنچه از لاگ به دست می‌آید فرق دارد.", "bad"),
    "repaired": ("ردیف‌های ناهمخوان از روی لاگ درست شدند.", "good"),
    "interrupted": ("بازسازی نیمه‌کاره ماند و به نمای زنده آسیبی نرسید.", "warn"),
}
COMMON_TYPES = (
    "lesson_created",
    "quiz_graded",
    "approval_requested",
    "approval_resolved",
    "request_failed",
    "tool_retry",
    "tool_run_logged",
    "audit_read",
    "person_erased",
)
