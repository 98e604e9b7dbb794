"""A strategy: following it and writing it out."""

import functools
from typing import Literal, TypeAlias

from enigmi import _native
from enigmi._types import Path, Turns
from enigmi.mastermind import _results
from enigmi.mastermind._rules import Rules

Format: TypeAlias = Literal["json", "text", "dot", "braces", "c", "compact"]


class Strategy:
    """A guess for every position that a game can reach. It comes with a `Report`, as its `strategy`.

    It goes wherever a strategy file does. It is a player too: called with the turns so far, it gives its guess, or None
    if the game has left it.

    Attributes:
        name: What `compare` and messages call it. You may change it.
    """

    def __init__(self, handle: _native.Strategy) -> None:
        if not isinstance(handle, _native.Strategy):
            raise TypeError("a Strategy comes with a Report: to read a file, use verify(file).strategy")
        self._handle = handle
        self.name = "the strategy"

    @property
    def rules(self) -> Rules:
        """The game that it plays."""
        return Rules._of(self._handle.rules())

    def __call__(self, turns: Turns = ()) -> str | None:
        return self._handle.guess(turns)

    def export(self, format: Format = "json", *, depth: int | None = None) -> str:
        """The strategy as text.

        Args:
            format: Our own file, an outline, a graph for Graphviz, nested braces, a contest entry in C, or the guesses
                alone.
            depth: Show only so many guesses of each game, in an outline or a graph.
        """
        return _native.run("mastermind.export", _results.Exported, strategy=self, format=format, depth=depth).text

    def save(
        self, output: Path, format: Format | None = None, *, depth: int | None = None, force: bool = False
    ) -> None:
        """Writes what `export` gives to a file, whole or not at all.

        Args:
            format: Without it, C or Graphviz for a file that is named `.c`, `.dot` or `.gv`, and otherwise JSON.
            force: Replace the file even if it holds a better strategy for the same rules.
        """
        _native.run(
            "mastermind.export",
            _results.Exported,
            strategy=self,
            output=output,
            format=format,
            depth=depth,
            force=force,
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Strategy) and self._handle == other._handle

    def __hash__(self) -> int:
        return hash(self())

    def __repr__(self) -> str:
        return f"<Strategy: {self.rules}; opens with {self()}>"


class Report(_results.Report):
    """A strategy that has been replayed against every secret. Its picture is the histogram."""

    @functools.cached_property
    def strategy(self) -> Strategy:
        """The strategy itself."""
        return Strategy(vars(self)["_found"])
