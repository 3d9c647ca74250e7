"""Takes the ledger and the logs a page at a time. What must be matched up waits in a temporary file, not in memory."""

import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime

from bson.errors import BSONError
from cryptography.exceptions import InvalidTag

from pelleh_audit.ledger.chain import GENESIS, Entry, link
from pelleh_audit.verification.cards import Cards, place_of
from pelleh_audit.verification.wording import FINDINGS
from pelleh_shared.contracts.audit import Finding, Verification
from pelleh_shared.store.commit import Commit, digest
from pelleh_shared.store.vault import Key

MAX_REPORTED = 100
RELAY_LAG_SECONDS = 60

_TABLES = """
create table ledger (service, id, digest, number, at);
create table log (service, id, digest, at, place);
"""
_MALFORMED = (AttributeError, BSONError, KeyError, OverflowError, TypeError, ValueError, sqlite3.ProgrammingError)
_UNRECORDED = "from log where not exists (select 1 from ledger where id = log.id and service = log.service)"


class Verifier:
    def __init__(self, started_at: datetime) -> None:
        self._scratch = sqlite3.connect("", check_same_thread=False)
        self._scratch.executescript(_TABLES)
        self._cards = Cards(self._scratch)
        self._started_at, self._anchors = started_at, dict[int, set[bytes]]()
        self.number, self._hash = 0, GENESIS
        self._entries = self._commits = self._finding_count = 0
        self._findings: list[Finding] = []

    def close(self) -> None:
        self._scratch.close()

    def expect(self, number: int, hashed: bytes) -> None:
        """The chain once had this hash at this number, so it must still."""
        if number:
            self._anchors.setdefault(number, set()).add(hashed)

    def find(self, code: str, place: str) -> None:
        self._finding_count += 1
        if len(self._findings) < MAX_REPORTED:
            self._findings.append(Finding(code=code, place=place, message=FINDINGS[code]))

    def see_ledger(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            self._entries += 1
            with self._reading(f"ledger #{entry.get('_id')}"):
                self._see_entry(entry)

    def see_log(self, service: str, commits: Iterable[Commit], keys: Mapping[str, Key | None]) -> None:
        for commit in commits:
            self._commits += 1
            with self._reading(f"{service} ({commit['_id']})"):
                row = (service, commit["_id"], digest(commit), commit["at"].timestamp(), place_of(commit))
                self._scratch.execute("insert into log values (?,?,?,?,?)", row)
                self._cards.see(commit)
                if not _is_authentic(commit, keys):
                    self.find("forged_seal", place_of(commit))

    def unrecorded(self) -> int:
        self._scratch.execute("create index if not exists ledger_by_id on ledger (id, service)")
        return int(self._scratch.execute(f"select count(*) {_UNRECORDED}").fetchone()[0])

    def compare(self, until_number: int, *, relaying: bool) -> int:
        """Later entries may be of commits that the logs got after they were read. Returns how many commits wait."""
        self._scratch.execute("create index log_by_id on log (id, service)")
        pairs = "select number, place from ledger left join log using (id, service)"
        for number, place in self._scratch.execute(f"{pairs} where log.digest is not ledger.digest"):
            if place or number <= until_number:
                self.find("log_differs" if place else "not_in_log", place or f"ledger #{number}")
        newest = dict(self._scratch.execute("select service, max(at) from ledger group by service"))
        waiting = 0
        for service, at, place in self._scratch.execute(f"select service, at, place {_UNRECORDED}"):
            if not relaying and at > newest.get(service, 0) - RELAY_LAG_SECONDS:
                waiting += 1
            else:
                self.find("not_in_ledger", place)
        return waiting

    def progress(self) -> Verification:
        return Verification(
            status="running",
            started_at=self._started_at,
            entries=self._entries,
            commits=self._commits,
            finding_count=self._finding_count,
            findings=tuple(self._findings),
        )

    def conclude(self) -> Verification:
        for number in self._anchors:
            if number > self.number:
                self.find("tail_cut", f"ledger #{number}")
        for code, place in self._cards.faults(self._started_at):
            self.find(code, place)
        status = "findings" if self._finding_count else "sound"
        return self.progress().but(status=status, effects=self._cards.count(self._started_at))

    def _see_entry(self, entry: Entry) -> None:
        number, commit, previous = entry["_id"], entry["commit"], self._hash
        follows = number == self.number + 1
        # The walk goes on from the stored hash, so that one fault is reported once.
        self.number, self._hash = max(number, self.number), entry["hash"]
        hashed = digest(commit)
        if not follows:
            self.find("entry_missing", f"ledger #{number}")
        elif link(previous, number, hashed) != entry["hash"]:
            self.find("entry_edited", f"ledger #{number}")
        if number in self._anchors and self._anchors[number] != {entry["hash"]}:
            self.find("history_rewritten", f"ledger #{number}")
        row = (commit["service"], commit["_id"], hashed, number, commit["at"].timestamp())
        self._scratch.execute("insert into ledger values (?,?,?,?,?)", row)
        self._cards.see(commit)

    @contextmanager
    def _reading(self, place: str) -> Iterator[None]:
        try:
            yield
        except _MALFORMED:
            self.find("unreadable", place)


def _is_authentic(commit: Commit, keys: Mapping[str, Key | None]) -> bool:
    """Only a holder of the owner's key could have sealed it under this id. For an erased owner, the chain must do."""
    if commit["owner"] not in keys:
        return False
    try:
        if key := keys[commit["owner"]]:
            key.open(commit["parts"]["body"], commit["_id"] + "body")
    except InvalidTag:
        return False
    return True
