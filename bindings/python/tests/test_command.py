import json
import re
import shutil
import signal
import subprocess
import sys
import sysconfig
import urllib.request

import pytest

import enigmi

COMMAND = shutil.which("enigmi", path=sysconfig.get_path("scripts"))


def run(*words):
    return subprocess.run([COMMAND, *map(str, words)], capture_output=True, text=True, check=False)


def test_it_answers_and_fails_as_the_program_does():
    assert run("--version").stdout == f"enigmi {enigmi.__version__}\n"
    assert run("flip", "count", 100).stdout == "31395\n"
    failed = run("sherlock", "solve", "missing.txt")
    assert failed.returncode == 2
    assert failed.stderr.startswith("error:")


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such signal")
def test_it_serves_the_page_until_ctrl_c():
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    words = [COMMAND, "serve", "--port", "0"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as server:
        try:
            address = re.search(r"http://[\d.:]+", server.stdout.readline()).group()
            assert b"<title>enigmi" in direct.open(address).read()
            assert b"import" in direct.open(address + "/main.js").read()
        finally:
            server.send_signal(signal.SIGINT)
        assert "Traceback" not in server.stdout.read()


@pytest.mark.skipif(sys.platform != "linux", reason="it needs a C compiler and the judge's limits")
def test_it_judges_a_program(root):
    run("sherlock", "generate", "--seed", 1, "--dataset", "cases", "--evenings", 12, "--instants", 24)
    source = root / "examples/class/textbook.c"
    graded = run("sherlock", "grade", "cases", "--stdio", "--time", "60s", "--pass-mark", 100, "--json", "--", source)
    assert graded.returncode == 0
    assert json.loads(graded.stdout)["score"] == 100
