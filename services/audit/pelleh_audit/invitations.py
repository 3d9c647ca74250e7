"""A roster's name is sealed under its invitation's own key, which goes when the invitation is used or withdrawn."""

from pelleh_shared.contracts.classes import InvitationClosed
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature

feature = Feature()


@feature.reacts_to(InvitationClosed, "lesson")
async def forget_name(context: Context, closed: InvitationClosed) -> None:
    if closed.invitation_id == context.person:
        await context.storage.vault.destroy(closed.invitation_id)
