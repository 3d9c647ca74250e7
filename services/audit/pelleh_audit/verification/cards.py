"""Matches effects to cards by what envelopes leave unsealed, so that it needs no key."""

import sqlite3
from collections.abc import Iterator
from datetime import datetime

from pelleh_audit.verification.gates import gated_commands, gated_events
from pelleh_shared.store.commit import Commit

_TABLES = """
create table requests (id text primary key, card, owner, service, command, digest, expires_at);
create table grants (id text primary key, card, actor, delegated, command, digest, at);
create table effects (place text primary key, card, cause, service, actor, command, digest, at, once, fitting);
create index requests_by_card on requests (card);
create index grants_by_card on grants (card);
create index effects_by_card on effects (card);
"""

_FAULTS = """
select distinct fault, place from (
  select e.place, case
    when e.card is null then 'no_card'
    when r.id is null or g.id is null or g.id is not e.cause or g.at > e.at + :skew
      or (select count(*) from grants where card = e.card) != 1 then 'card_unconfirmed'
    when g.at >= r.expires_at then 'card_expired'
    when (g.actor != r.owner and not g.delegated) or e.actor != g.actor then 'card_foreign'
    when not e.fitting or e.service is not r.service
      or (e.command, e.digest) is not (r.command, r.digest)
      or (g.command, g.digest) is not (r.command, r.digest) then 'card_other_payload'
    when e.once != '' and (select count(*) from effects where card = e.card and once = e.once) > 1 then 'card_reused'
  end as fault
  from effects e left join requests r on r.card = e.card left join grants g on g.card = e.card
  where e.at <= :until
) where fault is not null
"""

# Services have clocks of their own. That an effect names its grant as its cause is what proves their order.
CLOCK_SKEW_SECONDS = 5


def place_of(commit: Commit) -> str:
    return f"{commit['service']}/{commit['stream']}@{commit['version']} ({commit['_id']})"


class Cards:
    def __init__(self, scratch: sqlite3.Connection) -> None:
        self._scratch, self._gated = scratch, gated_events()
        self._in_parts = {command.__name__ for command in gated_commands() if command.commits_in_parts}
        scratch.executescript(_TABLES)

    def see(self, commit: Commit) -> None:
        """Seeing a commit twice changes nothing."""
        types = commit["types"]
        if commit["service"] == "approval" and (stamp := commit.get("stamp")):
            card, terms = commit["stream"].removeprefix("card-"), (stamp.get("command"), stamp.get("digest"))
            if "ApprovalRequested" in types:
                expires_at = stamp["expires_at"].timestamp()
                self._add("requests", commit["_id"], card, commit["owner"], stamp["service"], *terms, expires_at)
            if "ApprovalGranted" in types:
                confirmer = (commit["actor"], stamp["delegated"])
                self._add("grants", commit["_id"], card, *confirmer, *terms, commit["at"].timestamp())
        gated = sorted(self._gated.keys() & types)
        if gated or "card" in commit:
            command = commit.get("card_command")
            fitting = all(command in self._gated[event] for event in gated)
            origin = (commit.get("card"), commit.get("cause"), commit["service"], commit["actor"])
            once = "" if command in self._in_parts else ",".join(gated)
            what = (command, commit.get("card_digest"), commit["at"].timestamp(), once, fitting)
            self._add("effects", place_of(commit), *origin, *what)

    def count(self, until: datetime) -> int:
        return int(
            self._scratch.execute("select count(*) from effects where at <= ?", [until.timestamp()]).fetchone()[0]
        )

    def faults(self, until: datetime) -> Iterator[tuple[str, str]]:
        """(code, place) for effects up to a moment. A later one's card may not have been seen."""
        return self._scratch.execute(_FAULTS, {"until": until.timestamp(), "skew": CLOCK_SKEW_SECONDS})

    def _add(self, table: str, *values: object) -> None:
        self._scratch.execute(f"insert or ignore into {table} values ({','.join('?' * len(values))})", values)
