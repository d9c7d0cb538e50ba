import pytest

from support.classroom import WITH_KEY
from support.server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), *WITH_KEY) as running:
        yield running
