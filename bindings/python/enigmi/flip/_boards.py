"""Two functions that give the results of others in a handier form."""

from typing import Literal, TypedDict, Unpack

from enigmi._types import Watcher
from enigmi.flip._functions import _counts, moves
from enigmi.flip._results import Turned
from enigmi.flip._rule import Rule


class GameOptions(TypedDict, total=False):
    """The keywords of `count` that choose a game on a board."""

    across: str | Rule
    down: str | Rule
    product: Literal["tartan", "acrostic"]
    game: Literal["flipping", "rugs", "turning-corners", "acrostic-twins"]


class BoardOptions(GameOptions, total=False):
    """Those, and the keywords of `moves` that number the coins."""

    origin: Literal["bottom-left", "top-left", "bottom-right", "top-right"]
    from_zero: bool


def counts(
    first: int, last: int, *, height: int | None = None, progress: Watcher = None, **options: Unpack[GameOptions]
) -> dict[int, int]:
    """`count` for each size from the first to the last, far faster than one at a time.

    >>> counts(1, 5)
    {1: 1, 2: 0, 3: 12, 4: 0, 5: 8}
    """
    boards = _counts(first, last, height=height, progress=progress, **options)
    return {board.size: board.winning_moves for board in boards}


def random_move(
    size: float,
    height: float | None = None,
    *,
    seed: int | None = None,
    progress: Watcher = None,
    **options: Unpack[BoardOptions],
) -> Turned | None:
    """One winning first move on an all-white board, each as likely as any other, or None if none wins."""
    found = moves(size, height, limit=None, random=True, seed=seed, progress=progress, **options)
    return next(iter(found.moves), None)
