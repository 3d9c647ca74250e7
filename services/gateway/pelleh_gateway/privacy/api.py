"""One's own data over REST. It is corrected by a plan card: `POST /v1/plan/changes`."""

from fastapi import APIRouter

from pelleh_gateway.accounts.user import Gateway, SignedIn
from pelleh_gateway.privacy.exporting import PersonalData, gather
from pelleh_shared.contracts.cards import Approval
from pelleh_shared.contracts.fields import Id
from pelleh_shared.contracts.privacy import DeleteData, DescribeMyData, ExportData, GetReceipt, Receipt
from pelleh_shared.contracts.upkeep import Holdings

router = APIRouter(prefix="/v1", tags=["privacy"])


@router.get("/me/data")
async def my_data(user: SignedIn) -> Holdings:
    return await user.ask(DescribeMyData())


@router.post("/me/exports")
async def propose_export(user: SignedIn) -> Approval:
    return await user.propose(ExportData())


@router.get("/me/exports/{export_id}")
async def download_export(export_id: Id, user: SignedIn) -> PersonalData:
    return await gather(user, export_id)


@router.post("/me/erasure")
async def propose_erasure(user: SignedIn) -> Approval:
    return await user.propose(DeleteData())


@router.get("/erasures/{receipt_id}")
async def receipt(receipt_id: Id, gateway: Gateway) -> Receipt:
    """Needs no token, since the account is gone. A receipt's id is that of its card."""
    return await gateway.context().ask(GetReceipt(receipt_id=receipt_id))
