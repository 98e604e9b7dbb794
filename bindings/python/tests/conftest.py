import json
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
