"""A slip tags one wrong answer with a kind of error, `error:tense`, or with a topic, `topic:a2-01/spelling`."""

from collections.abc import Iterable

from pelleh_lesson.learner.events import Miss
from pelleh_shared.contracts.quizzes import Mark

RECENT_SLIPS = 100

# These say that an answer was wrong, and nothing of what to teach.
_UNTELLING = frozenset({"blank", "wrong_option", "not_an_option", "other_wording", "persian_layout", "rubric"})


def slips_of(wrong: Iterable[Miss | Mark], lesson_id: str | None = None) -> tuple[str, ...]:
    """Without a lesson, as in an exam, a question's topic is itself a lesson."""
    slips: list[str] = []
    for one in wrong:
        # The grader only guessed at the errors of an answer that it flagged.
        codes = () if isinstance(one, Mark) and one.needs_review else dict.fromkeys(one.error_codes)
        slips += [f"error:{code}" for code in codes if code not in _UNTELLING]
        if topic := "/".join(filter(None, (lesson_id, one.topic))):
            slips.append(f"topic:{topic}")
    return tuple(slips)


def with_slips(earlier: tuple[str, ...], later: tuple[str, ...]) -> tuple[str, ...]:
    return (*earlier, *later)[-RECENT_SLIPS:]
