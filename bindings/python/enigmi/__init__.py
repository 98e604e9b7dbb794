"""Exact solvers for Mastermind, Sherlock's disguises and coin-turning games.

>>> from enigmi import flip, mastermind, sherlock
>>> mastermind.score("84542", "47236")
(0, 2)
>>> sherlock.solve(["JJHHJJ", "JJJJJH"], budget=4).matched
11
>>> flip.count(100)
31395

Bad input raises `Error`, which is a `ValueError`. What was skipped or assumed is told by a `Note` warning.

Long work lets other threads run, and stops on Ctrl-C. Its `progress` may be True for a line on standard error, False
for silence, or a function that takes a `Progress`. Without it, the line is shown in a terminal or a notebook.
"""

import importlib
from typing import TYPE_CHECKING

from enigmi import _native
from enigmi._errors import Error, Note, Place
from enigmi._progress import Progress

__all__ = ["Error", "Note", "Place", "Progress", "flip", "mastermind", "set_threads", "sherlock"]
__version__: str = _native.VERSION

if TYPE_CHECKING:
    from enigmi import flip, mastermind, sherlock
else:

    def __getattr__(name: str) -> object:
        # The puzzles are imported on demand, so that the command starts without them.
        if name in __all__:
            return importlib.import_module(f"enigmi.{name}")
        raise AttributeError(f"module 'enigmi' has no attribute {name!r}")


def set_threads(threads: int | None) -> None:
    """Has each later call work on so many threads, or with None on one for each core."""
    _native.set_threads(threads)
