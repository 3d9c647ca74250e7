"""Tells the operator's webhook of each fired reminder. After a crash a call may repeat, under the same id."""

import asyncio
import hmac
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import datetime
from functools import cache, partial

import httpx
from pydantic import Field, HttpUrl, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict

from pelleh_lesson.reminders import wording
from pelleh_lesson.reminders.rules import AGENDA
from pelleh_lesson.reminders.state import CATEGORY, ReminderCancelled, ReminderFired, WebhookSettled
from pelleh_shared.contracts.reminders import ReminderType
from pelleh_shared.contracts.switch import GetSwitch
from pelleh_shared.messages import Event, Model
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.runtime.notes import notes
from pelleh_shared.store.commit import Commit
from pelleh_shared.store.vault import KeyDestroyedError
from pelleh_shared.store.views import View

CHECK_SECONDS = 2
TIMEOUT_SECONDS = 5
RETRY_AFTER_SECONDS = 1
LEASE = "reminder-webhook"
LEASE_SECONDS = 30
AT_A_TIME = 50


class WebhookSettings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="PELLEH_REMINDER_WEBHOOK_", env_ignore_empty=True, frozen=True)

    url: HttpUrl | None = None
    secret: SecretStr | None = Field(default=None, description="Signs each body with HMAC-SHA256")


@cache
def webhook_settings() -> WebhookSettings:
    return WebhookSettings()


class WebhookCall(Model):
    id: str
    user_id: str
    schedule_id: str
    type: ReminderType
    due: datetime
    text_fa: str


def _evolve(_: WebhookCall | None, event: Event, commit: Commit, schedule_id: str) -> WebhookCall | None:
    if not (isinstance(event, ReminderFired) and event.webhook_id):
        return None
    text, _link = wording.NOTICES[event.type]
    return WebhookCall(
        id=event.webhook_id,
        user_id=commit["owner"],
        schedule_id=schedule_id,
        type=event.type,
        due=event.due,
        text_fa=text,
    )


OWED = View(
    name="reminder_calls",
    category=CATEGORY,
    events=(ReminderFired, WebhookSettled, ReminderCancelled),
    row=WebhookCall,
    evolve=_evolve,
    keys=lambda event: (event.schedule_id,),
    indexes=(("live",),),
    eager=True,
)

feature = Feature(views=[OWED])


@feature.at_start
async def check_settings(_: Context) -> None:
    webhook_settings()


@feature.every(CHECK_SECONDS)
async def send_owed(context: Context) -> None:
    storage = context.storage
    if webhook_settings().url and await storage.leases.take(LEASE, storage.settings.replica, LEASE_SECONDS):
        owed = await context.table(OWED).find({}, limit=AT_A_TIME)
        if owed and await _may_call_out(context):
            await asyncio.gather(*(_settle(context, call) for call in owed))


async def _may_call_out(context: Context) -> bool:
    """While the service is stopped, or approval cannot say, calls stay owed."""
    return not (await context.ask(GetSwitch())).stopped_at


async def _settle(context: Context, call: WebhookCall) -> None:
    with suppress(KeyDestroyedError):
        # A view that is being rebuilt passes through calls that were settled long ago.
        if (await context.load(AGENDA, call.user_id)).unsent.get(call.schedule_id) == call.id:
            delivered = await deliver(call, webhook_settings(), partial(_may_call_out, context))
            if delivered is None:
                return
            settled = WebhookSettled(schedule_id=call.schedule_id, webhook_id=call.id, delivered=delivered)
            await context.execute(AGENDA, call.user_id, settled, owner=call.user_id)


async def deliver(
    call: WebhookCall, settings: WebhookSettings, may_retry: Callable[[], Awaitable[bool]] | None = None
) -> bool | None:
    """One retry after a timeout, a network fault or a 5xx, and none after a refusal. None if the retry must wait."""
    body = call.model_dump_json().encode()
    headers = {"Content-Type": "application/json", "Idempotency-Key": call.id}
    if settings.secret:
        headers["X-Pelleh-Signature"] = hmac.new(
            settings.secret.get_secret_value().encode(), body, "sha256"
        ).hexdigest()
    for pause in (0, RETRY_AFTER_SECONDS):
        if pause:
            notes.retried("reminder_webhook", "TOOL_UNAVAILABLE", call.user_id)
        await asyncio.sleep(pause)
        if pause and may_retry and not await may_retry():
            return None
        with suppress(httpx.HTTPError, TimeoutError):
            async with (
                asyncio.timeout(TIMEOUT_SECONDS),
                _client().stream("POST", str(settings.url), content=body, headers=headers) as answer,
            ):
                if not answer.is_server_error:
                    return answer.is_success
    return False


@cache
def _client() -> httpx.AsyncClient:
    return httpx.AsyncClient(trust_env=False)
