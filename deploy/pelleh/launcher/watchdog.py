"""Outlives the launcher just long enough to stop its children.

It reads `+pid` and `-pid` lines, each naming a process group that began or ended. Its input closes when the
launcher is gone, however that came about. It runs as a plain script and imports only the standard library.
"""

import os
import signal
import sys
import time

_GRACE_SECONDS = 5


def signal_group(group: int, number: int) -> bool:
    """Whether the group was still there."""
    try:
        os.killpg(group, number)
    except (ProcessLookupError, PermissionError):
        return False
    return True


def _watch() -> None:
    groups: set[int] = set()
    for line in sys.stdin:
        (groups.add if line.startswith("+") else groups.discard)(int(line[1:]))
    groups = {group for group in groups if signal_group(group, signal.SIGTERM)}
    deadline = time.monotonic() + _GRACE_SECONDS
    while groups and time.monotonic() < deadline:
        time.sleep(0.05)
        groups = {group for group in groups if signal_group(group, 0)}
    for group in groups:
        signal_group(group, signal.SIGKILL)


if __name__ == "__main__":
    _watch()
