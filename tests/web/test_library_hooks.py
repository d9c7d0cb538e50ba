import tomllib
from importlib.metadata import version

import pytest

from holecard.errors import HolecardError
from holecard.web.library_hooks import check_hooks
from support.machine import ROOT


@pytest.mark.parametrize("library", ["eventlet", "flask-socketio", "python-engineio", "python-socketio"])
def test_the_version_that_the_tests_run_on_is_the_only_one_that_installs(library):
    needed = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    assert [one.partition("==")[2] for one in needed if one.startswith(library)] == [version(library)]


@pytest.mark.parametrize("changed", [None, lambda self: None])
def test_a_library_that_no_longer_calls_a_hook_is_named(monkeypatch, changed):
    check_hooks()
    monkeypatch.setattr("socketio.server.Server._handle_eio_message", changed)
    with pytest.raises(HolecardError, match="python-socketio"):
        check_hooks()
