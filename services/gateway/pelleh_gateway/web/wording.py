"""What bad input is told."""

from pelleh_shared.refusal import Problem

NOT_FOUND = Problem("NOT_FOUND", 404, "چنین نشانی‌ای وجود ندارد.")
WRONG_METHOD = Problem("METHOD_NOT_ALLOWED", 405, "این نشانی این روش (method) را نمی‌پذیرد.")
UNREADABLE = Problem("INVALID_INPUT", 400, "بدنهٔ درخواست خوانده نشد. یک شیء JSON با نوع application/json بفرستید.")
BODY_TOO_LARGE = Problem("TOO_LARGE", 413, "بدنهٔ درخواست از {kilobytes} کیلوبایت بزرگ‌تر است.")
TOO_FAST = Problem("RATE_LIMITED", 429, "تعداد درخواست‌ها بیش از حد است. یک دقیقه صبر کنید.")
OVERLOADED = Problem("OVERLOADED", 503, "سامانه اکنون شلوغ است و این درخواست انجام نشد. چند ثانیهٔ دیگر تلاش کنید.")
FOREIGN_SITE = Problem("CSRF_FAILED", 403, "این درخواست از صفحهٔ خود پله نیامده است. صفحه را دوباره باز کنید.")
SECRET_FIELD = Problem(
    "SENSITIVE_DATA",
    422,
    "درخواست فیلدی برای گذرواژه، کلید یا کارت بانکی دارد. پله این‌ها را نمی‌گیرد و چیزی ثبت نشد."
    " آن‌ها را در یک برنامهٔ مدیر گذرواژه نگه دارید.",
)
TOO_DEEP = Problem("INVALID_INPUT", 422, "دادهٔ درخواست بیش از {levels} لایه تودرتو است.")
MASKED_NOTICE = "بخشی از نوشتهٔ شما شبیه اطلاعات شخصی یا بانکی بود و پیش از ذخیره پوشانده شد. چنین اطلاعاتی را نفرستید."

# For each field: its name in Persian, and the code that a fault in it carries.
FIELDS = {
    "action": ("نوع درخواست", "INVALID_ACTION"),
    "user_id": ("شناسهٔ کاربر", "MISSING_USER_ID"),
    "current_level": ("سطح", "INVALID_LEVEL"),
    "level": ("سطح", "INVALID_LEVEL"),
    "goal": ("هدف", "MISSING_GOAL"),
    "daily_minutes": ("زمان روزانه", "INVALID_DURATION"),
    "preferences": ("ترجیح‌ها", "MISSING_PREFERENCES"),
    "dialect": ("لهجه", "INVALID_DIALECT"),
    "explanation_language": ("زبان توضیح", "INVALID_LANGUAGE"),
    "focus": ("مهارت‌های مورد تمرکز", "INVALID_FOCUS"),
    "passing_score": ("نمرهٔ قبولی", "INVALID_INPUT"),
    "timezone": ("منطقهٔ زمانی", "INVALID_INPUT"),
    "lesson_id": ("شناسهٔ درس", "MISSING_LESSON_ID"),
    "answers": ("پاسخ‌ها", "INVALID_ANSWERS"),
    "question_id": ("شناسهٔ پرسش", "INVALID_ANSWER"),
    "answer": ("پاسخ", "INVALID_ANSWER"),
    "card_id": ("شناسهٔ فلش‌کارت", "INVALID_INPUT"),
    "front": ("روی کارت", "INVALID_INPUT"),
    "back": ("پشت کارت", "INVALID_INPUT"),
    "rating": ("امتیاز مرور", "INVALID_INPUT"),
    "daily_cards": ("کارت در روز", "INVALID_INPUT"),
    "daily_new": ("کارت تازه در روز", "INVALID_INPUT"),
    "query": ("موضوع جست‌وجو", "INVALID_INPUT"),
    "domains": ("دامنه‌ها", "INVALID_INPUT"),
    "max_results": ("تعداد منبع‌ها", "INVALID_INPUT"),
    "question_type": ("نوع پرسش", "INVALID_INPUT"),
    "word": ("واژه", "INVALID_INPUT"),
    "reason": ("دلیل", "INVALID_INPUT"),
    "note": ("توضیح", "INVALID_INPUT"),
    "status": ("نتیجه", "INVALID_INPUT"),
    "text": ("متن", "INVALID_INPUT"),
    "approval_id": ("شناسهٔ کارت", "MISSING_APPROVAL_ID"),
    "approved": ("تأیید یا رد", "INVALID_APPROVAL"),
    "name": ("نام", "INVALID_INPUT"),
    "code": ("کد عضویت", "INVALID_INPUT"),
    "title": ("عنوان", "INVALID_INPUT"),
    "due_at": ("مهلت", "INVALID_DATE"),
    "opens_at": ("آغاز", "INVALID_DATE"),
    "closes_at": ("پایان", "INVALID_DATE"),
    "minutes": ("وقت", "INVALID_INPUT"),
    "extra_minutes": ("وقت اضافه", "INVALID_INPUT"),
    "size": ("شمار پرسش‌ها", "INVALID_INPUT"),
    "prompt": ("متن پرسش", "INVALID_INPUT"),
    "distractors": ("گزینه‌های نادرست", "INVALID_INPUT"),
    "password": ("گذرواژه", "INVALID_INPUT"),
    "new_password": ("گذرواژهٔ تازه", "INVALID_INPUT"),
    "learner": ("زبان‌آموز", "INVALID_INPUT"),
    "day": ("روز", "INVALID_INPUT"),
    "trace": ("شناسهٔ ردگیری", "INVALID_INPUT"),
    "local_time": ("ساعت", "INVALID_INPUT"),
    "schedule_id": ("شناسهٔ یادآور", "INVALID_INPUT"),
    "consent": ("رضایت", "INVALID_INPUT"),
    "supervisor": ("ناظر", "INVALID_INPUT"),
    "daily_credit": ("سقف هزینهٔ روزانه", "INVALID_INPUT"),
    "requests_per_minute": ("درخواست در دقیقه", "INVALID_INPUT"),
    "stars": ("امتیاز", "INVALID_INPUT"),
    "roles": ("نقش‌ها", "INVALID_INPUT"),
}

# By pydantic's error type. The blanks are filled from the error's context, never from the input.
FAULTS = {
    "missing": "لازم است",
    "union_tag_not_found": "لازم است",
    "union_tag_invalid": "باید یکی از این‌ها باشد: {expected_tags}",
    "literal_error": "باید یکی از این‌ها باشد: {expected}",
    "string_type": "باید متن باشد",
    "string_too_short": "باید دست‌کم {min_length} نویسه داشته باشد",
    "string_too_long": "نباید بیش از {max_length} نویسه داشته باشد",
    "string_pattern_mismatch": "نویسهٔ نامجاز دارد",
    "too_short": "باید دست‌کم {min_length} مورد داشته باشد",
    "too_long": "نباید بیش از {max_length} مورد داشته باشد",
    "greater_than_equal": "نباید کمتر از {ge} باشد",
    "less_than_equal": "نباید بیشتر از {le} باشد",
    "int_type": "باید عدد صحیح باشد",
    "int_parsing": "باید عدد صحیح باشد",
    "int_from_float": "باید عدد صحیح باشد",
    "bool_type": "باید true یا false باشد",
    "bool_parsing": "باید true یا false باشد",
    "tuple_type": "باید فهرست باشد",
    "list_type": "باید فهرست باشد",
}
OTHER_FAULT = "معتبر نیست"
