"""Everything about the images and manifests that can be checked without a container engine."""

import asyncio
import os
import re
import shutil
import sys
import sysconfig
from pathlib import Path
from zipfile import ZipFile

import httpx
import kubernetes_validate
import nats
import pytest
import yaml
from hatchling.builders.wheel import WheelBuilder
from pydantic_settings import BaseSettings

from pelleh.launcher import binaries, servers
from pelleh.launcher.installation import LOOPBACK, Installation, free_port
from pelleh.launcher.processes import Supervisor
from pelleh.serving import features_of
from pelleh_shared.bus.topology import STREAM
from pelleh_shared.messages import SERVICES
from tests.support.command import pelleh
from tests.support.people import PROFILE, Person
from tests.support.stack import eventually

ROOT = Path(__file__).parents[2]
DEPLOY = ROOT / "deploy"


@pytest.fixture(scope="module")
def images(tmp_path_factory):
    """For each service, the package that results from the Dockerfile's COPY lines."""
    copies = re.findall(r"^COPY (?!--from)(.+) \S+$", (DEPLOY / "Dockerfile").read_text(), re.MULTILINE)
    folder = tmp_path_factory.mktemp("images")
    for service in SERVICES:
        source = folder / f"{service}-source"
        source.mkdir()
        for name in " ".join(copies).replace("${SERVICE}", service).split():
            (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / name)
        with ZipFile(next(WheelBuilder(str(source)).build(versions=["standard"]))) as wheel:
            wheel.extractall(folder / service)
    return folder


def variables(path):
    return dict(line.split("=", 1) for line in path.read_text().splitlines())


def test_only_gradings_image_holds_the_bank(images):
    for service in SERVICES:
        packages = {path.parent.name for path in (images / service).glob("*/__init__.py")}
        assert packages == {"pelleh", "pelleh_shared", f"pelleh_{service}"}
        assert any((images / service).glob("*/bank/questions/*/*.yaml")) == (service == "grading")


async def test_the_images_run_a_cycle_on_provisioned_servers_and_outlive_a_lost_stream(images, tmp_path):
    secrets, nats_port, port, host = tmp_path / "secrets", free_port(), free_port(), Installation(tmp_path / "host")

    def inside(image, env_file, *arguments):
        """-S leaves out the editable install, and with it every package that the image lacks."""
        path = {"PYTHONPATH": f"{images / image}:{sysconfig.get_path('purelib')}", "PELLEH_PORT": str(port)}
        return [sys.executable, "-S", "-m", "pelleh", *arguments], variables(secrets / f"{env_file}.env") | path

    async def output(argv, env):
        process = await asyncio.create_subprocess_exec(*argv, env=os.environ | env, stdout=asyncio.subprocess.PIPE)
        printed = (await process.communicate())[0].decode().strip()
        assert process.returncode == 0
        return printed

    with host.locked():
        async with Supervisor(host.logs) as supervisor:
            mongo_url = await servers._run_mongo(host, supervisor)
            await pelleh(
                "credentials", secrets, "--mongo-url", mongo_url, "--nats-url", f"nats://{LOOPBACK}:{nats_port}"
            )
            options = ["--jetstream", "--store_dir", tmp_path / "js", "--addr", LOOPBACK, "--port", str(nats_port)]
            await supervisor.start("nats", [binaries.nats_server(), "--config", secrets / "nats.conf", *options])
            await output(*inside("audit", "provision", "provision"))
            await supervisor.start("keeper", *inside("audit", "keeper", "provision", "--keep"))
            for service in SERVICES:
                await supervisor.start(service, *inside(service, service, "serve", service))
            token = await output(*inside("gateway", "gateway", "token", "sara"))
            transport = httpx.AsyncHTTPTransport(retries=8)
            async with httpx.AsyncClient(base_url=f"http://{LOOPBACK}:{port}", transport=transport, timeout=30) as http:

                async def ready():
                    return (await http.get("/readyz")).is_success

                async def served():
                    answer = (await sara.send("start_lesson", **PROFILE)).json()
                    if "approval" in answer:
                        await sara.send("approve", approval_id=answer["approval"]["approval_id"], approved=True)
                    return "lesson" in answer

                await eventually(ready)
                admin = await nats.connect(variables(secrets / "keeper.env")[servers.NATS_URL])
                await admin.jetstream().delete_stream(STREAM)
                await admin.close()
                await eventually(ready)
                sara = Person(http, "sara", token)
                await eventually(served)


async def test_compose_and_kustomize_name_only_files_that_exist(tmp_path):
    deploy = shutil.copytree(DEPLOY, tmp_path / "deploy", ignore=shutil.ignore_patterns("pelleh", "secrets"))
    await pelleh("credentials", deploy / "compose/secrets")
    shutil.copytree(deploy / "compose/secrets", deploy / "kubernetes/secrets")
    services = yaml.safe_load((deploy / "compose/compose.yaml").read_text())["services"].values()
    mounted = [mount.split(":")[0] for one in services for mount in one.get("volumes", ()) if mount.startswith(".")]
    named = [deploy / "compose" / name for name in mounted + [one["env_file"] for one in services if "env_file" in one]]
    kustomization = yaml.safe_load((deploy / "kubernetes/kustomization.yaml").read_text())
    listed = kustomization["resources"] + [secret["envs"][0] for secret in kustomization["secretGenerator"]]
    assert [path for path in named + [deploy / "kubernetes" / name for name in listed] if not path.is_file()] == []


def test_the_manifests_fit_the_kubernetes_schema():
    for name in yaml.safe_load((DEPLOY / "kubernetes/kustomization.yaml").read_text())["resources"]:
        for manifest in yaml.safe_load_all((DEPLOY / "kubernetes" / name).read_text()):
            kubernetes_validate.validate(manifest, "1.32", strict=True)


def test_every_setting_is_documented():
    for service in SERVICES:
        features_of(service)
    ours = [kind for kind in BaseSettings.__subclasses__() if kind.__module__.startswith("pelleh")]
    names = [f"{kind.model_config['env_prefix']}{field}".upper() for kind in ours for field in kind.model_fields]
    assert "PELLEH_PORT" in names
    assert [name for name in names if f"`{name}`" not in (ROOT / "docs/deployment.md").read_text()] == []
