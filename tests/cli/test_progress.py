import io

import pytest

from holecard.cli import progress as module
from holecard.cli.progress import progress


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def shown(monkeypatch):
    """What a run of 100 games writes to the stream, if each takes so many seconds."""

    def run(stream, seconds, **options):
        done = 0
        monkeypatch.setattr("sys.stderr", stream)
        monkeypatch.setattr(module, "monotonic", lambda: done * seconds)
        with progress(100, **options) as reach:
            for done in range(1, 101):
                reach(done)
        return stream.getvalue()

    return run


def test_a_short_or_hidden_run_shows_nothing(shown):
    assert shown(Terminal(), 0.005) == shown(Terminal(), 1, hidden=True) == ""


def test_a_pipe_gets_a_plain_line_every_five_seconds(shown):
    assert shown(io.StringIO(), 0.125).splitlines() == [
        "8 of 100 games (8%), 12 s left",
        "48 of 100 games (48%), 6 s left",
        "88 of 100 games (88%), 2 s left",
    ]


def test_a_terminal_gets_one_line_that_is_wiped_at_the_end(shown):
    text = shown(Terminal(), 6)
    *frames, wipe, rest = text.split("\r")
    assert "[##########          ] 50 of 100 games (50%), 5 min left" in map(str.rstrip, frames)
    assert ("\n" in text, wipe, rest) == (False, " " * max(map(len, frames)), "")
