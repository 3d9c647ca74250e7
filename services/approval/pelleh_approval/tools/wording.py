from pelleh_shared.contracts.tools import SetToolPermission
from pelleh_shared.messages import Role
from pelleh_shared.refusal import Problem
from pelleh_shared.text.persian import persian_digits
from pelleh_shared.tools.wording import ROLE_NAMES, catalogue

NO_SUCH_TOOL = Problem("TOOL_UNAVAILABLE", 404, "ابزاری با این نام وجود ندارد.")
TOOL_OFF = Problem("TOOL_UNAVAILABLE", 403, "این ابزار برای شما خاموش است و کاری انجام نشد.")
NOT_THAT_ROLES = Problem("INVALID_INPUT", 422, "این ابزار برای این نقش نیست.")
NOTHING_TO_SET = Problem("INVALID_INPUT", 422, "بگویید ابزار روشن شود یا خاموش، یا سقف ساعتی‌اش چند باشد.")
CAP_REACHED = Problem(
    "TOOL_RATE_LIMITED", 429, "به سقف {cap} بار در ساعت برای این ابزار رسیده‌اید. ساعت بعد دوباره تلاش کنید."
)


def permission_preview(command: SetToolPermission, roles: tuple[Role, ...]) -> str:
    lines = [f"ابزار «{catalogue()[command.tool].title}» (`{command.tool}`) از همین حالا:"]
    if command.enabled is not None:
        whom = "، ".join(ROLE_NAMES[role] for role in roles)
        lines.append(f"- برای {whom} {'روشن' if command.enabled else 'خاموش'} می‌شود.")
    if command.hourly_cap:
        lines.append(f"- برای هر کاربر تا {persian_digits(command.hourly_cap)} بار در ساعت اجرا می‌شود.")
    return "\n".join(lines)
