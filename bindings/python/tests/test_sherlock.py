import array
import io
import itertools
import random
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import enigmi
from enigmi import sherlock

ROWS = [[0, 0, 1, 1, 0, 0], [0, 0, 0, 0, 0, 1]]
CURVE = [0, 5, 9, 10, 11, 12]
FILE = "2 6 4\nJJHHJJ\nJJJJJH\n"


def textbook_curve(evenings):
    """By the usual dynamic programme."""
    budget = sum(map(len, evenings))
    best = [0] * (budget + 1)
    for evening in evenings:
        ending_at = [best]
        for end in range(1, len(evening) + 1):
            row = list(ending_at[-1])
            for start, used in itertools.product(range(end), range(1, budget + 1)):
                ones = sum(evening[start:end])
                row[used] = max(row[used], ending_at[start][used - 1] + max(ones, end - start - ones))
            ending_at.append(row)
        best = ending_at[-1]
    return best


@pytest.mark.parametrize(
    "evenings",
    [
        ["JJHHJJ", "JJJJJH"],
        ("jjhhjj", "000001"),
        "JJHHJJ/JJJJJH",
        "JJHHJJ\nJJJJJH\n",
        "001100\n000001",
        b"JJHHJJ/JJJJJH",
        ROWS,
        [list("JJHHJJ"), list("JJJJJH")],
        [[bool(bit) for bit in row] for row in ROWS],
        [[float(bit) for bit in row] for row in ROWS],
        [bytes(row) for row in ROWS],
        [array.array("i", row) for row in ROWS],
        [np.array(ROWS[0]), "JJJJJH"],
        np.array(ROWS, dtype=object),
        np.array(["JJHHJJ", "JJJJJH"]),
        np.array(ROWS, dtype=np.longdouble),
        np.where(ROWS, 1.0, -0.0),
        pd.DataFrame(ROWS),
        FILE,
        FILE.encode(),
    ],
)
def test_every_form_of_the_same_evenings(evenings):
    assert sherlock.curve(evenings).curve == CURVE


def test_generators():
    assert sherlock.curve(iter(row) for row in ROWS).curve == CURVE


def segments_of(evenings):
    return [(stint.evening, stint.start, stint.end) for stint in sherlock.plan(evenings, 500).plan]


@pytest.mark.parametrize("kind", ["?", "u1", "i1", "<i2", ">u2", "<i4", ">i4", "<i8", ">i8", "f2", "f4", ">f8"])
def test_every_layout_of_an_array(kind):
    bits = np.random.default_rng(1).integers(0, 2, (300, 1001)).astype(kind)
    layouts = [bits, np.asfortranarray(bits), bits.T, bits[::-2, 5::3], bits[:, 7], np.broadcast_to(bits[0], (3, 1001))]
    for layout in layouts:
        rows = np.atleast_2d(layout).astype(int).tolist()
        letters = ["".join("JH"[bit] for bit in row) for row in rows]
        assert segments_of(layout) == segments_of(letters)
        assert sherlock.curve(layout).curve == sherlock.curve(letters).curve


def test_unequal_evenings_against_the_textbook():
    draw = random.Random(1)
    for _ in range(100):
        evenings = [[draw.randrange(2) for _ in range(draw.randrange(9))] for _ in range(2)]
        for budget, expected in enumerate(textbook_curve(evenings)):
            assert sherlock.solve(evenings, budget).matched == expected


def test_breakpoints_cut_a_signal_into_the_segments_of_the_plan():
    signal = np.random.default_rng(2).integers(0, 2, 200)
    plan = sherlock.plan(signal, 12)
    *inner, last = plan.breakpoints()
    segments = np.split(signal, inner)
    assert last == len(signal)
    assert len(segments) == plan.used
    assert sum(np.bincount(segment).max() for segment in segments) == plan.matched


def test_breakpoints_of_several_evenings():
    plan = sherlock.plan(["JJJHHH", "H", "HHHHH"], 3)
    assert [plan.breakpoints(evening) for evening in (1, 2, 3)] == [[3, 6], [], [5]]
    with pytest.raises(ValueError, match="several evenings"):
        plan.breakpoints()


@pytest.mark.parametrize("nothing", [[], "", [""], [[], []], np.zeros((0, 5)), np.zeros((3, 0)), np.zeros(0)])
def test_no_instants(nothing):
    assert sherlock.solve(nothing, 3).matched == 0
    assert sherlock.plan(nothing, 3).breakpoints() == []


def test_a_file_states_its_budget():
    Path("input.txt").write_text(FILE)
    assert sherlock.solve(Path("input.txt")).matched == 11
    assert sherlock.solve(io.StringIO(FILE), budget=1).matched == 5
    assert sherlock.solve(FILE, budget=10**30).matched == 12
    assert sherlock.solve(FILE, target=10).used == 3
    assert sherlock.read("input.txt").evenings == ["JJHHJJ", "JJJJJH"]
    assert sherlock.solve("input.txt", 1).matched == 5


def test_a_string_that_could_be_evenings_is_never_a_path():
    Path("JJH").write_text(FILE)
    assert sherlock.solve("JJH", 1).matched == 2


def test_a_generated_case_is_that_of_the_terminal(terminal):
    case = sherlock.generate(3, 20, style="trap", seed=5)
    Path("input.txt").write_text(case.input)
    assert terminal("sherlock", "solve", "input.txt")["matched"] == case.matched
    assert sherlock.explain(case.input).matched == case.matched


@pytest.mark.parametrize(
    ("evenings", "line", "column", "cause"),
    [
        (["JJH", "JXH"], 2, 2, "'X' is neither J nor H"),
        ([[0, 1], [1, 1, 2]], 2, 3, "2 is neither 0 nor 1"),
        ([0, 1, None], 1, 3, "None is neither 0 nor 1"),
        (np.array([[0, 1], [-1, 0]]), 2, 1, "-1 is neither 0 nor 1"),
        (np.asfortranarray([[0, 1, 7], [8, 0, 1]]), 1, 3, "7 is neither 0 nor 1"),
        (np.array([0, 1, np.nan]), 1, 3, "nan is neither 0 nor 1"),
        (np.array([0, 256]), 1, 2, "256 is neither 0 nor 1"),
        (np.ma.array([0, 1], mask=[0, 1]), 1, 2, "None is neither 0 nor 1"),
        (np.append(np.zeros(10**6), 0.5), 1, 10**6 + 1, "0.5 is neither 0 nor 1"),
        ("2 3 1\nJJH\nJ?H\n", 3, 2, "'?' is neither J nor H"),
    ],
)
def test_a_stray_value_is_named_with_its_place(evenings, line, column, cause):
    with pytest.raises(enigmi.Error) as caught:
        sherlock.solve(evenings, 2)
    assert caught.value.place[1:] == (line, column)
    assert caught.value.cause == cause


def test_other_slips():
    with pytest.raises(ValueError, match="budget"):
        sherlock.solve("JH")
    with pytest.raises(ValueError, match="budget"):
        sherlock.solve("JH", -1)
    with pytest.raises(ValueError, match="too many dimensions"):
        sherlock.solve(np.zeros((2, 2, 2)), 1)
    with pytest.raises(TypeError, match="not int"):
        sherlock.solve(5, 1)


def test_a_column_is_refused_and_either_meaning_can_be_said():
    column = np.array([[0], [0], [0], [1], [1]])
    for given in (column, column.astype(object), np.ma.array(column)):
        with pytest.raises(enigmi.Error, match=r"(?s)one evening, or 5 evenings.*ravel.*tolist"):
            sherlock.solve(given, 2)
    with pytest.raises(enigmi.Error, match=r"(?s)5 single letters.*join"):
        sherlock.solve(list("JJJHH"), 2)
    for one, many in ((np.ravel(column), column.tolist()), ("JJJHH", "J/J/J/H/H")):
        assert (sherlock.solve(one, 2).matched, sherlock.solve(many, 2).matched) == (5, 2)


def test_numpy_is_never_imported():
    script = "import sys; from enigmi import *; sherlock.solve([[0, 1]], 1); print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"


def test_a_table_gives_its_values_and_labels_and_a_penalty_the_budget():
    table = "time,state\n9:00,up\n9:05,up\n9:10,down\n9:15,down\n"
    last = sherlock.plan(table, column="state", label="time", penalty=0.5).plan[-1]
    assert (last.disguise, last.start_label, last.end_label) == ("down", "9:10", "9:15")
    assert sherlock.solve("JJJHHHJJJ", penalty=1.5).used == 1
    assert sherlock.curve("JJJHHHJJJ", budget=1).curve == [0, 6]


def test_a_missing_file_is_not_taken_for_evenings():
    with pytest.raises(FileNotFoundError):
        sherlock.solve("missing.csv", column="state", budget=1)
