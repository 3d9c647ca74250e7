from pelleh_shared.refusal import Problem, Refusal
from pelleh_shared.text.persian import persian_digits

CODE_NOT_FOUND = Problem("JOIN_CODE_NOT_FOUND", 404, "این کد درست نیست یا دیگر اعتبار ندارد. آن را از معلم بپرسید.")
NAME_NEEDED = Problem("MISSING_NAME", 422, "نامی (name) را که معلم باید ببیند بنویسید.")
TEACHER_NEEDED = Problem("MISSING_TEACHER", 422, "معلم این کلاس (teacher_id) را مشخص کنید.")
ALREADY_MEMBER = Problem("ALREADY_MEMBER", 409, "شما همین حالا عضو این کلاس هستید.")
INVITATION_NOT_FOUND = Problem("INVITATION_NOT_FOUND", 404, "این دعوت پیدا نشد. شاید به کار رفته یا باطل شده باشد.")
GROUP_NAME_NEEDED = Problem("MISSING_NAME", 422, "نام گروه (name) را بنویسید.")
GROUP_NAME_TAKEN = Problem("GROUP_NAME_TAKEN", 409, "گروه دیگری در این کلاس همین نام را دارد.")
GROUP_IN_USE = Problem("GROUP_IN_USE", 409, "این گروه تکلیف دارد. نخست تکلیف‌هایش را لغو کنید.")
ASSIGNMENT_NOT_FOUND = Problem("ASSIGNMENT_NOT_FOUND", 404, "چنین تکلیفی پیدا نشد. شاید لغو شده باشد.")
NO_SUCH_LESSON = Problem("LESSON_NOT_FOUND", 404, "در دوره درسی با این شناسه نیست. شناسهٔ درس مانند a1-03 است.")
DEADLINE_PASSED = Problem("DEADLINE_PASSED", 422, "این مهلت گذشته است. زمانی در آینده بنویسید.")
NOT_AN_EXTENSION = Problem("NOT_AN_EXTENSION", 422, "مهلت تازه باید دیرتر از مهلت کلاس باشد.")
ALREADY_DONE = Problem("ASSIGNMENT_DONE", 409, "این تکلیف را گذرانده‌اید.")
NO_OPEN_TRY = Problem("HOMEWORK_NOT_STARTED", 409, "نخست این تکلیف را شروع کنید.")

_LIMIT = Problem("LIMIT_REACHED", 409, "شمار {what} به سقف {limit} رسیده است.")
_COUNTED = {
    "groups": "گروه‌های کلاس",
    "assignments": "تکلیف‌های کلاس",
    "members": "اعضای کلاس",
    "classes": "کلاس‌ها",
    "tries": "تلاش‌ها",
}


def too_many(what: str, limit: int) -> Refusal:
    return _LIMIT(what=_COUNTED[what], limit=persian_digits(limit))
