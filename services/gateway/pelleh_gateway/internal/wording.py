from pelleh_shared.refusal import UNAVAILABLE, Problem

VERSION_REQUIRED = Problem(
    "INVALID_INPUT", 422, "برای نوشتن یا پاک کردن، «نسخهٔ خوانده‌شده» (expected_version) لازم است."
)
NO_RECORD = Problem("NOT_FOUND", 404, "این زبان‌آموز هنوز برنامه‌ای ندارد. با start_lesson آغاز کنید.")
CONFLICT = Problem("VERSION_CONFLICT", 409, "برنامه پس از خواندن شما عوض شده است و چیزی ذخیره نشد. دوباره بخوانید.")
READ_ONLY = Problem(
    "READ_ONLY_FIELD", 422, "نمره‌ها، درس‌های تمام‌شده و موضوع‌های مرور فقط با آزمون عوض می‌شوند. چیزی ذخیره نشد."
)
NOT_REACHED = Problem(
    UNAVAILABLE.code,
    503,
    "سوابق اکنون در دسترس نیست و کاری انجام نشد. تا برگشتنش، سطح و آخرین درستان را خودتان بگویید.",
)
NOT_SAVED = Problem(
    UNAVAILABLE.code,
    503,
    "سوابق اکنون در دسترس نیست و این تغییر ذخیره نشد. خلاصهٔ موقت آن (unsaved) را بعداً دوباره بفرستید و تأیید کنید.",
)
