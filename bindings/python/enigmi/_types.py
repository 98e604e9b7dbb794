"""What the functions take."""

import os
from collections.abc import Callable, Iterable, Sequence
from datetime import timedelta
from typing import IO, TypeAlias

from enigmi._progress import Progress

Path: TypeAlias = str | os.PathLike[str]

File: TypeAlias = Path | bytes | IO[str] | IO[bytes]
"""A path, an open file, or a file's contents: bytes, or a string with a line end in it."""

Watcher: TypeAlias = bool | Callable[[Progress], object] | None
"""Whether to show the progress of long work on standard error, or a function to call with it."""

Time: TypeAlias = float | timedelta | str
"""Seconds, or text such as "2h"."""

Code: TypeAlias = str | Sequence[str] | Sequence[int]
"""Such as "1122", or a colour for each peg."""

Reply: TypeAlias = tuple[int, int] | int | str
"""The black and the white pegs; under the replies "black" the black alone; under "slots" marks such as "GYBBB"."""

Turns: TypeAlias = str | Iterable[str | tuple[Code, Reply] | tuple[Code, int, int]]
"""Each guess with its reply: as a pair, or as text in any notation that the terminal takes, such as "1122=1-0"."""
