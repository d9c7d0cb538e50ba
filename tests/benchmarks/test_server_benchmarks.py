"""The benchmarks still run against today's server. Their figures are not judged here."""

import re
import subprocess
import sys

import pytest

from benchmarks import figures
from support.machine import ROOT


def run(module, flags):
    command = [sys.executable, "-m", module, *flags.split()]
    return subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "flags", "expected"),
    [
        ("moves", "--tables 2 --seconds 0.5 --repeats 1 --warm-up 1 --only patches", r"Ratio +\d"),
        ("tables", "--tables 2 --seconds 0.5 --repeats 1 --pace 0.1", r"Errors +none"),
        ("growth", "--rooms 11 --rounds 1 --seconds 0.3 --repeats 1", r"110 rooms"),
    ],
)
def test_a_small_run_gives_figures(name, flags, expected):
    ended = run(f"benchmarks.{name}", flags)
    assert ended.returncode == 0, ended.stderr
    assert re.search(expected, ended.stdout), ended.stdout


def test_an_unknown_name_is_refused_before_anything_runs():
    ended = run("benchmarks", "moves nonsense")
    assert (ended.returncode, ended.stdout) == (2, "")
    assert "no benchmark 'nonsense'" in ended.stderr


def test_a_percentile_is_a_value_that_so_many_do_not_exceed():
    assert [figures.percentile(range(200, 0, -1), percent) for percent in (50, 99, 100)] == [100, 198, 200]
    assert figures.percentile([7], 99) == 7
