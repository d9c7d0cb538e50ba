from functools import partial

import pytest

from support.fake_clock import FakeServer, stack_decks


@pytest.fixture
def fake_server(tmp_path):
    opened = FakeServer(tmp_path / "data")
    yield opened
    opened.store.close()


@pytest.fixture
def stack(monkeypatch):
    return partial(stack_decks, monkeypatch)
