"""What all results have in common."""

import dataclasses
import functools
import reprlib
from collections.abc import Callable
from typing import Any, Self, TypeVar, dataclass_transform

from enigmi import _native
from enigmi._decoding import decoded
from enigmi._errors import Error

_Class = TypeVar("_Class", bound=type)


class _Brief(reprlib.Repr):
    """A list of a million values must not flood the screen."""

    def __init__(self) -> None:
        super().__init__()
        self.maxlist = 12
        self.maxstring = 200
        self.maxother = 400
        self.maxlong = 60

    def repr_float(self, value: float, level: int) -> str:
        return repr(round(value, 4))


_BRIEF = _Brief()


@dataclass_transform(frozen_default=True, kw_only_default=True)
def result(kind: _Class) -> _Class:
    """Makes a class of a result from its fields."""
    dataclasses.dataclass(frozen=True, kw_only=True, repr=False)(kind)
    return kind


@result
class Result:
    """A frozen dataclass with the fields that `enigmi --json` prints. Every count is an `int`, however large."""

    @classmethod
    def _of(cls, document: str, picture: _native.Picture | None, handle: object) -> Self:
        """The compiled part calls this with what it has found."""
        instance: Self = decoded(cls, document)
        if picture is not None:
            vars(instance)["_picture"] = picture.draw
        if handle is not None:
            vars(instance)["_found"] = handle
        return instance

    def __repr__(self) -> str:
        values = ((field.name, getattr(self, field.name)) for field in dataclasses.fields(self))
        shown = [f"{name}={_BRIEF.repr(value)}" for name, value in values if value is not None]
        return f"{type(self).__name__}({', '.join(shown)})"


class Drawn(Result):
    """A result that draws itself in a notebook."""

    def to_svg(self) -> str:
        """Its picture, as the text of an SVG file."""
        picture: Callable[[], str] | None = vars(self).get("_picture")
        if picture is None:
            raise Error("this copy of a result has no picture", kind="too-large")
        return picture()

    def _repr_svg_(self) -> str | None:
        try:
            return self.to_svg()
        except Error:
            # It is too large, so the notebook shows its `repr`.
            return None

    def __getstate__(self) -> dict[str, Any]:
        # What the picture is drawn from stays in Rust, so a copy gets it ready made.
        svg = self._repr_svg_()
        picture = None if svg is None else functools.partial(str, svg)
        return vars(self) | {"_picture": picture}
