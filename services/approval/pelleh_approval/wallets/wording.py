from pelleh_shared.contracts.wallets import SetBudget, Wallet
from pelleh_shared.refusal import Problem
from pelleh_shared.text.persian import persian_digits

_STILL_FREE = "درس، مرور، و دریافت و پاک کردن داده‌ها همچنان رایگان‌اند."
NO_CREDIT = Problem(
    "NO_CREDIT", 402, f"اعتبار شما برای این کار کافی نیست. از گردانندهٔ سامانه اعتبار بخواهید. {_STILL_FREE}"
)
DAILY_CAP_REACHED = Problem(
    "DAILY_CAP_REACHED", 429, f"به سقف مصرف امروز رسیده‌اید. فردا دوباره تلاش کنید. {_STILL_FREE}"
)
NOTHING_TO_SET = Problem("INVALID_INPUT", 422, "اعتبار یا سقف روزانه را بنویسید.")
NO_SUCH_PERSON = Problem("NOT_FOUND", 404, "چنین کاربری پیدا نشد.")


def price_notice(price: int, wallet: Wallet) -> str:
    return persian_digits(
        f"هزینه: {price} واحد، که پس از تأیید از اعتبار شما ({wallet.balance} واحد) کم می‌شود. "
        f"سقف روزانه {wallet.daily_cap} واحد است و امروز {wallet.spent_today} واحد مصرف شده."
    )


def budget_preview(name: str, command: SetBudget, before: Wallet) -> str:
    lines = []
    if command.credit is not None:
        after = command.credit + (before.balance if command.mode == "add" else 0)
        lines.append(f"- اعتبار: از {before.balance} به {after} واحد")
    if command.daily_cap is not None:
        lines.append(f"- سقف روزانه: از {before.daily_cap} به {command.daily_cap} واحد")
    return f"کیف پول «{name}» همین حالا چنین عوض می‌شود:\n" + persian_digits("\n".join(lines))
