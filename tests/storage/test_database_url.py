import socket
import traceback

import pytest

from holecard.errors import HolecardError
from support.machine import holecard

# Spelled so that a traceback's own lines of source do not hold it.
SECRET = "hunter" + "2x"


@pytest.fixture
def closed_port():
    with socket.socket() as bound:
        bound.bind(("127.0.0.1", 0))
        yield bound.getsockname()[1]


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("postgresql://ann:{secret}@{place}/cards", "Connection refused"),
        ("postgres://ann@{place}/cards?password={secret}", "Connection refused"),
        ("postgresql+psycopg://ann:{secret}%40@{place}/cards", "Connection refused"),
        ("postgresql://ann:a@{secret}@{place}/cards", "%40"),
        ("postgresql://ann:1/{secret}@{place}/cards", "%2F"),
        ("postgresql://ann:{secret}%zz@{place}/cards", "%25"),
        ("postgresql://ann:{secret}", "not a valid URL"),
        ("postgresql://ann:{secret}@{place}/cards?colour=red", "not a valid URL"),
        ("postgresql://ann:{secret}@[::1/cards", "not a valid URL"),
        ("postgresql://ann:{secret}\udcff@{place}/cards", "not a valid URL"),
        ("postgresql://ann:{secret}@{place}/cards?connect_timeout=soon", "connect_timeout"),
        ("mysql://ann:{secret}@{place}/cards", "postgresql://"),
        ("password={secret}", "postgresql://"),
        ("sqlite:///rooms.db", "--data"),
    ],
)
def test_a_bad_url_is_refused_with_its_cause_and_without_its_password(start, closed_port, url, cause):
    with pytest.raises(HolecardError, match=cause) as refusal:
        start(url.format(secret=SECRET, place=f"127.0.0.1:{closed_port}"))
    assert SECRET not in "".join(traceback.format_exception(refusal.value))
    assert "\n" not in refusal.value.message


def test_a_missing_database_is_named(start, postgres):
    with pytest.raises(HolecardError, match='database "nowhere" does not exist'):
        start(postgres.url.removesuffix("postgres") + "nowhere")


def test_a_wrong_password_stops_the_server_with_one_line(postgres, tmp_path):
    url = f"postgresql://holecard:{SECRET}@127.0.0.1:{postgres.port}/postgres"
    ended = holecard("serve", "--port", 0, "--data", tmp_path, "--database", url)
    assert (ended.returncode, len(ended.stderr.splitlines())) == (2, 1)
    assert "password authentication failed" in ended.stderr
    assert SECRET not in ended.stdout + ended.stderr
