"""Games on one line of coins."""

from enigmi import _native
from enigmi._result import Drawn
from enigmi._types import Watcher
from enigmi.flip import _fields
from enigmi.flip._fields import Catalogue, Explanation
from enigmi.flip._options import Rule


class LineValues(_fields.LineValues, Drawn):
    """The values along a line, and their period if one is proven."""


def values(
    rule: str | Rule, count: int | None = None, *, from_zero: bool = False, progress: Watcher = None
) -> LineValues:
    """The Sprague-Grundy value of a lone white coin at each position.

    >>> values("subtract:1,3,4").period
    Period(start=1, length=7)

    Args:
        rule: What a move may turn.
        count: How many positions. Without it, 32.
        from_zero: Whether the first position has the number 0, in the period and in the picture.
    """
    return _native.run("flip.values", LineValues, locals())


def explain(rule: str | Rule, position: int, *, from_zero: bool = False, progress: Watcher = None) -> Explanation:
    """How the value at one position follows from its moves: it is the least that none of them leaves."""
    return _native.run("flip.explain", Explanation, locals())


def rules() -> Catalogue:
    """Each named rule and one of each family, with what a move turns, and the games on a board that have a name."""
    return _native.run("flip.rules", Catalogue, {})
