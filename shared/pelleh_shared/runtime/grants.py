"""Carries out a confirmed card in the service that owns its command, once, and reports how that went."""

from dataclasses import replace

from pelleh_shared.contracts.cards import ApprovalGranted, GrantSettled, Settlement
from pelleh_shared.messages import Model
from pelleh_shared.refusal import CARD_STALE, ERASED, UNAVAILABLE, Refusal
from pelleh_shared.runtime.context import Card, Context
from pelleh_shared.runtime.decider import Decider
from pelleh_shared.runtime.dispatch import run
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.store.vault import KeyDestroyedError


class Grant(Model):
    settled: bool = False


GRANT: Decider[Grant, GrantSettled] = Decider(
    "grant", Grant(), lambda grant, event: [] if grant.settled else [event], lambda *_: Grant(settled=True)
)


def grants(features: Feature) -> Feature:
    feature = Feature()
    commands = {command.__name__: command for command in features.handlers}

    async def carry_out(context: Context, granted: ApprovalGranted) -> Settlement:
        card = Card(granted.card_id, granted.command, granted.digest)
        call = context.call.but(caller=granted.caller, command_id=granted.card_id)
        try:
            if granted.raw is None:
                raise CARD_STALE()
            command = commands[granted.command].model_validate(granted.raw)
            reply = await run(features, replace(context, call=call, card=card), command)
        except KeyDestroyedError:
            # Someone whom the card is about. Were it the card's owner, the settlement could not be sealed either.
            return Settlement(refusal=ERASED().as_dict())
        except Refusal as refusal:
            if refusal.code == UNAVAILABLE.code:
                raise
            if await _was_carried_out(context, card):
                return Settlement()
            return Settlement(refusal=refusal.as_dict())
        return Settlement(result=reply.model_dump(mode="json"))

    @feature.reacts_to(ApprovalGranted, "approval")
    async def settle(context: Context, granted: ApprovalGranted) -> None:
        # A refusal is final: a redelivery must not try again against a later state.
        if not (await context.load(GRANT, granted.card_id)).settled:
            settlement = await carry_out(context, granted)
            settled = GrantSettled(card_id=granted.card_id, applied=settlement.refusal is None, raw=settlement)
            await context.execute(GRANT, granted.card_id, settled)

    return feature


async def _was_carried_out(context: Context, card: Card) -> bool:
    """After a crash between effect and settlement, the handler may refuse because of that very effect."""
    earlier = {"card": card.id, "types": {"$ne": []}, "at": {"$lt": context.at}}
    return await context.storage.log.collection.find_one(earlier, ["_id"]) is not None
