"""Games on a board."""

import random
from collections.abc import Iterable
from typing import TypeAlias, Unpack

from enigmi import _native
from enigmi._result import Drawn
from enigmi._types import File, Watcher
from enigmi.flip import _fields
from enigmi.flip._drawing import as_file
from enigmi.flip._fields import BoardValues, Count, Counts, FirstMoves, Turned
from enigmi.flip._options import BoardOptions, GameOptions


class Analyzed(_fields.Analyzed, Drawn):
    """A position, solved. Its picture marks the first winning move."""


class AfterMove(_fields.AfterMove, Drawn):
    """The position that a move has left. It can be given as the next board, and remembers its game."""


Board: TypeAlias = File | Iterable[str] | Iterable[Iterable[float]] | AfterMove


def count(size: float, height: float | None = None, *, progress: Watcher = None, **options: Unpack[GameOptions]) -> int:
    """How many first moves win on an all-white board.

    >>> count(5), count(1e6)
    (8, 3996390106631)

    Args:
        size: Its width, which is a whole number.
        height: Without it, the board is square.
    """
    return _native.run("flip.count", Count, locals()).winning_moves


def counts(
    first: int, last: int, *, height: int | None = None, progress: Watcher = None, **options: Unpack[GameOptions]
) -> dict[int, int]:
    """`count` for each size from the first to the last, far faster than one at a time.

    >>> counts(1, 5)
    {1: 1, 2: 0, 3: 12, 4: 0, 5: 8}
    """
    return {board.size: board.winning_moves for board in _native.run("flip.counts", Counts, locals()).counts}


def moves(
    size: float,
    height: float | None = None,
    *,
    skip: int = 0,
    limit: int | None = 100,
    progress: Watcher = None,
    **options: Unpack[BoardOptions],
) -> FirstMoves:
    """The first moves that win on an all-white board, in a fixed order. There can be trillions.

    Args:
        skip: Begin after so many.
        limit: List at most so many, or with None all.
    """
    return _native.run("flip.moves", FirstMoves, locals())


def random_move(
    size: float,
    height: float | None = None,
    *,
    seed: int | None = None,
    progress: Watcher = None,
    **options: Unpack[BoardOptions],
) -> Turned | None:
    """One winning first move on an all-white board, each as likely as any other, or None if none wins.

    Args:
        seed: The same seed gives the same move. Without it, one is drawn from `random`.
    """
    seed = random.getrandbits(64) if seed is None else seed
    return next(iter(_native.run("flip.random_move", FirstMoves, locals()).moves), None)


def table(
    size: int, height: int | None = None, *, progress: Watcher = None, **options: Unpack[BoardOptions]
) -> BoardValues:
    """The value of a lone white coin in each cell of a board."""
    return _native.run("flip.table", BoardValues, locals())


def analyze(
    board: Board,
    *,
    limit: int | None = None,
    count: bool | None = None,
    explain: bool = False,
    progress: Watcher = None,
    **options: Unpack[BoardOptions],
) -> Analyzed:
    """Who wins any position, and how.

    >>> analyze(["BBW", "WWB"], game="rugs").moves[0]
    Turned(columns=[(1, 1)], rows=[(1, 1)])

    Args:
        board: Its rows from the top, each a string of W and B or a sequence of 1 and 0; one string, with "/" between
            the rows; or a file, which may also list white blocks.
        limit: List so many winning moves. Without it: all of 1000 or fewer, ten of more, and one if uncounted.
        count: Whether to count the winning moves. Without it, they are counted if that is quick.
        explain: Whether to give the value of each white coin.
    """
    return _native.run("flip.analyze", Analyzed, locals() | _board_and_game(board, options))


def play(
    board: Board, move: str | Turned | None = None, *, progress: Watcher = None, **options: Unpack[BoardOptions]
) -> AfterMove:
    """Makes one move, and gives the position after it.

    >>> play(["WWWW"] * 3, "1-4 3").cells
    ['BBBB', 'WWWW', 'WWWW']

    Args:
        board: As for `analyze`, or what the last `play` gave.
        move: The columns and then the rows, such as "2-5 3". Without it the solver moves, and wins if it can.
    """
    if isinstance(move, Turned):
        move = f"{_spelt(move.columns)} {_spelt(move.rows)}"
    given = _board_and_game(board, options)
    after = _native.run("flip.play", AfterMove, given | {"move": move, "progress": progress})
    vars(after)["_options"] = given["options"]
    return after


def _spelt(spans: list[tuple[int, int]]) -> str:
    return ",".join(f"{first}-{last}" for first, last in spans)


def _board_and_game(board: Board, options: BoardOptions) -> dict[str, object]:
    """What `play` gave keeps its game and its numbering, unless others are given."""
    if not isinstance(board, AfterMove):
        return {"board": as_file(board), "options": options}
    earlier: dict[str, object] = vars(board)["_options"]
    if options.keys() & GameOptions.__optional_keys__:
        earlier = {key: value for key, value in earlier.items() if key not in GameOptions.__optional_keys__}
    return {"board": "\n".join(board.cells) + "\n", "options": earlier | dict(options)}
