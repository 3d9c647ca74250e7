"""Classical item analysis: how many got each question right, and whether the stronger learners did."""

from collections import Counter
from collections.abc import Sequence
from statistics import StatisticsError, correlation, fmean, median

from pelleh_grading.exams.rules import DIALECT
from pelleh_grading.exams.schedule import Setting
from pelleh_grading.exams.sheet import PaperRow
from pelleh_grading.grader import spell_out
from pelleh_shared.contracts.exams import Analysis, Flag, Item, OptionCount
from pelleh_shared.course.question import Question
from pelleh_shared.course.terms import in_dialect

ENOUGH_ANSWERS = 5
ENOUGH_FOR_OPTIONS = 20
HARD, EASY, WEAK, BACKWARDS, OFTEN = 0.25, 0.95, 0.15, -0.2, 0.25


def analyse(setting: Setting, papers: Sequence[PaperRow], passing_score: int) -> Analysis:
    scores = [paper.score or 0 for paper in papers]
    items = [
        _item(id_, question, met, credited=id_ in setting.credited)
        for id_, question in setting.questions.items()
        if (met := [paper for paper in papers if id_ in paper.points])
    ]
    return Analysis(
        participants=len(papers),
        mean_score=round(fmean(scores)),
        median_score=round(median(scores)),
        passed=sum(score >= passing_score for score in scores),
        items=tuple(sorted(items, key=lambda one: ("suspect_key" not in one.flags, -len(one.flags), one.facility))),
    )


def _item(id_: str, question: Question, papers: Sequence[PaperRow], *, credited: bool) -> Item:
    points = [paper.points[id_] for paper in papers]
    key = in_dialect(question.accepted[0], DIALECT) if question.options else spell_out(question.accepted[0])[0]
    picks = Counter(paper.chosen.get(id_) for paper in papers)
    options = sorted(in_dialect(option, DIALECT) for option in question.options)
    item = Item(
        question_id=id_,
        prompt=in_dialect(question.prompt, DIALECT),
        correct_answer=key,
        answered=len(papers),
        facility=round(fmean(points), 2),
        discrimination=_discrimination(points, papers),
        options=tuple(OptionCount(text=one, chosen=picks[at], is_key=one == key) for at, one in enumerate(options)),
        flags=(),
        credited=credited,
    )
    flagged = fmean(id_ in paper.flagged for paper in papers)
    return item if credited or len(papers) < ENOUGH_ANSWERS else item.but(flags=_flags(item, flagged))


def _discrimination(points: list[float], papers: Sequence[PaperRow]) -> float | None:
    """Against the other questions only: a question always agrees with a total that includes it."""
    if len(papers) < ENOUGH_ANSWERS:
        return None
    rest = [sum(paper.points.values()) - own for own, paper in zip(points, papers, strict=True)]
    try:
        return round(correlation(points, rest), 2)
    except StatisticsError:  # Everyone got the same mark.
        return None


def _flags(item: Item, flagged: float) -> tuple[Flag, ...]:
    wrong, sorts = [option.chosen for option in item.options if not option.is_key], item.discrimination
    # A popular wrong option may be a common error. It is suspect unless the strong learners avoid it.
    outvoted = max(wrong, default=0) > item.answered / 2 and (sorts is None or sorts < WEAK)
    suspect = outvoted or (sorts is not None and sorts <= BACKWARDS)
    signs: dict[Flag, bool] = {
        "suspect_key": suspect,
        "weak_discrimination": not suspect and sorts is not None and sorts < WEAK,
        "too_hard": item.facility < HARD,
        "too_easy": item.facility > EASY,
        "unused_option": item.answered >= ENOUGH_FOR_OPTIONS and 0 in wrong,
        "often_flagged": flagged >= OFTEN,
    }
    return tuple(flag for flag, shown in signs.items() if shown)
