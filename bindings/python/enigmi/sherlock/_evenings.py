"""Pouring strings, lists and arrays into the solver's list of evenings.

Arrays are read through the buffer protocol, so NumPy is never imported. They are copied a block at a time: that suits
every layout, takes no memory to speak of, and lets Ctrl-C in.
"""

import contextlib
import functools
import os
import re
import struct
from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from pathlib import Path
from typing import Any, Protocol, TypeAlias

from enigmi import _native
from enigmi._errors import Error, Place
from enigmi._types import File


class Array(Protocol):
    """Anything that NumPy can take for an array."""

    def __array__(self) -> Any: ...


Evening: TypeAlias = str | Iterable[float] | Iterable[str] | Array
Evenings: TypeAlias = Evening | Iterable[Evening] | File
Bits: TypeAlias = tuple[bytes, bytes, bytes]

BLOCK_BYTES = 1 << 18
"""A block stays in the processor's cache."""
ROWS_IN_A_BLOCK = 64
"""Where the columns lie together in memory, fewer rows would fetch each line of the cache again and again."""
LARGEST_BLOCK_BYTES = 1 << 26
LISTS = (list, tuple)
TEXT_OR_LISTS = (str, list, tuple)
BYTES = (bytes, bytearray)
BYTE_BITS = (b"\0", b"\0", b"\1")
NO_INSTANT = 2
INSTANTS: dict[object, int] = {0: 0, 1: 1, "0": 0, "1": 1, "J": 0, "H": 1, "j": 0, "h": 1}
BARE_ROW = re.compile(r"\s*([JHjh, /]+|[01/]+)\s*\n")
"""A first line that is no `N M T`."""
FILE_NAME = re.compile(r".+\.\w+")


def gather(evenings: Any) -> object:
    """The evenings in the solver's own list, or a file as it is."""
    if isinstance(evenings, BYTES) and evenings[:1] > b"\1":
        evenings = bytes(evenings) if b"\n" in evenings else evenings.decode(errors="replace")
    if _is_file(evenings):
        return evenings
    if isinstance(evenings, str):
        return _gather_text(evenings)

    _refuse_column(evenings)
    items = _as_sequence(evenings)
    _refuse_lone_letters(items)
    if _lies_by_columns(items):
        # If a value is no instant, going by rows finds the first such.
        with contextlib.suppress(Error):
            return _gather_by_columns(items)
    into = _native.Evenings()
    if isinstance(items, LISTS) and (not items or _is_evening(items[0])):
        for item in items:
            _add(into, _as_sequence(item), most_dimensions=1)
    else:
        _add(into, items, most_dimensions=2)
    return into


def _gather_text(text: str) -> object:
    """A line that cannot be evenings may be the name of a file."""
    into = _native.Evenings()
    stray = into.push_text(text)
    if stray is not None and (os.path.isfile(text) or FILE_NAME.fullmatch(text)):
        return Path(text)
    _refuse_stray(stray, text.__getitem__)
    return into


def _refuse_column(evenings: object) -> None:
    """Other libraries take a column for one signal, and here each row is an evening."""
    match getattr(evenings, "shape", None):
        case (rows, 1) if rows > 1:
            cause = f"an array of the shape ({rows}, 1) could be one evening, or {rows} evenings of one instant"
            remedy = "give numpy.ravel(array) for one evening, or numpy.asarray(array).tolist() for many"
            raise _ambiguous(cause, remedy)


def _refuse_lone_letters(items: object) -> None:
    if isinstance(items, LISTS) and len(items) > 1 and all(isinstance(item, str) and len(item) == 1 for item in items):
        cause = f"{len(items)} single letters could be one evening, or {len(items)} evenings of one instant"
        raise _ambiguous(cause, 'give "".join(letters) for one evening, or "/".join(letters) for many')


def _ambiguous(cause: str, remedy: str) -> Error:
    return Error(f"{cause}\nhelp: {remedy}", cause=cause, help=remedy, field="evenings")


def _lies_by_columns(items: Any) -> bool:
    """As Fortran and pandas have it."""
    return bool(hasattr(items, "flags") and items.ndim == 2 and items.flags.fnc)


def _gather_by_columns(array: Any) -> _native.Evenings:
    """Bits are far quicker to transpose than numbers."""
    into = _native.Evenings()
    _add_array(into, array.T, most_dimensions=2)
    into.transpose()
    return into


def _is_file(evenings: object) -> bool:
    if isinstance(evenings, list):
        return False
    if isinstance(evenings, str):
        return "\n" in evenings and not BARE_ROW.match(evenings)
    if isinstance(evenings, bytes):
        return evenings[:1] > b"\1"
    return hasattr(evenings, "__fspath__") or hasattr(evenings, "read")


def _is_evening(item: object) -> bool:
    return isinstance(item, TEXT_OR_LISTS) or (isinstance(item, Iterable) and getattr(item, "ndim", 1) > 0)


def _as_sequence(given: Any) -> Any:
    """A string, a list, a tuple, or an array of a type that `_bits` knows."""
    if isinstance(given, TEXT_OR_LISTS):
        return given
    if hasattr(given, "recordmask"):
        # A masked value is no instant, whatever lies under it.
        return given.tolist()
    array = given.__array__() if hasattr(given, "__array__") else given
    try:
        view = memoryview(array)
    except (TypeError, ValueError):
        view = None
    if view is not None and view.ndim > 0 and _bits(view.format, view.itemsize):
        return array if hasattr(array, "__array__") else view
    if not _is_evening(array) or isinstance(array, Mapping | Set):
        raise TypeError(f"an evening must be a string, a list or an array, not {type(given).__name__}")
    return array.tolist() if hasattr(array, "tolist") else list(array)


@functools.cache
def _bits(code: str, width: int) -> Bits | None:
    """How a type of number writes 0, -0 and 1."""
    try:
        zero = struct.pack(code, 0)
        minus_zero = struct.pack(code, -0.0) if code[-1] in "efd" else zero
        return (zero, minus_zero, struct.pack(code, 1)) if len(zero) == width else None
    except struct.error:
        return None


def _add(into: _native.Evenings, items: Any, most_dimensions: int) -> None:
    if isinstance(items, str):
        _refuse_stray(into.push_text(items), items.__getitem__)
    elif not isinstance(items, LISTS):
        _add_array(into, items, most_dimensions)
    elif items:
        _refuse_stray(into.push_numbers(_as_bytes(items), BYTE_BITS, len(items)), items.__getitem__)
    else:
        into.push_text("")


def _as_bytes(items: Iterable[Any]) -> bytes:
    try:
        return bytes(items)
    except (TypeError, ValueError):
        return bytes(INSTANTS.get(item, NO_INSTANT) if item.__hash__ else NO_INSTANT for item in items)


def _add_array(into: _native.Evenings, array: Any, most_dimensions: int) -> None:
    view = memoryview(array)
    shape = view.shape or ()
    if len(shape) > most_dimensions:
        cause = f"an array of the shape {shape} has too many dimensions: an evening has one, and evenings have two"
        raise Error(cause, field="evenings")
    rows = shape[0] if len(shape) == 2 else 1
    length = shape[-1]
    if length == 0 and rows > 0:
        into.push_text("/" * (rows - 1))
    if view.nbytes == 0:
        return

    bits = _bits(view.format, view.itemsize) or BYTE_BITS
    for block in _blocks(array, view):
        number_at = functools.partial(_number_at, view.format, block)
        _refuse_stray(into.push_numbers(block, bits, length), number_at)


def _blocks(array: Any, view: memoryview) -> Iterator[bytes]:
    """All the numbers, row after row."""
    if view.c_contiguous:
        flat = view.cast("B")
        for start in range(0, len(flat), BLOCK_BYTES):
            yield flat[start : start + BLOCK_BYTES].tobytes()
        return
    row_bytes = view.nbytes // len(view)
    rows = max(BLOCK_BYTES // row_bytes, min(ROWS_IN_A_BLOCK, LARGEST_BLOCK_BYTES // row_bytes), 1)
    for start in range(0, len(view), rows):
        yield array[start : start + rows].tobytes()


def _number_at(code: str, block: bytes, index: int) -> object:
    return struct.unpack_from(code, block, index * struct.calcsize(code))[0]


def _refuse_stray(stray: tuple[int, int, int, str] | None, item_at: Callable[[int], object]) -> None:
    if stray is None:
        return
    evening, instant, index, letters = stray
    cause = f"{item_at(index)!r} is neither {letters[0]} nor {letters[1]}"
    message = f"evening {evening}, instant {instant}: {cause}"
    raise Error(message, cause=cause, place=Place("the evenings", evening, instant), field="evenings")
