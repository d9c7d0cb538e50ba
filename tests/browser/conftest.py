import pytest

from support.browser import browser, visit  # noqa: F401
from support.table import StackedServer


@pytest.fixture(scope="module")
def _stacked_server(tmp_path_factory):
    with StackedServer(tmp_path_factory.mktemp("house"), "--public-url", "http://192.168.1.20:8000") as server:
        yield server


@pytest.fixture
def house(_stacked_server):
    """A server that deals honestly until the test stacks the deck."""
    _stacked_server.stack()
    return _stacked_server
