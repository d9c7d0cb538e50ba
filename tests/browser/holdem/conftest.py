import pytest

from support.holdem import StackedHoldemServer
from support.holdem_page import Party


@pytest.fixture(scope="session")
def holdem_server(tmp_path_factory):
    with StackedHoldemServer(tmp_path_factory.mktemp("holdem"), "--public-url", "http://192.168.1.20:8000") as running:
        yield running


@pytest.fixture
def server(holdem_server):
    """It deals fairly until the test stacks the deck."""
    holdem_server.stack("")
    return holdem_server


@pytest.fixture
def party(server):
    """Makes a table. Its people leave after the test, so that it deals no more hands."""
    parties = []

    def make(*names, **options):
        parties.append(Party(server, *names, **options))
        return parties[-1]

    yield make
    for each in parties:
        for person in each.people.values():
            person.close()
