import io
from contextlib import closing

import pytest

from holecard.cli import progress
from holecard.cli.progress import ProgressDisplay


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def shown(monkeypatch):
    """What 100 steps of each unit write to the stream, if each step takes so many seconds."""

    def run(stream, seconds, units=("games",), **options):
        steps = 0
        monkeypatch.setenv("TERM", "xterm")
        monkeypatch.setenv("COLUMNS", "80")
        monkeypatch.setattr("sys.stderr", stream)
        monkeypatch.setattr(progress, "monotonic", lambda: steps * seconds)
        with closing(ProgressDisplay(**options)) as display:
            for unit in units:
                display.show(0, 100, unit)
                for done in range(1, 101):
                    steps += 1
                    display.show(done, 100, unit)
        return stream.getvalue()

    return run


def test_a_short_or_hidden_run_shows_nothing(shown):
    assert shown(Terminal(), 0.005) == shown(Terminal(), 1, hidden=True) == ""


def test_a_pipe_gets_a_plain_line_every_five_seconds_and_each_stage_its_own_estimate(shown):
    assert shown(io.StringIO(), 0.125, ("agents tried", "games")).splitlines() == [
        "8 of 100 agents tried (8%), 12 s left",
        "48 of 100 agents tried (48%), 6 s left",
        "88 of 100 agents tried (88%), 2 s left",
        "28 of 100 games (28%), 9 s left",
        "68 of 100 games (68%), 4 s left",
    ]


def test_a_terminal_gets_a_bar_that_is_erased_at_the_end(shown):
    text = shown(Terminal(), 6)
    assert "━" in text and "50 of 100 games (50%), 5 min left" in text
    show_cursor, up_and_erase = "\x1b[?25h", "\x1b[1A\x1b[2K"
    assert show_cursor in text and text.endswith(up_and_erase)
