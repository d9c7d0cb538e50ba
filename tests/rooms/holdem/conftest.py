import pytest

from support.holdem import FakeHoldem, stacked


@pytest.fixture
def holdem(tmp_path):
    opened = FakeHoldem(tmp_path / "data")
    yield opened
    opened.store.close()


@pytest.fixture
def stack(monkeypatch):
    return lambda top: monkeypatch.setattr("holecard.rooms.holdem.dealing.draw_cards", stacked(top))
