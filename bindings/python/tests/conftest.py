import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def root():
    return ROOT


@pytest.fixture
def terminal():
    """The JSON that the command prints."""

    def run(*words):
        return json.loads(subprocess.check_output([sys.executable, "-m", "enigmi", *map(str, words), "--json"]))

    return run


@pytest.fixture(autouse=True, scope="session")
def _ctrl_c_is_heard():
    """A shell starts a background job with that signal ignored, and tests that send it would wait for ever."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
