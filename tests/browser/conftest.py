import pytest

from support.browser import browser, visit  # noqa: F401
from support.table import StackedServer


@pytest.fixture(scope="module")
def _shared_server(tmp_path_factory):
    with StackedServer(tmp_path_factory.mktemp("server"), "--public-url", "http://192.168.1.20:8000") as server:
        yield server


@pytest.fixture
def stacked_server(_shared_server):
    """A server that deals honestly until the test stacks the deck."""
    _shared_server.stack()
    return _shared_server
