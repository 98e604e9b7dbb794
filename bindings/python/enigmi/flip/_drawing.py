"""From a board in Python's values to the drawing that a file would have."""

import os
import warnings
from collections.abc import Iterable
from typing import Any

from enigmi._errors import Error, Note, Place

COINS: dict[object, str] = dict.fromkeys([0, *"0BbTt"], "B") | dict.fromkeys([1, *"1WwHh"], "W")
DRAWING_LETTERS = frozenset("WBHT01/, ")
CALLER = 4
"""Past this module and two functions of the package."""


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
        warnings.warn("each letter is taken for a row: for one row, join them into a string", Note, CALLER)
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
