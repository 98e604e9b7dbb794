"""What a call raises or warns of."""

import json
import sys
import warnings
from typing import NamedTuple


class Place(NamedTuple):
    """A spot in a file, counted from 1. In evenings that are no file, the line is the evening."""

    file: str
    line: int
    column: int


class Error(ValueError):
    """Input that makes no sense, or a request that cannot be met.

    Attributes:
        kind: "usage", "bad-input", "too-large", "impossible", "unsettled", "conflict", "check-failed" or "interrupted".
        cause: What went wrong, without its place or its help.
        place: Where, if it is in a file or in an array.
        field: The argument at fault.
        help: What may mend it.
        failed_secret: The lowest secret that a strategy or a player does not find.
    """

    __module__ = "enigmi"

    def __init__(
        self,
        message: str,
        *,
        kind: str = "bad-input",
        cause: str = "",
        place: Place | None = None,
        field: str | None = None,
        help: str | None = None,
        failed_secret: str | None = None,
    ) -> None:
        super().__init__(message)
        self.kind = kind
        self.cause = cause or message
        self.place = place
        self.field = field
        self.help = help
        self.failed_secret = failed_secret


class Note(UserWarning):
    """Something that is no error, but was skipped or assumed."""

    __module__ = "enigmi"


def warn(note: str) -> None:
    """Warns of a note, in the name of the nearest caller outside the package."""
    level = 1
    while sys._getframe(level - 1).f_globals.get("__name__", "").startswith("enigmi."):
        level += 1
    warnings.warn(note, Note, level)


def from_document(text: str) -> Exception:
    """The exception for an error of the solvers."""
    details = json.loads(text)
    message = details.pop("error")
    if details["kind"] == "system":
        return OSError(message)
    if details["place"]:
        details["place"] = Place(**details["place"])
    return Error(message, **details)


def attach(stop: BaseException, result: object) -> None:
    """Leaves what interrupted work had found with the exception that stopped it."""
    vars(stop)["result"] = result
    stop.add_note("What was found is this exception's `result`: at a prompt, sys.last_value.result")
