from functools import partial

import pytest

from support.fake_clock import Parlour, stack_decks


@pytest.fixture
def parlour(tmp_path):
    opened = Parlour(tmp_path / "data")
    yield opened
    opened.store.close()


@pytest.fixture
def stack(monkeypatch):
    return partial(stack_decks, monkeypatch)
