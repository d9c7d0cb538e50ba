import socket
import ssl
import threading
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from holecard.cli.socket_client import in_order_client, thread_safe_tls
from support.certificates import self_signed


@pytest.fixture
def threads():
    with ThreadPoolExecutor() as pool:
        yield pool


@pytest.fixture
def ends(tmp_path, threads):
    """A client's end of a TLS connection, and the server's."""
    certificate, key = self_signed(tmp_path)
    serving, joining = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH), thread_safe_tls()
    serving.load_cert_chain(certificate, key)
    joining.load_verify_locations(certificate)
    near, far = socket.socketpair()
    near.settimeout(20)
    far.settimeout(20)
    accepted = threads.submit(serving.wrap_socket, far, server_side=True)
    with joining.wrap_socket(near, server_hostname="127.0.0.1") as client, accepted.result() as server:
        yield client, server


def echo(server, size):
    while size and (data := server.recv(1 << 16)):
        server.sendall(data)
        size -= len(data)


@pytest.mark.parametrize(("count", "size"), [(30_000, 8), (1, 4_000_000)], ids=["short", "past-the-buffers"])
def test_one_thread_reads_while_another_writes(ends, threads, count, size):
    client, server = ends
    random = Random(1)
    messages = [random.randbytes(size) for _ in range(count)]
    threads.submit(echo, server, count * size)
    threads.submit(lambda: [client.sendall(message) for message in messages])
    with client.makefile("rb") as replies:
        assert replies.read(count * size) == b"".join(messages)


def test_silence_times_out_and_a_closed_connection_ends(ends):
    client, server = ends
    client.settimeout(0.05)
    with pytest.raises(TimeoutError):
        client.recv(1)
    assert client.gettimeout() == 0.05
    server.close()
    assert client.recv(1) == b""


@pytest.mark.parametrize(("state", "shown"), [("connected", 1), ("disconnecting", 0), ("disconnected", 0)])
def test_a_fault_in_the_reading_thread_is_shown_unless_the_connection_is_closing(monkeypatch, state, shown):
    faults = []
    monkeypatch.setattr(threading, "excepthook", faults.append)
    client = in_order_client(1)
    client.eio.state = state
    client.eio.start_background_task(int, "not a packet").join()
    assert len(faults) == shown
