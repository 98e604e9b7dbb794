"""What the functions of all three puzzles take."""

import os
from collections.abc import Callable
from typing import IO, TypeAlias

from enigmi._progress import Progress

Path: TypeAlias = str | os.PathLike[str]

File: TypeAlias = Path | bytes | IO[str] | IO[bytes]
"""A path, an open file, or a file's contents: bytes, or a string with a line end in it."""

Watcher: TypeAlias = bool | Callable[[Progress], object] | None
"""Whether to show the progress of long work on standard error, or a function to call with it."""
