"""What other features show on the today page. Each is a request, and a template that gets its reply as `reply`."""

import asyncio
from typing import Any

from pelleh_gateway.accounts.user import User
from pelleh_shared.contracts.flashcard_reviews import GetDeckSummary
from pelleh_shared.contracts.notices import ListNotices
from pelleh_shared.messages import Model, Request
from pelleh_shared.refusal import Refusal

Sections = dict[str, Request[Any]]

ABOVE_THE_LESSON: Sections = {
    "reminders/notices.html": ListNotices(),
}
BELOW_THE_LESSON: Sections = {
    "today/cards.html": GetDeckSummary(),
}


async def load(user: User, sections: Sections) -> dict[str, Model | None]:
    """None for a section whose service did not answer, which costs the page only that section."""

    async def reply_to(request: Request[Model]) -> Model | None:
        try:
            return await user.ask(request)
        except Refusal:
            return None

    return dict(zip(sections, await asyncio.gather(*map(reply_to, sections.values())), strict=True))
