"""Records what a release stores, for every later release to open. Run once a release, and never edit the result.

    pytest --basetemp RUN && python -m tests.stored.record RUN/pelleh0

The data folder is a small new installation with throwaway secrets. The events, one of each type, come from the
installations that are named.
"""

import asyncio
import json
import sys
import tarfile
import tempfile
from contextlib import closing, suppress
from importlib.metadata import version
from pathlib import Path

from pelleh.launcher.installation import Installation
from pelleh.launcher.stack import running_servers
from pelleh_shared.messages import SERVICES
from pelleh_shared.store.commit import unseal_json
from pelleh_shared.store.vault import KeyDestroyedError
from tests.support.people import People
from tests.support.stack import started, storage_of

RELEASES = Path(__file__).parent / "releases"
SETTLE_SECONDS = 3


async def lived_in(folder):
    """Returns what its users can see, as {token: {path: answer}}."""
    async with started(folder) as stack, People(stack) as people:
        learner, teacher = await people(name="مینا"), await people("teacher", name="معلم")
        await learner.submit(await learner.begin(current_level="A2"), wrong=4)
        await learner.confirm((await learner.submit(await learner.lesson(), wrong=1))["approval"])
        await learner.lesson()
        await learner.post("/v1/assistant/messages", {"text": "پیشرفتم را نشان بده"})
        await teacher.post("/v1/classes", {"name": "کلاس شنبه"})
        await asyncio.sleep(SETTLE_SECONDS)
        reads = {learner: ("/v1/me", "/v1/progress"), teacher: ("/v1/me", "/v1/classes")}
        return {who.token: {path: await who.get(path) for path in paths} for who, paths in reads.items()}


async def one_of_each_event(folder):
    events = {}
    async with running_servers(Installation(folder)) as servers:
        for service in SERVICES:
            storage = storage_of(servers, service)
            with closing(storage.client):
                for name in await storage.log.collection.distinct("types"):
                    for commit in await storage.log.collection.find({"types": name}, limit=20).to_list(None):
                        at = commit["types"].index(name)
                        with suppress(KeyDestroyedError):
                            body = (await unseal_json(storage.vault, commit))[at]
                            events[name] = {"type": name, "schema": commit["schemas"][at], "body": body}
                            break
    return events


def main(*installations):
    release, events = RELEASES / version("pelleh"), {}
    release.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as scratch:
        seen = asyncio.run(lived_in(Path(scratch)))
        with tarfile.open(release / "folder.tar.xz", "w:xz") as archive:
            for name in ("secrets.json", "mongo"):
                archive.add(Path(scratch) / name, name)
    (release / "seen.json").write_text(json.dumps(seen, ensure_ascii=False, indent=1))
    for folder in installations:
        events |= asyncio.run(one_of_each_event(Path(folder)))
    lines = (json.dumps(events[name], ensure_ascii=False) + "\n" for name in sorted(events))
    (release / "events.jsonl").write_text("".join(lines))


if __name__ == "__main__":
    main(*sys.argv[1:])
