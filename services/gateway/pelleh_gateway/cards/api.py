"""Cards over REST."""

from fastapi import APIRouter
from pydantic import StrictBool

from pelleh_gateway.accounts.user import SignedIn
from pelleh_shared.contracts.cards import Approval, GetApproval, ResolveApproval
from pelleh_shared.messages import Model

router = APIRouter(prefix="/v1/approvals", tags=["cards"])


class Decision(Model):
    approved: StrictBool


@router.get("/{approval_id}")
async def get_approval(approval_id: str, user: SignedIn) -> Approval:
    return await user.ask(GetApproval(approval_id=approval_id))


@router.post("/{approval_id}")
async def resolve_approval(approval_id: str, decision: Decision, user: SignedIn) -> Approval:
    return await user.ask(ResolveApproval(approval_id=approval_id, approved=decision.approved))
