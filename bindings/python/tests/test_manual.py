"""Runs the examples in the docstrings, in the manual and in the notebook."""

import doctest
import importlib
import pkgutil
import re
import shutil

import nbclient
import nbformat
import pytest

import enigmi


def test_docstrings():
    modules = [module.name for module in pkgutil.walk_packages(enigmi.__path__, "enigmi.")]
    outcomes = [doctest.testmod(importlib.import_module(name)) for name in ["enigmi", *modules]]
    assert sum(outcome.attempted for outcome in outcomes) > 0
    assert sum(outcome.failed for outcome in outcomes) == 0


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_manual(page, root):
    shutil.copytree(root / "examples", "examples")
    blocks = re.findall(r"```pycon\n(.*?)```", (root / page).read_text(encoding="utf-8"), re.DOTALL)
    session = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, page, page, 0)
    outcome = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(session)
    assert outcome.attempted > 0
    assert outcome.failed == 0


def test_notebook(root):
    notebook = nbformat.read(root / "examples/tour.ipynb", as_version=4)
    nbclient.NotebookClient(notebook).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert sum("image/svg+xml" in output.get("data", {}) for output in outputs) == 6
