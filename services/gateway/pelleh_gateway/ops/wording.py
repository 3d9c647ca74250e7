from pelleh_shared.refusal import Problem

WITHHELD = Problem(
    "CROSS_USER_RESULT", 500, "پاسخ این درخواست به دلیل یک خطای ایمنی نشان داده نشد. رخداد برای گرداننده ثبت شد."
)
NO_SUCH_INCIDENT = Problem("NOT_FOUND", 404, "چنین رخدادی ثبت نشده است.")

STEPS = {"prepare": "آماده شدن درس", "grade": "تصحیح آزمون", "advance": "رفتن به درس بعد"}
