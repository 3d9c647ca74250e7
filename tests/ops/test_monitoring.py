import asyncio
import json
import math
from pathlib import Path

import httpx
import pytest
import yaml

from pelleh.launcher import binaries
from pelleh.launcher.installation import LOOPBACK, free_port
from pelleh_approval.service import FEATURES
from pelleh_shared.messages import SERVICES
from pelleh_shared.runtime.service import Service
from tests.support.stack import eventually

MONITORING = Path(__file__).parents[2] / "deploy/monitoring"
ALERTS = yaml.safe_load((MONITORING / "alerts.yaml").read_text())["groups"][0]["rules"]
PANELS = json.loads((MONITORING / "dashboard.json").read_text())["panels"]


@pytest.fixture(scope="module")
async def prometheus(stack, people, tmp_path_factory):
    folder, address = tmp_path_factory.mktemp("prometheus"), f"{LOOPBACK}:{free_port()}"
    gateway = stack.addresses.web.removeprefix("http://")
    job = {
        "job_name": "pelleh",
        "authorization": {"credentials": (await people("auditor")).token},
        "static_configs": [
            {"targets": [gateway], "labels": {"service": name, "__metrics_path__": f"/v1/ops/services/{name}/metrics"}}
            for name in SERVICES
        ],
    }
    settings = {
        "global": {"scrape_interval": "1s", "evaluation_interval": "1s"},
        "rule_files": [str(MONITORING / "alerts.yaml")],
        "scrape_configs": [job],
    }
    (folder / "prometheus.yml").write_text(yaml.safe_dump(settings))
    options = (
        f"--config.file={folder}/prometheus.yml",
        f"--storage.tsdb.path={folder}",
        f"--web.listen-address={address}",
    )
    process = await asyncio.create_subprocess_exec(await asyncio.to_thread(binaries.prometheus), *options)
    transport = httpx.AsyncHTTPTransport(retries=7)
    try:
        async with httpx.AsyncClient(base_url=f"http://{address}/api/v1", transport=transport, trust_env=False) as http:
            yield http
    finally:
        process.terminate()
        await process.wait()


async def test_every_query_finds_data_in_a_real_prometheus_and_an_alert_fires(prometheus, people):
    async def values(query):
        answer = await prometheus.get("/query", params={"query": query})
        assert answer.status_code in (200, 503), answer.text
        found = [float(one["value"][1]) for one in answer.json()["data"]["result"]] if answer.is_success else []
        return [value for value in found if not math.isnan(value)]

    async def all_scraped():
        return await values("sum(pelleh_ready)") == [5]

    async def firing():
        return await values('ALERTS{alertname="PellehPrivacyComplaint", alertstate="firing"}')

    await eventually(all_scraped)
    # An alert's threshold is dropped, since a query that names nothing real would be as silent as one that is well.
    unanswered = {panel["targets"][0]["expr"] for panel in PANELS} | {rule["expr"].rsplit(" ", 2)[0] for rule in ALERTS}
    for _ in range(10):
        learner = await people()
        await learner.submit(await learner.begin())
        await asyncio.sleep(1.1)
        if not (unanswered := {query for query in unanswered if not await values(query)}):
            break
    assert not unanswered
    await learner.post("/v1/complaints", {"text": "آزمایش هشدار"})
    await eventually(firing)
    rules = (await prometheus.get("/rules")).json()["data"]["groups"][0]["rules"]
    assert [rule["health"] for rule in rules] == ["ok"] * len(ALERTS)


async def test_metrics_are_for_staff_and_name_nobody(people, learner):
    path = "/v1/ops/services/lesson/metrics"
    await learner.begin()
    assert (await people.http.get(path)).status_code == 401
    assert (await learner.request("GET", path)).status_code == 403
    text = (await (await people("auditor")).request("GET", path)).text
    assert "pelleh_events_total" in text
    assert learner.id not in text


async def test_a_replicas_probes_notice_that_its_consumer_died(stack):
    port = free_port()
    settings = stack.installation.settings("approval", stack.addresses)
    replica = Service("approval", FEATURES, settings.model_copy(update={"probe_port": port, "wait_seconds": 20}))
    async with replica.running(), httpx.AsyncClient(base_url=f"http://{LOOPBACK}:{port}", trust_env=False) as http:
        assert [(await http.get(path)).status_code for path in ("/healthz", "/readyz")] == [200, 200]
        assert "pelleh_ready 1.0" in (await http.get("/metrics")).text
        await replica.inbox.lanes[0].subscriber.stop()
        assert [(await http.get(path)).status_code for path in ("/healthz", "/readyz")] == [503, 503]
