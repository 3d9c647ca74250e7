from pelleh_shared.refusal import Problem

NO_RESULT = Problem("LESSON_NOT_FOUND", 404, "برای این شناسهٔ درس نتیجه‌ای پیدا نشد. شناسهٔ درست را بفرستید.")
RETYPE = Problem("PERSIAN_LAYOUT", 422, "به نظر می‌رسد صفحه‌کلید روی فارسی مانده است. پاسخ را دوباره به انگلیسی بنویسید.")
NO_SUCH_QUESTION = Problem("QUESTION_NOT_FOUND", 404, "در این آزمون پرسشی با این شناسه (question_id) نیست.")
STILL_HELD = Problem("REVIEW_PENDING", 409, "نتیجهٔ این آزمون هنوز اعلام نشده است. پس از اعلام آن دوباره سر بزنید.")
NOT_ENGLISH = Problem("NOT_ENGLISH", 422, "در این متن واژهٔ انگلیسی‌ای نیست. متن را به انگلیسی بنویسید.")

RESULT_NOTICE = "نتیجهٔ بازبینی آزمونتان آماده است."
REPLACEMENT_NOTICE = "مهلت بازبینی معلم گذشت. برای دیدن نتیجهٔ آزمون به یک پرسش جایگزین پاسخ بدهید."


def revised(by: str, reason: str | None) -> str:
    if by == "key":
        return "کلید این پرسش کامل‌تر شد و پاسخ شما دوباره نمره گرفت."
    return f"این پاسخ بازبینی شد: «{reason}»" if reason else "این پاسخ بازبینی شد."


def appeal_card(prompt: str, note: str | None, *, in_class: bool) -> str:
    reviewer = "معلم کلاستان" if in_class else "گردانندهٔ سامانه"
    lines = [f"پاسخ شما به این پرسش هم‌اکنون برای بازبینی نزد {reviewer} می‌رود:", prompt]
    lines += [f"توضیح شما: {note}"] if note else []
    return "\n".join([*lines, "بازبینی نمره را کم نمی‌کند."])


NO_AUDIO = Problem("NOT_FOUND", 404, "در آزمون‌های شما پرسش شنیداری‌ای با این شناسه نیست.")
