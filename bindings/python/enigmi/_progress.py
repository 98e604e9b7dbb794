"""How long work tells how far it has come."""

import sys
import time
from collections.abc import Callable
from typing import NamedTuple

QUIET_SECONDS = 1.0
"""Unless it was asked for, the line appears only after this."""


class Progress(NamedTuple):
    """How far some work has come.

    Attributes:
        label: Its stage, such as "Counting" or "Best total 5625".
        fraction: How much of that stage is done, from 0 to 1.
    """

    label: str
    fraction: float


class Reporter:
    """Passes the progress of one call to the caller's function, or keeps a line on standard error up to date."""

    def __init__(self, progress: bool | Callable[[Progress], object] | None) -> None:
        self._progress = progress
        self._start = time.monotonic()
        self._width = 0

    def show(self, label: str, fraction: float) -> None:
        if callable(self._progress):
            self._progress(Progress(label, fraction))
        elif self._wants_line():
            self._write(f"{label}: {fraction:.0%}")

    def close(self) -> None:
        if self._width:
            self._write("")
            print(end="\r", file=sys.stderr, flush=True)

    def _wants_line(self) -> bool:
        if self._progress is not None:
            return bool(self._progress)
        is_watched = "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())
        return is_watched and time.monotonic() - self._start >= QUIET_SECONDS

    def _write(self, line: str) -> None:
        print("\r" + line.ljust(self._width), end="", file=sys.stderr, flush=True)
        self._width = len(line)
