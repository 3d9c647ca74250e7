"""The `pelleh` command, run as a user runs it."""

import asyncio
import sys
from asyncio.subprocess import PIPE
from dataclasses import dataclass


@dataclass
class Ran:
    code: int
    out: str
    err: str


async def pelleh(*arguments):
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "pelleh", *map(str, arguments), stdout=PIPE, stderr=PIPE
    )
    out, err = await process.communicate()
    return Ran(process.returncode, out.decode(), err.decode())
