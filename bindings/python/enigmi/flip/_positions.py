"""From a board in Python's values to the drawing that a file would have."""

import functools
import os
from collections.abc import Callable, Iterable
from typing import Any, TypeAlias, TypeVar, cast

from enigmi._errors import Error, Place, warn
from enigmi._types import File
from enigmi.flip._results import AfterMove, Turned

Board: TypeAlias = File | Iterable[str] | Iterable[Iterable[float]] | AfterMove
Function = TypeVar("Function", bound=Callable[..., object])

GAME = {"across", "down", "product", "game"}
LAYOUT = {"origin", "from_zero"}
COINS: dict[object, str] = dict.fromkeys([0, *"0BbTt"], "B") | dict.fromkeys([1, *"1WwHh"], "W")
DRAWING_LETTERS = frozenset("WBHT01/, ")


def on_position(function: Function) -> Function:
    """Lets a function take any `Board`. What `play` gave keeps its game and its numbering, unless others are given."""

    @functools.wraps(function)
    def call(board: Board, *others: object, **keywords: object) -> object:
        if isinstance(board, AfterMove):
            kept = LAYOUT if keywords.keys() & GAME else LAYOUT | GAME
            keywords = {name: value for name, value in vars(board)["_keywords"].items() if name in kept} | keywords
            board = "\n".join(board.cells) + "\n"
        found = function(as_file(board), *map(_spelt, others), **{name: _spelt(it) for name, it in keywords.items()})
        if isinstance(found, AfterMove):
            vars(found)["_keywords"] = {name: keywords[name] for name in keywords.keys() & (LAYOUT | GAME)}
        return found

    return cast(Function, call)


def _spelt(value: object) -> object:
    """A move as it would be typed, and anything else as it is."""
    if not isinstance(value, Turned):
        return value
    return " ".join(",".join(f"{first}-{last}" for first, last in spans) for spans in (value.columns, value.rows))


def as_file(board: Any) -> object:
    """The text of a drawing, or a file as it is."""
    if isinstance(board, str) and set(board.upper()) <= DRAWING_LETTERS:
        return board.replace("/", "\n") + "\n"
    if isinstance(board, str | bytes | os.PathLike) or hasattr(board, "read"):
        return board
    if hasattr(board, "recordmask"):
        # A masked value is no coin, whatever lies under it.
        board = board.tolist()
    elif hasattr(board, "__array__"):
        board = board.__array__().tolist()
    if not isinstance(board, Iterable):
        raise TypeError(f"board must be rows or a file, not {type(board).__name__}")

    rows = list(board)
    if len(rows) > 1 and all(isinstance(row, str) and len(row) == 1 for row in rows):
        warn("each letter is taken for a row: for one row, join them into a string")
    if not any(isinstance(row, Iterable) for row in rows):
        rows = [rows]
    return "".join(_drawn(row, line) + "\n" for line, row in enumerate(rows, 1))


def _drawn(row: Any, line: int) -> str:
    if isinstance(row, str):
        return row
    if not isinstance(row, Iterable):
        raise Error(f"{row!r} is no row of coins", field="board")
    return "".join(_letter(coin, line, column) for column, coin in enumerate(row, 1))


def _letter(coin: object, line: int, column: int) -> str:
    try:
        return COINS[coin]
    except (KeyError, TypeError):
        cause = f"{coin!r} is neither 0 nor 1"
        place = Place("the board", line, column)
        message = f"the board, line {line}, column {column}: {cause}"
        raise Error(message, cause=cause, place=place, field="board") from None
