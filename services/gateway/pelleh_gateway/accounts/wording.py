from pelleh_shared.messages import Role
from pelleh_shared.refusal import Problem

NOT_SIGNED_IN = Problem("UNAUTHENTICATED", 401, "نخست وارد شوید، یا یک توکن معتبر در سرآیند Authorization بفرستید.")
WRONG_PASSWORD = Problem("WRONG_CREDENTIALS", 403, "نام یا گذرواژه درست نیست.")
TOO_MANY_TRIES = Problem("RATE_LIMITED", 429, "تلاش‌ها بیش از حد بود. کمی بعد دوباره امتحان کنید.")
NAME_TAKEN = Problem("NAME_TAKEN", 409, "این نام را کس دیگری برداشته است. نام دیگری انتخاب کنید.")
NO_SUCH_ACCOUNT = Problem("USER_NOT_FOUND", 404, "حسابی با این نام پیدا نشد.")
NOT_YOUR_ID = Problem("FORBIDDEN", 403, "شناسهٔ کاربر (user_id) با صاحب این توکن یکی نیست.")
NOT_ONLY_A_LEARNER = Problem("FORBIDDEN", 403, "توکن سرویس به حساب معلم، گرداننده یا بازرس دسترسی ندارد.")
TOO_MANY_TOKENS = Problem("TOO_MANY_TOKENS", 409, "این حساب توکن‌های زیادی دارد. نخست یکی را باطل کنید.")
OWN_OPERATOR_ROLE = Problem("FORBIDDEN", 403, "نقش گرداننده را نمی‌توانید از خودتان بگیرید.")
SENSITIVE_NAME = "به‌جای شمارهٔ تلفن، کارت یا کد ملی، یک نام دلخواه بنویسید"
UNREADABLE_NAME = "نام باید دست‌کم یک حرف یا رقم داشته باشد و نویسهٔ کنترلی نداشته باشد"

ROLE_NAMES: dict[Role, str] = {
    "learner": "زبان‌آموز",
    "teacher": "معلم",
    "operator": "گرداننده",
    "auditor": "بازرس",
    "service": "سرویس",
}
