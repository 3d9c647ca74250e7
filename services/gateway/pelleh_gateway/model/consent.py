"""Whether a person's text may go to the model: granted by a card, for one server, and withdrawn without one."""

from pelleh_gateway.model import wording
from pelleh_gateway.model.settings import model_settings
from pelleh_shared.contracts.cards import Preview
from pelleh_shared.contracts.model import AllowModel
from pelleh_shared.contracts.wallets import GetWallet
from pelleh_shared.messages import Done, Event, Model
from pelleh_shared.refusal import CARD_STALE
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.decider import Decider
from pelleh_shared.runtime.feature import Feature


class ModelAllowed(Event):
    server: str


class ModelDisallowed(Event):
    pass


class Consent(Model):
    server: str | None = None


def decide(consent: Consent, event: ModelAllowed | ModelDisallowed) -> list[Event]:
    return [] if evolve(consent, event) == consent else [event]


def evolve(_: Consent, event: Event) -> Consent:
    return Consent(server=event.server if isinstance(event, ModelAllowed) else None)


CONSENT = Decider("model_consent", Consent(), decide, evolve)

feature = Feature()


@feature.previews_card(AllowModel)
async def preview(context: Context, _: AllowModel) -> Preview:
    server = named_server()
    return Preview(AllowModel(server=server), wording.consent_card(server, await context.ask(GetWallet())))


@feature.answers(AllowModel)
async def allow(context: Context, command: AllowModel) -> Done:
    if command.server != named_server():
        raise CARD_STALE()
    await context.execute(CONSENT, context.person, ModelAllowed(server=named_server()))
    return Done()


async def withdraw(context: Context) -> None:
    await context.execute(CONSENT, context.person, ModelDisallowed())


async def is_given(context: Context, person: str) -> bool:
    server = model_settings().server
    return server is not None and (await context.load(CONSENT, person)).server == server


async def require(context: Context) -> None:
    named_server()
    if not await is_given(context, context.person):
        raise wording.NO_CONSENT()


def named_server() -> str:
    if server := model_settings().server:
        return server
    raise wording.NO_MODEL()
