"""Draws a quiz from a lesson's questions."""

import re
from collections import Counter
from collections.abc import Sequence
from random import Random

from pelleh_shared.contracts.quizzes import QuizOrder, ShownQuestion
from pelleh_shared.course.question import Question
from pelleh_shared.course.terms import Dialect, in_dialect
from pelleh_shared.ids import derive_id

EASIEST_FIRST = ("multiple_choice", "fill_blank", "translation", "short_answer")


def question_id(question: Question) -> str:
    """Made only from what the learner sees, so it tells nothing and survives a change of key."""
    return derive_id(question.type, question.prompt, question.hint, *sorted(question.options))[:12]


def question_version(question: Question, variants: tuple[str, ...] = ()) -> str:
    return derive_id(question.model_dump_json(), *sorted(variants))[:12]


def draw(bank: Sequence[Question], order: QuizOrder, random: Random) -> list[Question]:
    """Unseen questions first, then the least recently seen, with each type in its share of what is left."""
    last_seen = {seen: position for position, seen in enumerate(order.seen)}
    unseen = [question for question in bank if question_id(question) not in last_seen]
    random.shuffle(unseen)
    unseen.sort(key=lambda one: (one.topic not in order.weak_topics, abs(one.difficulty - order.difficulty)))
    seen = [question for question in bank if question_id(question) in last_seen]
    seen.sort(key=lambda question: last_seen[question_id(question)])
    untaught = set(order.untaught)
    beyond = [question for question in unseen if untaught and not untaught.isdisjoint(_words_needed(question))]
    within = [question for question in unseen if question not in beyond] if beyond else unseen
    drawn = (_interleaved(within) + beyond + seen)[: order.size]
    return sorted(drawn, key=lambda question: EASIEST_FIRST.index(question.type))


def replacement_for(flagged: Question, spares: Sequence[Question], seen: Sequence[str], random: Random) -> Question:
    """The nearest match that the learner has not met, and a typed one, so that a guess replaces no answer."""

    def distance(spare: Question) -> tuple[int, ...]:
        unlike = spare.topic != flagged.topic, spare.type != flagged.type, abs(spare.difficulty - flagged.difficulty)
        return question_id(spare) in seen, bool(spare.options), *unlike

    return min(random.sample(spares, len(spares)), key=distance)


def shown(question: Question, dialect: Dialect, random: Random, *, repeated: bool = False) -> ShownQuestion:
    # Sorted before the shuffle, so that even a known seed would not recover the author's order.
    options = sorted(in_dialect(option, dialect) for option in question.options)
    random.shuffle(options)
    return ShownQuestion(
        id=question_id(question),
        type=question.type,
        prompt=in_dialect(question.prompt, dialect),
        hint=in_dialect(question.hint, dialect),
        options=tuple(options),
        topic=question.topic,
        repeated=repeated,
        listening=bool(question.audio),
    )


def _words_needed(question: Question) -> list[str]:
    """Those of the model answer, or of a rubric, that the question does not itself supply."""
    patterns = [pattern for pattern, _ in question.needs] or question.accepted[:1]
    needed = re.sub(r"\|[^)]*\)|\b[A-Z_]{3,}\b", " ", " ".join(patterns))
    supplied = re.findall("[a-z]+", f"{question.prompt} {question.hint}".lower())
    return [word for word in re.findall("[a-z]+", needed.lower()) if word not in supplied]


def _interleaved(questions: list[Question]) -> list[Question]:
    """Reorder so that every prefix holds each type in proportion, and the first few hold them all."""
    totals, taken = Counter(question.type for question in questions), Counter[str]()
    places = []
    for question in questions:
        places.append(taken[question.type] and (taken[question.type] + 0.5) / totals[question.type])
        taken[question.type] += 1
    return [question for _, question in sorted(zip(places, questions, strict=True), key=lambda placed: placed[0])]
