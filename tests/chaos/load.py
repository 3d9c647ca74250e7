"""Learners who go round the cycle, retry as a careful client would, and remember what they were told."""

import asyncio
import re
from dataclasses import dataclass, field

import httpx

from pelleh_shared.ids import new_id
from tests.support.people import PROFILE, answers_for

PERSIAN = re.compile("[آ-ی]")
LESSONS_EACH = 6


@dataclass
class Acknowledged:
    scores: dict = field(default_factory=dict)
    """(person, delivery) -> score"""
    cards: set = field(default_factory=set)
    """(person, card)"""
    surprises: list = field(default_factory=list)
    """Answers that were neither success nor an honest "not now"."""


class Student:
    def __init__(self, person, gateways, random, acknowledged):
        self.person, self.gateways, self.random, self.acknowledged = person, gateways, random, acknowledged

    async def act(self, action, **fields):
        """Repeat under one key, on any gateway, until there is a definite answer."""
        body = {"action": action, "user_id": self.person.name} | fields
        headers = {"Authorization": f"Bearer {self.person.token}", "Idempotency-Key": new_id()}
        while True:
            url = f"{self.random.choice(self.gateways)}/v1/actions"
            try:
                response = await self.person.http.post(url, json=body, headers=headers, timeout=3)
            except httpx.TransportError:
                await asyncio.sleep(0.2)
                continue
            if response.status_code == 200:
                return response.json()
            if response.status_code not in (202, 429, 503) or not PERSIAN.search(response.json()["message"]):
                self.acknowledged.surprises.append(f"{action}: {response.status_code} {response.json()['code']}")
                return None
            await asyncio.sleep(0.2)

    async def step(self):
        """Confirm the card that is due, or take the open lesson's quiz. True after a pass."""
        step = await self.act("start_lesson", **PROFILE)
        if step and step["status"] == "approval_required":
            card = step["approval"]["approval_id"]
            if await self.act("approve", approval_id=card, approved=True):
                self.acknowledged.cards.add((self.person.id, card))
        elif step:
            lesson, wrong = step["lesson"], self.random.choice((0, 0, 5))
            if result := await self.act(
                "submit_quiz", lesson_id=lesson["lesson_id"], answers=answers_for(lesson, wrong)
            ):
                self.acknowledged.scores[self.person.id, lesson["lesson_id"]] = result["score"]
                return result["passed"]
        return False

    async def study(self, stopping):
        passes = 0
        while passes < LESSONS_EACH and not stopping.is_set():
            passes += await self.step()
            await asyncio.sleep(0.3)
