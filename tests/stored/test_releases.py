"""What any release has stored still opens, whole."""

import json
import tarfile
from contextlib import closing

import pytest

from pelleh.serving import features_of
from pelleh_shared.messages import SERVICES, Event
from pelleh_shared.store.commit import unseal
from tests.stored.record import RELEASES
from tests.support.command import pelleh
from tests.support.people import People, Person
from tests.support.stack import started, storage_of

pytestmark = pytest.mark.parametrize("release", sorted(RELEASES.iterdir()), ids=lambda path: path.name)


@pytest.fixture(autouse=True)
def every_event_type_is_known():
    for service in SERVICES:
        features_of(service)


def holds(now, then):
    """A later release may add fields, and may lose none."""
    if isinstance(then, dict):
        return all(field in now and holds(now[field], value) for field, value in then.items())
    return len(now) == len(then) and all(map(holds, now, then)) if isinstance(then, list) else now == then


def test_each_type_of_event_is_still_read_with_all_its_fields(release):
    for stored in map(json.loads, (release / "events.jsonl").read_text().splitlines()):
        event_type, body = Event.by_name[stored["type"]], stored["body"]
        for upcast in event_type.upcasters[stored["schema"] - 1 :]:
            body = upcast(body)
        assert holds(event_type.model_validate(body).model_dump(mode="json"), body), stored["type"]


async def test_a_data_folder_opens_and_its_learner_carries_on(release, tmp_path):
    with tarfile.open(release / "folder.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    seen = json.loads((release / "seen.json").read_text())
    async with started(tmp_path) as stack, People(stack) as people:
        for service in SERVICES:
            storage = storage_of(stack, service)
            with closing(storage.client):
                for commit in await storage.log.collection.find().to_list(None):
                    assert len(await unseal(storage.vault, commit)) == len(commit["types"])
        users = [Person(people.http, answers["/v1/me"]["name"], token) for token, answers in seen.items()]
        for user in users:
            for path, answer in seen[user.token].items():
                assert holds(await user.get(path), answer), path
        assert (await pelleh("audit", "verify", "--data-dir", tmp_path)).code == 0
        lesson = await users[0].lesson()
        answers = [{"question_id": question["id"], "answer": ""} for question in lesson["quiz"]["questions"]]
        result = await users[0].act("submit_quiz", lesson_id=lesson["lesson_id"], answers=answers, finish=True)
        assert len(result["feedback"]) == len(answers)
