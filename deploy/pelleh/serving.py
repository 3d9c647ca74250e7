"""Runs one service in this process. Only that service's package is imported."""

from importlib import import_module
from typing import cast

import uvloop

from pelleh_shared.messages import ServiceName
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.runtime.service import Service
from pelleh_shared.settings import Settings
from pelleh_shared.telemetry import start_telemetry


def features_of(name: ServiceName) -> Feature:
    return cast(Feature, import_module(f"pelleh_{name}.service").FEATURES)


def serve(name: ServiceName, settings: Settings) -> None:
    start_telemetry(name, settings.otlp_endpoint)

    async def main() -> None:
        service = Service(name, features_of(name), settings)
        await (import_module("pelleh_gateway.app").serve(service) if name == "gateway" else service.serve())

    uvloop.run(main())
