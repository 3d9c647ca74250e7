"""One service's database, opened."""

from collections.abc import Iterable, Sequence
from typing import Any

from pelleh_shared.messages import ServiceName
from pelleh_shared.runtime.runner import Runner
from pelleh_shared.settings import Settings
from pelleh_shared.store import mongo
from pelleh_shared.store.commit import Commit
from pelleh_shared.store.counters import Counters
from pelleh_shared.store.leases import Leases
from pelleh_shared.store.log import LOG, EventLog
from pelleh_shared.store.snapshots import Snapshots
from pelleh_shared.store.vault import Vault
from pelleh_shared.store.views import Row, Table, View


class Storage:
    def __init__(self, service: ServiceName, settings: Settings, views: Iterable[View[Any]] = ()) -> None:
        self.service, self.settings = service, settings
        self.client = mongo.connect(settings.mongo_url.get_secret_value())
        self.database = self.client[mongo.database_name(service)]
        # What can be rebuilt lives in a second database, the only one where the service may update and delete.
        self.derived = self.client[mongo.database_name(f"{service}_derived")]
        keys = self.client[mongo.database_name(mongo.VAULT)]["keys"]
        self.vault = Vault(
            keys, settings.vault_secret.get_secret_value(), settings.key_cache_seconds, split=settings.split_keys
        )
        self.log = EventLog(self.database[LOG])
        self.snapshots = Snapshots(self.derived["snapshots"], self.vault)
        self.runner = Runner(self.log, self.vault, self.snapshots)
        self.leases = Leases(self.derived["leases"])
        self.counters = Counters(self.derived["counters"])
        self.tables = {view.name: Table(view, self.derived, self.log, self.vault) for view in views}

    def table(self, view: View[Row]) -> Table[Row]:
        return self.tables[view.name]

    def forget(self, owner: str) -> None:
        """Drop what this replica remembers of an erased owner."""
        self.vault.forget(owner)
        self.runner.forget(owner)

    async def create_indexes(self) -> None:
        await self.snapshots.collection.create_index("owner")
        await self.derived["counters"].create_index("expires_at", expireAfterSeconds=0)
        for table in self.tables.values():
            await table.create_indexes()

    async def project(self, commits: Sequence[Commit], *, eager_only: bool = False) -> None:
        for table in self.tables.values():
            wanted = table.view.eager or not eager_only
            if wanted and any(not table.event_names.isdisjoint(commit["types"]) for commit in commits):
                await table.project(commits)
