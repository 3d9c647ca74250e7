"""A roster's names wait as invitations. Each has a key of its own, which is destroyed once it is used or withdrawn."""

import asyncio
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, timedelta

from pelleh_lesson.classes import previews, wording
from pelleh_lesson.classes.access import managed_class, members_of
from pelleh_lesson.classes.classroom import CLASSROOM, Classroom, Code, GroupNamed
from pelleh_lesson.classes.codes import new_code
from pelleh_shared.contracts.cards import Preview
from pelleh_shared.contracts.classes import (
    MAX_MEMBERS,
    Invitation,
    InvitationClosed,
    Invitations,
    Invited,
    Invitee,
    InviteLearners,
    ListInvitations,
    WithdrawInvitation,
)
from pelleh_shared.messages import Done, Event, Model
from pelleh_shared.refusal import Refusal
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.decider import Decider
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.store.views import View
from pelleh_shared.text.persian import alphabetical, search_key

VALID_FOR = timedelta(days=120)


class Seat(Model):
    invitation_id: str
    class_id: str
    name: str
    group_id: str | None
    code: Code
    expires_at: datetime | None = None

    def shown(self) -> Invitation:
        return Invitation(invitation_id=self.invitation_id, name=self.name, code=self.code.text, group_id=self.group_id)


class LearnerInvited(Event):
    seat: Seat


class Waiting(Model):
    seat: Seat | None = None


def decide(waiting: Waiting, order: LearnerInvited | InvitationClosed) -> list[Event]:
    if isinstance(order, InvitationClosed) and waiting.seat is None:
        raise wording.CODE_NOT_FOUND()
    return [order]


def _seat_after(event: Event) -> Seat | None:
    return event.seat if isinstance(event, LearnerInvited) else None


INVITATION = Decider("invitation", Waiting(), decide, lambda _, event: Waiting(seat=_seat_after(event)))
SEATS = View(
    name="invitations",
    category=INVITATION.category,
    events=(LearnerInvited, InvitationClosed),
    row=Seat,
    evolve=lambda _, event, *__: _seat_after(event),
    clear=lambda seat: {"class_id": seat.class_id, "code": seat.code.blind, "expires_at": seat.expires_at},
    indexes=(("class_id",), ("code",), ("expires_at",)),
    eager=True,
)

feature = Feature(views=[SEATS])


@feature.answers(InviteLearners)
async def invite(context: Context, command: InviteLearners) -> Invited:
    room = await managed_class(context, command, command.class_id)
    room.check_open()
    listed = [seat.name for seat in await context.table(SEATS).find({"class_id": room.class_id})]
    listed += [member.name for member in await members_of(context, room)]
    new = unlisted(command.learners, listed)
    if len(listed) + len(new) > MAX_MEMBERS:
        raise wording.too_many("members", MAX_MEMBERS)
    for name in (invitee.group for invitee in new.values()):
        if name and not room.group_named(name):
            named = GroupNamed(group_id=context.new_id(f"group:{name}"), name=name)
            step = context.step(named.group_id)
            room = (await step.execute(CLASSROOM, room.class_id, named, owner=room.class_id)).state
    seats = await asyncio.gather(*(_seat(context.step(str(place)), room, one) for place, one in new.items()))
    return Invited(invitations=tuple(seat.shown() for seat in seats), already_listed=len(command.learners) - len(new))


@feature.previews_card(InviteLearners)
async def preview_invitations(context: Context, command: InviteLearners) -> Preview:
    room = await managed_class(context, command, command.class_id)
    return Preview(command, previews.invitations(room, [invitee.name for invitee in command.learners]))


@feature.answers(ListInvitations)
async def list_invitations(context: Context, request: ListInvitations) -> Invitations:
    room = await managed_class(context, request, request.class_id)
    seats = await context.table(SEATS).find({"class_id": room.class_id})
    page = sorted(seats, key=lambda seat: (alphabetical(seat.name), seat.invitation_id))[request.offset :]
    return Invitations(total=len(seats), invitations=tuple(seat.shown() for seat in page[: request.limit]))


@feature.answers(WithdrawInvitation)
async def withdraw(context: Context, command: WithdrawInvitation) -> Done:
    await close(context, await _own_seat(context, command))
    return Done()


@feature.previews_card(WithdrawInvitation)
async def preview_withdrawal(context: Context, command: WithdrawInvitation) -> Preview:
    return Preview(command, previews.withdrawal((await _own_seat(context, command)).name))


@feature.every(3600)
async def close_expired(context: Context) -> None:
    """Someone who never joined cannot ask for their name to be erased."""
    for seat in await context.table(SEATS).find({"expires_at": {"$lte": context.at}}):
        with suppress(Refusal):  # Another replica got there first.
            await close(context.step(seat.invitation_id), seat)


async def close(context: Context, seat: Seat) -> None:
    closed = InvitationClosed(invitation_id=seat.invitation_id)
    await context.execute(INVITATION, seat.invitation_id, closed, owner=seat.invitation_id)


def unlisted(invitees: Iterable[Invitee], listed: Iterable[str]) -> dict[int, Invitee]:
    """By their place. Names are counted, so a roster can be imported again and namesakes each get a code."""
    spare, new = Counter(map(search_key, listed)), {}
    for place, invitee in enumerate(invitees):
        spare[search_key(invitee.name)] -= 1
        if spare[search_key(invitee.name)] < 0:
            new[place] = invitee
    return new


async def _seat(context: Context, room: Classroom, invitee: Invitee) -> Seat:
    seat = Seat(
        invitation_id=context.new_id("invitation"),
        class_id=room.class_id,
        name=invitee.name,
        group_id=room.group_named(invitee.group) if invitee.group else None,
        code=await new_code(context),
        expires_at=context.at + VALID_FOR,
    )
    outcome = await context.execute(INVITATION, seat.invitation_id, LearnerInvited(seat=seat), owner=seat.invitation_id)
    return outcome.state.seat or seat


async def _own_seat(context: Context, command: WithdrawInvitation) -> Seat:
    room = await managed_class(context, command, command.class_id)
    found = await context.table(SEATS).find({"class_id": room.class_id, "owner": command.invitation_id})
    if not found:
        raise wording.INVITATION_NOT_FOUND()
    return found[0]
