"""Times the installed Python package beside the Rust library and beside `ruptures`, and checks every answer.

Usage: python benches/python.py, in an environment with the package and the `bench` group of pyproject.toml.
"""

import json
import statistics
import subprocess
import tempfile
import time
import timeit
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import ruptures  # type: ignore[import-untyped]

from enigmi import flip, mastermind, sherlock

RUNS = 9
INSTANTS = 10**8
SIGNAL_LENGTH = 1000
SEGMENTS = 20


def library(*arguments: object) -> dict[str, Any]:
    """The same work in Rust alone, which benches/library.rs times."""
    command = ["cargo", "bench", "--quiet", "--bench", "library", "--", *map(str, arguments)]
    figures: dict[str, Any] = json.loads(subprocess.check_output(command, cwd=Path(__file__).parent))
    return figures


def seconds(work: Callable[[], object], calls: int = 1) -> float:
    return statistics.median(timeit.repeat(work, number=calls, repeat=RUNS)) / calls


def calls() -> None:
    rules = mastermind.Rules()
    cases: dict[str, Callable[[], object]] = {
        "mastermind.score": lambda: mastermind.score("84542", "47236"),
        "Rules.score": lambda: rules.score("84542", "47236"),
        "sherlock.solve": lambda: sherlock.solve(["JJHHJJ", "JJJJJH"], budget=4),
        "flip.nim_product": lambda: flip.nim_product(2**63 + 5, 2**40 + 7),
        "flip.count": lambda: flip.count(100),
        "flip.count, on threads": lambda: flip.count(1000),
    }
    in_rust = library("calls")
    for name, call in cases.items():
        ours, solver = seconds(call, 2000) * 1e6, in_rust[name] * 1e6
        print(f"{name:22} {ours:7.2f} us, in Rust {solver:7.2f} us, beyond that {ours - solver:6.2f} us")


def array(name: str, rows: Any) -> None:
    budget = INSTANTS // 10
    with tempfile.NamedTemporaryFile() as file:
        rows.tofile(file.name)
        in_rust = library("solve", file.name, rows.itemsize, rows.shape[1], budget)
    assert sherlock.solve(rows, budget).matched == in_rust["matched"]
    ours = seconds(lambda: sherlock.solve(rows, budget))
    print(f"{rows.shape!s:15} {name:17} {ours:.3f} s", end="")
    for start in ("from_numbers", "from_bits"):
        print(f", Rust {start} {in_rust[start]:.3f} s, ratio {ours / in_rust[start]:.2f}", end="")
    print()


def arrays() -> None:
    instants = np.random.default_rng(1).integers(0, 2, INSTANTS, dtype=np.uint8)
    square = instants.reshape(10**4, -1)
    for rows in (instants.reshape(1, -1), square):
        for kind in ("uint8", "bool", "int64"):
            array(kind, rows.astype(kind))
    array("uint8 by columns", np.asfortranarray(square))


class Mismatches(ruptures.base.BaseCost):  # type: ignore[misc]
    """The instants that the better disguise misses, from running sums. That is far faster than its own `l1` cost."""

    model = "mismatches"
    min_size = 1

    def fit(self, signal: Any) -> "Mismatches":
        self.signal = signal
        self.ones: list[int] = [0, *np.cumsum(signal).tolist()]
        return self

    def error(self, start: int, end: int) -> int:
        ones = self.ones[end] - self.ones[start]
        return min(ones, end - start - ones)


def beside_ruptures() -> None:
    random = np.random.default_rng(2)
    clean = np.cumsum(random.random(SIGNAL_LENGTH) < 0.03) % 2
    signal = clean ^ (random.random(SIGNAL_LENGTH) < 0.2)
    cost = Mismatches()

    start = time.perf_counter()
    theirs = ruptures.Dynp(custom_cost=cost, min_size=1, jump=1).fit(signal).predict(n_bkps=SEGMENTS - 1)
    their_time = time.perf_counter() - start
    plan = sherlock.plan(signal, SEGMENTS)
    our_time = seconds(lambda: sherlock.plan(signal, SEGMENTS).breakpoints(), 100)

    missed = SIGNAL_LENGTH - plan.matched
    assert cost.sum_of_costs(theirs) == cost.sum_of_costs(plan.breakpoints()) == missed
    print(f"{SIGNAL_LENGTH} instants in {SEGMENTS} segments, {missed} missed by both: {our_time * 1e6:.0f} us", end="")
    print(f", ruptures.Dynp {their_time:.1f} s, ratio {their_time / our_time:.0f}")


if __name__ == "__main__":
    calls()
    arrays()
    beside_ruptures()
