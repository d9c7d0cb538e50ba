import pytest

from support.tournament_clock import TournamentServer


@pytest.fixture
def clocked(tmp_path):
    """A server on the fake clock, whose folder of agents is empty at first."""
    (tmp_path / "class").mkdir()
    with TournamentServer(tmp_path / "data", agents=tmp_path / "class") as server:
        yield server
