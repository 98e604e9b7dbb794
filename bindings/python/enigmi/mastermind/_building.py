"""Building strategies, proving them optimal, and checking such a proof."""

from collections.abc import Iterable
from datetime import timedelta
from typing import Literal, TypeAlias, Unpack

from enigmi import _native
from enigmi._result import Drawn
from enigmi._types import File, Path, Watcher
from enigmi.mastermind import _fields
from enigmi.mastermind._fields import Checked, Forecast, Openings
from enigmi.mastermind._rules import Code, RuleOptions
from enigmi.mastermind._strategy import Report, Strategy

Method: TypeAlias = Literal["first", "knuth", "most-parts", "expected-size", "entropy", "search", "optimal"]
Time: TypeAlias = float | timedelta | str

USUAL_METHODS: tuple[Method, ...] = ("first", "knuth", "most-parts", "expected-size", "entropy", "search")


class Comparison(_fields.Comparison, Drawn):
    """Strategies for one game. Its picture has their histograms side by side."""


def build(
    strategy: Method = "entropy",
    *,
    objective: Literal["total", "worst"] = "total",
    opening: Code | None = None,
    consistent: bool = False,
    max_guesses: int | None = None,
    time: Time | None = None,
    work: int | None = None,
    memory: int | str | None = None,
    start_from: Strategy | File | None = None,
    output: Path | None = None,
    certificate: Path | None = None,
    force: bool = False,
    state: Path | None = None,
    part: tuple[int, int] | str | None = None,
    parts: int | None = None,
    progress: Watcher = None,
    **options: Unpack[RuleOptions],
) -> Report:
    """Builds a strategy for every secret, and replays it.

    After Ctrl-C in a search or a proof, the files are saved, and the exception's `result` is the best so far.

    >>> report = build("knuth", pegs=4, colors=6)
    >>> report.total, report.worst, report.strategy([("1122", (1, 0))])
    (5801, 5, '1344')

    Args:
        strategy: How to choose each guess. "search" looks ahead, for a minute unless it has a time or work. "optimal"
            finds the least total and proves it. The others look one step ahead.
        objective: What "search" and "optimal" make least: the total, or the longest game and then the total.
        opening: Always open with this guess.
        consistent: Only make guesses that could be the secret.
        max_guesses: Allow no game longer than this.
        time: Stop after this long: seconds, or text such as "2h".
        work: Stop looking ahead after this much work, which is alike on every machine. Try 15, 127 or 1023.
        memory: Keep under this: bytes, or text such as "8GB".
        start_from: A strategy to continue from. Its file may also be the output.
        output: Save the strategy here. A search saves as it goes.
        certificate: With "optimal", write here the strategy and the reasons why none is better, for `check`.
        force: Replace the output or the certificate even if it holds a better one for the same rules.
        state: Keep the progress in this folder, so that the same call goes on after any stop.
        part: Do only share I of N of the work, such as (2, 8), for `merge` to join.
        parts: Only plan the proof in `state`, in so many parts.
    """
    return _native.run("mastermind.build", Report, locals())


def merge(
    parts: Iterable[Strategy | File],
    *,
    allow_missing: bool = False,
    time: Time | None = None,
    memory: int | str | None = None,
    output: Path | None = None,
    certificate: Path | None = None,
    force: bool = False,
    progress: Watcher = None,
) -> Report:
    """Joins strategies with one opening, keeping the better subtrees, or joins the parts of a proof.

    Args:
        parts: Strategies, their files, or the folders that were the `state` of `build`.
        allow_missing: Go ahead even if a part is missing.
        time: Close the gaps in a proof for this long, and then plan the rest as another round.
        force: Replace the output or the certificate even if it holds a better one for the same rules.
    """
    return _native.run("mastermind.merge", Report, locals())


def check(certificate: File, *, progress: Watcher = None) -> Checked:
    """Checks a certificate with code that the prover does not share. A false one has a `flaw`, and is no error."""
    return _native.run("mastermind.check", Checked, locals())


def compare(
    strategies: Iterable[Method | Strategy | File] = USUAL_METHODS,
    *,
    opening: Code | None = None,
    consistent: bool = False,
    time: Time | None = None,
    work: int | None = None,
    memory: int | str | None = None,
    progress: Watcher = None,
    **options: Unpack[RuleOptions],
) -> Comparison:
    """Builds or reads several strategies, and sets them side by side. The other keywords are those of `build`.

    Args:
        strategies: Names that `build` takes, strategies, or files in any notation. A "search" is brief unless it has a
            time or work.
    """
    return _native.run("mastermind.compare", Comparison, locals())


def openings(
    strategy: Method | None = None,
    *,
    top: int | None = None,
    consistent: bool = False,
    max_guesses: int | None = None,
    time: Time | None = None,
    work: int | None = None,
    memory: int | str | None = None,
    progress: Watcher = None,
    **options: Unpack[RuleOptions],
) -> Openings:
    """Ranks every kind of first guess, the best first. The other keywords are those of `build`, for each opening.

    Args:
        strategy: How to go on after each. Without it, small games are proven and others briefly searched.
        top: Try only so many kinds: those that leave the fewest secrets on average.
    """
    return _native.run("mastermind.openings", Openings, locals())


def forecast(
    *,
    opening: Code | None = None,
    consistent: bool = False,
    max_guesses: int | None = None,
    time: Time | None = None,
    work: int | None = None,
    memory: int | str | None = None,
    start_from: Strategy | File | None = None,
    progress: Watcher = None,
    **options: Unpack[RuleOptions],
) -> Forecast:
    """How long a proof would take on one core, from samples timed by the clock. The keywords are those of `build`.

    Args:
        time: How long to take samples. Without it, a minute.
    """
    return _native.run("mastermind.forecast", Forecast, locals())
