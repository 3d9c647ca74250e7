"""What the model is told of a tool's result. By default that is only the ids, and Pelleh tells the user the rest.

So the names and answers of people who have not agreed stay here, and so do past answers, which may be in an open quiz.
"""

from pelleh_gateway.assistant.turn import Step, Turn
from pelleh_shared.messages import Json

SEARCH = "search_learning_sources"
ABOUT_NO_ONE_ELSE = ("curriculum_search", "lesson_summarize", "word_lookup", "writing_check", "class_list", SEARCH)
A_LEARNERS_OWN = ("progress_get", "roadmap_get", "reminder_list", "assignment_list", "usage_get")


def for_the_model(step: Step, turn: Turn) -> Json:
    if step.status != "ok":
        return {"error": step.output["code"], "message": step.output["message"]}
    if _is_open(step, turn):
        return step.output
    ids = {"ids": [match["id"] for match in step.output["matches"]]} if "matches" in step.output else {}
    return {"shown_to_user": True} | ids


def for_the_user(turn: Turn) -> list[Step]:
    """Results that Pelleh tells in its own words: what the model did not see, and sources with their dates."""
    done = [step for step in turn.steps if step.status == "ok"]
    told = (step for step in done if step.call.name == SEARCH or not _is_open(step, turn))
    return list({step.call.name: step for step in told if step is done[-1] or not _is_look_up(step)}.values())


def _is_look_up(step: Step) -> bool:
    return set(step.output) == {"matches"}


def _is_open(step: Step, turn: Turn) -> bool:
    own = turn.user.caller.roles == ("learner",) and step.call.name in A_LEARNERS_OWN
    return own or step.call.name in ABOUT_NO_ONE_ELSE
