"""Advice at a board, and the solver's own games."""

import random
from collections.abc import Iterable
from typing import Unpack

from enigmi import _native
from enigmi._result import Drawn
from enigmi._types import File, Watcher
from enigmi.mastermind import _fields
from enigmi.mastermind._building import Method
from enigmi.mastermind._fields import Review, Secrets
from enigmi.mastermind._rules import Code, RuleOptions, Turns
from enigmi.mastermind._strategy import Strategy


class Outlook(_fields.Outlook, Drawn):
    """A game that is open, won or contradictory. Its picture is the board."""


class Contest(_fields.Contest, Drawn):
    """The games of a contest. Its picture is the histogram."""


def advise(
    turns: Turns | File = (),
    *,
    all_codes: bool = False,
    strategy: Strategy | File | None = None,
    progress: Watcher = None,
    **options: Unpack[RuleOptions],
) -> Outlook:
    """The best next guess, and why. If no secret fits the turns, there is none, and `conflict` says how to mend them.

    >>> advise(["red red blue blue, 2 black 2 white", "RBRB=0-4"], rules="classic").guess
    'BRBR'

    Args:
        turns: Each guess so far with its reply, or a file of them.
        all_codes: List all the codes left, and not only the lowest twelve.
        strategy: Follow this, and its rules, for as long as the game has kept to it.
    """
    return _native.run("mastermind.advise", Outlook, locals())


def review(turns: Turns, *, progress: Watcher = None, **options: Unpack[RuleOptions]) -> Review:
    """Each guess of a game beside the one that the solver would have played."""
    return _native.run("mastermind.review", Review, locals())


def contest(
    secrets: File | Iterable[Code],
    *,
    strategy: Method | Strategy | File | None = None,
    opening: Code | None = None,
    consistent: bool = False,
    pad_zeros: bool = False,
    progress: Watcher = None,
    **options: Unpack[RuleOptions],
) -> Contest:
    """The solver finds each secret. `total` does the same for a player of your own.

    Args:
        secrets: A list of codes, or a file with one to a line.
        strategy: A name that `build` takes, a strategy, or its file. Without it, the built-in one or a brief search.
        pad_zeros: Give short secrets back the leading zeros that a spreadsheet dropped.
    """
    return _native.run("mastermind.contest", Contest, locals())


def generate(count: int = 100, *, seed: int | None = None, **options: Unpack[RuleOptions]) -> list[str]:
    """Random secrets, which may repeat.

    Args:
        seed: The same seed gives the same secrets, as in the terminal. Without it, one is drawn from `random`.
    """
    seed = random.getrandbits(64) if seed is None else seed
    return _native.run("mastermind.generate", Secrets, locals()).secrets
