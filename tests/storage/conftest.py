import itertools
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import psycopg
import pytest

from holecard.storage import open_store
from support.databases import Relay, running_postgres

_numbers = itertools.count()


@pytest.fixture(scope="session")
def postgres():
    with running_postgres() as server:
        yield server


@pytest.fixture
def postgres_url(postgres):
    """Of a new, empty schema, which is far quicker to make than a database."""
    name = f"test{next(_numbers)}"
    with psycopg.connect(postgres.url, autocommit=True) as connection:
        connection.execute(f"CREATE SCHEMA {name}")
    return f"{postgres.url}?options=-csearch_path%3D{name}"


@pytest.fixture
def relay(postgres, postgres_url):
    with closing(Relay(postgres.port)) as relay:
        relay.url = postgres_url.replace(f":{postgres.port}/", f":{relay.port}/")
        yield relay


@pytest.fixture(params=["sqlite", "postgres"])
def database(request):
    """What `--database` would be, for each kind in turn."""
    return request.getfixturevalue("postgres_url") if request.param == "postgres" else None


@pytest.fixture
def start(tmp_path):
    """Opens a store, as a starting server does."""
    with ExitStack() as stack:
        threads = stack.enter_context(ThreadPoolExecutor())

        def start(database=None):
            store = open_store(tmp_path / "data", database, lambda call: threads.submit(call).result())
            return stack.enter_context(closing(store))

        yield start


@pytest.fixture
def store(start, database):
    return start(database)
