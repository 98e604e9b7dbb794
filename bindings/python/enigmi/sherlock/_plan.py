"""A plan, with its breakpoints."""

import bisect
from operator import attrgetter

from enigmi._errors import Error
from enigmi.sherlock import _results


class BestPlan(_results.BestPlan):
    """A best plan with the fewest disguises. An evening is either covered whole or left out."""

    def breakpoints(self, evening: int | None = None) -> list[int]:
        """Where each segment of an evening ends, as `ruptures` has it: the last is the evening's length.

        So the segments are the slices from one breakpoint to the next. An evening that is left out has none.

        Args:
            evening: Its number, from 1. It is needed unless the plan has only the first.
        """
        if evening is None and self.plan and self.plan[-1].evening > 1:
            cause = "this plan has several evenings: give the number of one, as in breakpoints(1)"
            raise Error(cause, kind="usage", field="evening")
        number = 1 if evening is None else evening
        if number < 1:
            raise Error("evenings count from 1", kind="usage", field="evening")
        first = bisect.bisect_left(self.plan, number, key=attrgetter("evening"))
        end = bisect.bisect_right(self.plan, number, key=attrgetter("evening"))
        return [stint.end for stint in self.plan[first:end]]
