"""What the deck says."""

from collections.abc import Sequence

from pelleh_shared.contracts import flashcards as limits
from pelleh_shared.contracts.flashcard_reviews import Caps
from pelleh_shared.contracts.flashcards import ExportFormat, Faces, Reason, Saved
from pelleh_shared.refusal import Problem, Refusal
from pelleh_shared.text.persian import persian_digits as fa

NAMED_IN_A_PREVIEW = 10
MISTAKE_TAG = "اشتباه"

DECK_MOVED = Problem("DECK_MOVED", 503, "فلش‌کارت‌های شما هم‌زمان در جای دیگری تغییر می‌کنند. دوباره تلاش کنید.")
EDIT_CONFLICT = Problem(
    "EDIT_CONFLICT", 409, "این فلش‌کارت در این فاصله جای دیگری ویرایش شده است و نوشتهٔ شما ذخیره نشد."
)
NOT_THE_LAST_REVIEW = Problem("UNDO_CONFLICT", 409, "فقط آخرین مرور هر فلش‌کارت را می‌توان پس گرفت.")
EMPTY_DECK = Problem("EMPTY_DECK", 409, "هنوز فلش‌کارتی ندارید.")
NOTHING_NAMED = Problem("INVALID_INPUT", 422, "بگویید کدام فلش‌کارت‌ها پاک شوند.")
NOTHING_SELECTED = Problem("FLASHCARD_NOT_FOUND", 404, "فلش‌کارتی با این مشخصات ندارید.")
EXPORT_NOT_FOUND = Problem("EXPORT_NOT_FOUND", 404, "این خروجی تأیید نشده یا زمانش گذشته است. دوباره درخواستش کنید.")

REASONS: dict[Reason, str] = {
    "EMPTY_FRONT": "روی کارت متنی ندارد.",
    "EMPTY_BACK": "پشت کارت متنی ندارد.",
    "FACE_TOO_LONG": f"رو یا پشت کارت بیش از {fa(limits.MAX_FACE)} نویسه می‌شود.",
    "EXAMPLE_TOO_LONG": f"مثال بیش از {fa(limits.MAX_EXAMPLE)} نویسه می‌شود.",
    "BAD_TAGS": f"هر کارت تا {fa(limits.MAX_TAGS)} برچسب می‌گیرد و هر برچسب تا {fa(limits.MAX_TAG)} نویسه.",
    "ALREADY_SAVED": "همین کارت را از پیش دارید.",
    "DUPLICATE_FRONT": "کارت دیگری با همین رو دارید. می‌توانید آن دو را ادغام کنید.",
    "ID_TAKEN": "این شناسه مال کارت دیگری است.",
    "LESSON_FULL": f"هر درس تا {fa(limits.MAX_PER_LESSON)} کارت می‌گیرد.",
    "DECK_FULL": f"بیش از {fa(limits.MAX_DECK)} فلش‌کارت نمی‌توان داشت.",
    "NOT_FOUND": "این فلش‌کارت پیدا نشد؛ شاید پاک شده باشد.",
}
FORMATS: dict[ExportFormat, str] = {"apkg": "بستهٔ Anki", "csv": "پروندهٔ CSV", "xlsx": "پروندهٔ Excel"}


def refusal_for(reason: Reason) -> Refusal:
    if reason == "NOT_FOUND":
        return Refusal(NOTHING_SELECTED.code, 404, REASONS[reason], {})
    return Refusal(reason, 409 if reason == "DUPLICATE_FRONT" else 422, REASONS[reason], {})


def save_preview(cards: Sequence[Faces], saved: Saved) -> str:
    refused = {rejected.position for rejected in saved.rejected}
    kept = [card for position, card in enumerate(cards) if position not in refused]
    lines = [f"با تأیید شما، همین حالا {fa(saved.saved_count)} فلش‌کارت در مجموعهٔ خودتان ذخیره می‌شود:", *_named(kept)]
    if saved.merged_count:
        lines.append(f"{fa(saved.merged_count)} تای آن‌ها با کارتی که دارید ادغام می‌شود.")
    if refused:
        causes = " ".join(dict.fromkeys(rejected.message for rejected in saved.rejected))
        lines.append(f"{fa(len(refused))} کارت ذخیره نمی‌شود. {causes}")
    return "\n".join(lines)


def edit_preview(card: Faces) -> str:
    lines = ["با تأیید شما، همین حالا این فلش‌کارت چنین می‌شود و زمان مرورش همان می‌ماند:", *_named([card])]
    lines += [f"- مثال: {_one_line(card.example) or 'ندارد'}", f"- برچسب‌ها: {'، '.join(card.tags) or 'ندارد'}"]
    return "\n".join(lines)


def delete_preview(cards: Sequence[Faces]) -> str:
    opening = f"با تأیید شما، همین حالا **{fa(len(cards))} فلش‌کارت** با زمان‌بندی مرورش از مجموعهٔ شما پاک می‌شود:"
    return "\n".join([opening, *_named(cards), "این کار برگشت ندارد."])


def export_preview(total: int, file_format: ExportFormat) -> str:
    return (
        f"با تأیید شما، {fa(total)} فلش‌کارت شما (رو، پشت، مثال و برچسب‌ها) در یک {FORMATS[file_format]} آماده می‌شود.\n"
        "زمان‌بندی مرور در آن نیست. فقط خودتان، و تا یک ساعت، می‌توانید آن را بگیرید."
    )


def caps_preview(caps: Caps) -> str:
    return (
        f"با تأیید شما، از امروز روزی تا {fa(caps.daily_cards)} فلش‌کارت برای مرور می‌بینید "
        f"که تا {fa(caps.daily_new)} تای آن تازه است."
    )


def _named(cards: Sequence[Faces]) -> list[str]:
    lines = [f"- «{_one_line(card.front)}»: {_one_line(card.back)}" for card in cards[:NAMED_IN_A_PREVIEW]]
    return lines + [f"- و {fa(len(cards) - len(lines))} کارت دیگر"] * (len(cards) > len(lines))


def _one_line(text: str) -> str:
    return " ".join(text.split())
