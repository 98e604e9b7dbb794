"""The optimum, its plan and its curve."""

import bisect
import random
from operator import attrgetter
from typing import Literal

from enigmi import _native
from enigmi._errors import Error
from enigmi._result import Drawn
from enigmi._types import File, Watcher
from enigmi.sherlock import _fields
from enigmi.sherlock._evenings import Evenings, gather
from enigmi.sherlock._fields import Explanation, GeneratedCase, Optimum, Reading


class BestPlan(_fields.BestPlan, Drawn):
    """A best plan with the fewest disguises. An evening is either covered whole or left out."""

    def breakpoints(self, evening: int | None = None) -> list[int]:
        """Where each segment of an evening ends, as `ruptures` has it: the last is the evening's length.

        So the segments are the slices from one breakpoint to the next. An evening that is left out has none.

        Args:
            evening: Its number, from 1. It is needed unless the plan has only the first.
        """
        if evening is None and self.plan and self.plan[-1].evening > 1:
            raise Error("this plan has several evenings: say which, from 1", kind="usage", field="evening")
        number = 1 if evening is None else evening
        if number < 1:
            raise Error("evenings count from 1", kind="usage", field="evening")
        first = bisect.bisect_left(self.plan, number, key=attrgetter("evening"))
        end = bisect.bisect_right(self.plan, number, key=attrgetter("evening"))
        return [stint.end for stint in self.plan[first:end]]


class WholeCurve(_fields.WholeCurve, Drawn):
    """The optimum with every budget: `curve[k]` is what k disguises match."""


def solve(
    evenings: Evenings, budget: int | None = None, *, target: int | None = None, progress: Watcher = None
) -> Optimum:
    """The most instants that the disguises can match, in time linear in the instants.

    >>> solve("JJHHJJ/JJJJJH", budget=4)
    Optimum(matched=11)

    Args:
        evenings: Strings, lists, arrays or a file, as `help(sherlock)` lists them.
        budget: The number of disguises, or segments, for all evenings together. A file states its own.
        target: Instead of a budget, use the fewest disguises that match this many instants.
    """
    return _native.run("sherlock.solve", Optimum, locals() | {"evenings": gather(evenings)})


def plan(
    evenings: Evenings, budget: int | None = None, *, target: int | None = None, progress: Watcher = None
) -> BestPlan:
    """Which disguise to wear when. It takes what `solve` does.

    >>> plan("JJHHHJ", budget=2).plan
    [Stint(evening=1, start=1, end=2, disguise='J'), Stint(evening=1, start=3, end=6, disguise='H')]
    """
    return _native.run("sherlock.plan", BestPlan, locals() | {"evenings": gather(evenings)})


def curve(
    evenings: Evenings, budget: int | None = None, *, target: int | None = None, progress: Watcher = None
) -> WholeCurve:
    """The optimum for every budget at once. A budget or a target is only marked in the picture.

    >>> curve("JJHHJJ").curve
    [0, 4, 4, 6]
    """
    return _native.run("sherlock.curve", WholeCurve, locals() | {"evenings": gather(evenings)})


def explain(evenings: Evenings, budget: int | None = None, *, target: int | None = None) -> Explanation:
    """How the optimum of up to 200 instants comes about: the textbook's tables, and the steps of the linear method."""
    return _native.run("sherlock.explain", Explanation, locals() | {"evenings": gather(evenings)})


def read(file: File, *, progress: Watcher = None) -> Reading:
    """The evenings and the budget of a file in the course's format: a line `N M T`, then N evenings of M letters."""
    return _native.run("sherlock.read", Reading, locals())


def generate(
    evenings: int,
    instants: int,
    *,
    style: Literal["random", "easy", "trap"] = "random",
    budget: int | None = None,
    letters: Literal["JH", "01"] = "JH",
    seed: int | None = None,
) -> GeneratedCase:
    """A case and its answer. `solve` takes its `input` as it is.

    Args:
        evenings: How many evenings.
        instants: The instants in each.
        style: "easy" has at most one change an evening, and "trap" defeats greedy choice and Lagrangian rounding.
        budget: Without it, one is chosen to suit the case.
        letters: What it is written in.
        seed: The same seed gives the same case. Without it, one is drawn from `random`.
    """
    seed = random.getrandbits(64) if seed is None else seed
    return _native.run("sherlock.generate", GeneratedCase, locals())
