from pelleh_shared.refusal import Problem

NO_RESULT = Problem("LESSON_NOT_FOUND", 404, "برای این شناسهٔ درس نتیجه‌ای پیدا نشد. شناسهٔ درست را بفرستید.")
RETYPE = Problem("PERSIAN_LAYOUT", 422, "به نظر می‌رسد صفحه‌کلید روی فارسی مانده است. پاسخ را دوباره به انگلیسی بنویسید.")
