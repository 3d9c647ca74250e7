"""Runs one model at a time off the event loop, so that speech never takes the whole machine from lessons."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from threading import BoundedSemaphore
from typing import TypeVar

from pelleh_shared.speech.wording import BUSY

MAX_WAITING = 12

T = TypeVar("T")

_thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="speech")
_places = BoundedSemaphore(MAX_WAITING)


async def in_turn(work: Callable[[], T]) -> T:
    if not _places.acquire(blocking=False):
        raise BUSY()
    job = _thread.submit(work)
    job.add_done_callback(lambda _: _places.release())
    return await asyncio.wrap_future(job)
