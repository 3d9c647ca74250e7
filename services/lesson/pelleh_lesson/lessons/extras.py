"""What a longer session adds to a lesson: tasks for the learner's focus, minimal pairs and earlier lessons."""

from pelleh_lesson.course import Lesson, lesson_ids, load_lesson, outline
from pelleh_lesson.learner.state import Learner
from pelleh_lesson.lessons import wording
from pelleh_lesson.plans.goals import goals_in
from pelleh_shared.contracts.lessons import Task
from pelleh_shared.contracts.plans import Plan
from pelleh_shared.course.terms import in_dialect

FIRST_WITH_SENTENCES = "a1-03"
LESSONS_BACK = (1, 4, 9, 16)
TASK_WORDS = 4


def tasks(lesson: Lesson, plan: Plan, count: int, failures: int) -> list[Task]:
    """The skills in focus take turns from lesson to lesson, and the lesson's own come after them."""
    if not (count and lesson.flashcards):
        return []
    turn = lesson_ids().index(lesson.id) + failures
    focus = [plan.focus[(turn + place) % len(plan.focus)] for place in range(len(plan.focus))]
    skills = list(dict.fromkeys([*focus, *lesson.skills, *wording.TASKS]))[:count]
    goals = goals_in(plan.goal) or ("everyday",)
    situation = wording.SITUATIONS[goals[turn % len(goals)]]
    instructions = wording.TASKS if lesson.id >= FIRST_WITH_SENTENCES else wording.TASKS | wording.TASKS_WITH_WORDS
    fronts = [in_dialect(card.front, plan.dialect) for card in lesson.flashcards]
    return [
        Task(
            skill=skill,
            instruction_fa=instructions[skill].format(situation=situation),
            words=tuple(fronts[((failures + place) * TASK_WORDS + step) % len(fronts)] for step in range(TASK_WORDS)),
        )
        for place, skill in enumerate(skills)
    ]


def minimal_pairs(lesson: Lesson, plan: Plan, count: int) -> list[tuple[str, str]]:
    """The lesson's own, or for a learner who works on sounds, some from the lessons before it."""
    if lesson.pairs or not count or {"pronunciation", "listening", "speaking"}.isdisjoint(plan.focus):
        return list(lesson.pairs) if count else []
    earlier = [pair for source in outline() if source.id < lesson.id for pair in source.pairs]
    first = lesson_ids().index(lesson.id) * count
    return [earlier[place % len(earlier)] for place in range(first, first + min(count, len(earlier)))]


def earlier_lessons(learner: Learner, lesson_id: str, count: int) -> list[Lesson]:
    """At growing distances, so that each lesson comes back more than once."""
    behind = [one for one in learner.completed if one != lesson_id and one in lesson_ids()]
    return [load_lesson(behind[-back]) for back in LESSONS_BACK[:count] if back <= len(behind)]
