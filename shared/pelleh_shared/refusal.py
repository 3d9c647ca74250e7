"""Saying no: a stable code for programs and a Persian message for people."""

from dataclasses import dataclass
from typing import Any


class Refusal(Exception):  # noqa: N818 (an expected answer, not an error)
    def __init__(self, code: str, status: int, message: str, details: dict[str, Any]) -> None:
        super().__init__(code)
        self.code, self.status, self.message, self.details = code, status, message, details

    def as_dict(self) -> dict[str, Any]:
        return {"code": self.code, "status": self.status, "message": self.message, "details": self.details}


@dataclass(frozen=True)
class Problem:
    """An entry in a catalogue of refusals: `raise LESSON_NOT_FOUND()`. Details fill the message's blanks."""

    code: str
    status: int
    message: str

    def __call__(self, **details: Any) -> Refusal:
        return Refusal(self.code, self.status, self.message.format(**details), details)


FORBIDDEN = Problem("FORBIDDEN", 403, "اجازهٔ این کار را ندارید.")
CARD_REQUIRED = Problem("APPROVAL_REQUIRED", 403, "این کار فقط با تأیید کارت انجام می‌شود.")
CARD_STALE = Problem("APPROVAL_STALE", 409, "از زمان ساخت این کارت وضعیت عوض شده است. دوباره درخواست بدهید.")
KEY_REUSED = Problem("IDEMPOTENCY_CONFLICT", 409, "این کلید تکرار پیش‌تر با درخواست دیگری به کار رفته است.")
TOO_LARGE = Problem("TOO_LARGE", 413, "این درخواست برای ذخیره بیش از حد بزرگ است. آن را چند بخش کنید.")
ERASED = Problem("ERASED", 410, "این داده‌ها به درخواست صاحبشان پاک شده‌اند.")
NO_SUCH_VIEW = Problem("NOT_FOUND", 404, "این سرویس چنین نمایی ندارد. نماهای آن: {views}")
PENDING = Problem("PENDING", 202, "درخواست شما ثبت شد و نتیجه هنوز آماده نیست. کمی بعد دوباره سر بزنید.")
UNAVAILABLE = Problem(
    "SERVICE_UNAVAILABLE",
    503,
    "بخشی از سامانه اکنون در دسترس نیست و ذخیره شدن این درخواست تأیید نشد. دوباره تلاش کنید.",
)
UNEXPECTED = Problem("UNEXPECTED_ERROR", 500, "خطایی پیش‌بینی‌نشده رخ داد و انجام این درخواست تأیید نشد.")
