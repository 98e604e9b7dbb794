"""A rule of your own."""

from collections.abc import Callable, Iterable

from enigmi import _native


class Rule:
    """A rule for one line whose moves a function lists. It goes wherever the name of a rule does.

    >>> from enigmi import flip
    >>> divisors = Rule("divisors", 100, lambda last: [[]] + [[coin] for coin in range(1, last) if last % coin == 0])
    >>> flip.values(divisors, 8).values
    [1, 2, 2, 3, 2, 3, 2, 4]

    Args:
        name: What results call it.
        longest: The longest line that it is needed for.
        moves_at: Takes the position of the white coin, from 1, and gives for each of its moves the earlier coins that
            are turned with it. It is called now, once for each position. All moves together may have 20 million coins.
    """

    def __init__(self, name: str, longest: int, moves_at: Callable[[int], Iterable[Iterable[int]]]) -> None:
        self._handle = _native.OwnRule(name, longest, moves_at)
        self._given = (name, longest, moves_at)

    def __repr__(self) -> str:
        name, longest, _ = self._given
        return f"<Rule: {name}, up to {longest}>"

    def __reduce__(self) -> tuple[type["Rule"], tuple[object, ...]]:
        return Rule, self._given
