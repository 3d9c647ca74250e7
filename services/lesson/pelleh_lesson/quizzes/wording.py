from pelleh_shared.refusal import Problem

ALREADY_SUBMITTED = Problem("QUIZ_ALREADY_SUBMITTED", 409, "این آزمون پیش‌تر فرستاده شده است و فقط یک بار نمره می‌گیرد.")
UNKNOWN_QUESTIONS = Problem(
    "INVALID_ANSWERS", 422, "در پاسخ‌ها (answers) شناسهٔ پرسشی هست که در این آزمون نیست. چیزی ثبت نشد."
)
REPEATED_QUESTIONS = Problem(
    "INVALID_ANSWERS", 422, "در پاسخ‌ها (answers) به یک پرسش بیش از یک بار پاسخ داده شده است. چیزی ثبت نشد."
)
PASSED_ON_REVIEW = Problem(
    "PASSED_ON_REVIEW", 409, "آزمون پیشین این درس پس از بازبینی قبول شد و دیگر به این آزمون نیازی نیست."
)
