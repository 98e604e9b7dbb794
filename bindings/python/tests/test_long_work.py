"""No test here waits for the clock: the work is endless, and stops only because of what the test does."""

import multiprocessing
import signal
import subprocess
import sys
import threading

import pytest

import enigmi
from enigmi import flip, mastermind

ENDLESS = {"pegs": 4, "colors": 10, "time": "2h"}


class Enough(Exception):
    pass


def enough(progress):
    raise Enough(progress)


def ctrl_c(progress):
    threading.Thread(target=signal.raise_signal, args=[signal.SIGINT]).start()


def test_progress_is_reported_and_its_exception_stops_the_work():
    with pytest.raises(Enough) as caught:
        flip.count(10**8, progress=enough)
    (progress,) = caught.value.args
    assert progress.label
    assert 0 <= progress.fraction <= 1


def test_ctrl_c_keeps_the_best_so_far():
    start = mastermind.build("first", pegs=4, colors=10)
    pressed = []

    def press_once(progress):
        if not pressed and progress.label.startswith("Best total"):
            pressed.append(progress)
            ctrl_c(progress)

    with pytest.raises(KeyboardInterrupt) as caught:
        mastermind.build("optimal", start_from=start.strategy, output="best.json", progress=press_once, **ENDLESS)
    assert caught.value.result.total == mastermind.verify("best.json").total <= start.total
    assert flip.count(100) == 31395


def test_other_threads_run_and_solve_meanwhile():
    counts = []
    has_begun = threading.Event()

    def count():
        has_begun.wait()
        counts.append(flip.count(1000))

    def until_counted(progress):
        has_begun.set()
        if counts:
            raise Enough

    thread = threading.Thread(target=count)
    thread.start()
    with pytest.raises(Enough):
        mastermind.build("search", time="2h", progress=until_counted)
    thread.join()
    assert counts == [flip.count(1000)]


def test_a_line_of_progress_is_shown_on_request_and_wiped(capsys):
    mastermind.build("search", time=0.6, progress=False)
    assert capsys.readouterr().err == ""
    mastermind.build("search", time=0.6, progress=True)
    line = capsys.readouterr().err
    assert "%" in line
    assert line.endswith(" \r")


@pytest.mark.skipif(sys.platform != "linux", reason="fork is safe only there")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_forked_process_has_threads_of_its_own():
    sizes = [10**4, 10**5]
    expected = [flip.count(size) for size in sizes]
    with multiprocessing.get_context("fork").Pool(2) as pool:
        assert pool.map_async(flip.count, sizes).get(timeout=600) == expected


@pytest.mark.skipif(sys.platform != "linux", reason="it counts threads in /proc")
def test_brief_calls_start_no_threads():
    calls = [
        "flip.count(500)",
        "flip.count(500, product='acrostic')",
        "sherlock.plan('JH' * 10**5, 99)",
        "sherlock.curve('JH' * 10**5)",
    ]
    lines = ["import os", "from enigmi import flip, sherlock", *calls, "print(len(os.listdir('/proc/self/task')))"]
    program = "\n".join(lines)
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "1\n"


def test_the_number_of_threads_changes_no_result():
    usual = mastermind.build("search", pegs=4, colors=7, work=15).strategy
    enigmi.set_threads(1)
    try:
        assert mastermind.build("search", pegs=4, colors=7, work=15).strategy == usual
    finally:
        enigmi.set_threads(None)
    with pytest.raises(ValueError, match="threads"):
        enigmi.set_threads(0)
