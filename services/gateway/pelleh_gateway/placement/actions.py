"""The placement test through `POST /v1/actions`, which is how an internal gateway takes it for a learner."""

from typing import Literal

from pydantic import StrictBool

from pelleh_gateway.accounts.directory import Name
from pelleh_shared.contracts.fields import AnswerText, Id
from pelleh_shared.contracts.placement import AnswerPlacement, PausePlacement, StartPlacement
from pelleh_shared.messages import Model


class StartPlacementAction(Model):
    action: Literal["start_placement"]
    user_id: Name
    restart: StrictBool = False

    def request(self) -> StartPlacement:
        return StartPlacement(restart=self.restart)


class AnswerPlacementAction(Model):
    action: Literal["answer_placement"]
    user_id: Name
    question_id: Id
    answer: AnswerText

    def request(self) -> AnswerPlacement:
        return AnswerPlacement(question_id=self.question_id, answer=self.answer)


class PausePlacementAction(Model):
    action: Literal["pause_placement"]
    user_id: Name

    def request(self) -> PausePlacement:
        return PausePlacement()


PlacementAction = StartPlacementAction | AnswerPlacementAction | PausePlacementAction
