import pytest

from support.classroom import WITH_KEY, require_sandbox
from support.server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    require_sandbox()
    with Server(tmp_path_factory.mktemp("server"), *WITH_KEY) as running:
        yield running
