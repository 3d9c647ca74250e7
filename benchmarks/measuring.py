"""What the benchmarks share: rounds that alternate between contenders, and a table of medians."""

import statistics
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager
from pathlib import Path

from pelleh.launcher.installation import Installation


async def side_by_side(contenders: Mapping[str, Callable[[], Awaitable[float]]], rounds: int = 5) -> dict[str, float]:
    """Each contender's median over the rounds, after one round that warms them all up."""
    figures: dict[str, list[float]] = {name: [] for name in contenders}
    for _ in range(rounds + 1):
        for name, measure in contenders.items():
            figures[name].append(await measure())
    return {name: statistics.median(measured[1:]) for name, measured in figures.items()}


async def seconds_for(work: Awaitable[object]) -> float:
    started = time.perf_counter()
    await work
    return time.perf_counter() - started


def report(title: str, figures: Mapping[str, float], unit: str, *, best: Callable[..., float] = max) -> None:
    """The ratio is Pelleh's figure over the best of the others'."""
    others = best(figure for name, figure in figures.items() if name != "Pelleh")
    shown = ", ".join(f"{name} {figure:,.{0 if figure >= 100 else 1}f}" for name, figure in figures.items())
    print(f"{title} ({unit}): {shown}; ratio {figures['Pelleh'] / others:.2f}", flush=True)


@asynccontextmanager
async def scratch_installation() -> AsyncIterator[Installation]:
    with tempfile.TemporaryDirectory(prefix="pelleh-bench-") as folder:
        yield Installation(Path(folder))
