from pelleh_shared.refusal import UNAVAILABLE, Problem

NOT_SCHEDULED = Problem(
    UNAVAILABLE.code,
    503,
    "زمان‌بند اکنون در دسترس نیست و این یادآور تنظیم نشد. تا برگشتنش، در تقویم یا ساعت گوشی‌تان یادآوری بگذارید.",
)
