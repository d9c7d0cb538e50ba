"""Which of a computer's addresses is shared."""

from ipaddress import IPv4Address

import pytest
from ifaddr import IP, Adapter

from holecard.web import address
from holecard.web.gateways import read_gateways

WINDOWS_ROUTES = b"""\
IPv4-Routentabelle\r
Aktive Routen:\r
     Netzwerkziel    Netzwerkmaske          Gateway    Schnittstelle Metrik\r
          0.0.0.0          0.0.0.0        10.20.0.1       10.20.3.77     35\r
          0.0.0.0          0.0.0.0   Auf Verbindung         10.8.0.2      5\r
        127.0.0.0        255.0.0.0   Auf Verbindung        127.0.0.1    331\r
"""
MACOS_ROUTES = b"""\
Destination        Gateway            Flags               Netif Expire
default            link#22            UCSg                utun4
default            10.20.0.1          UGScIg                en0
127                127.0.0.1          UCS                   lo0
"""
LINUX_ROUTES = b"""\
Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT
wlan0\t00000000\t0100140A\t0003\t0\t0\t600\t00000000\t0\t0\t0
wlan0\t0000140A\t00000000\t0001\t0\t0\t600\t0000FFFF\t0\t0\t0
"""


@pytest.mark.parametrize("table", [WINDOWS_ROUTES, MACOS_ROUTES, LINUX_ROUTES], ids=["windows", "macos", "linux"])
def test_each_systems_table_of_routes_is_read(table):
    assert read_gateways(table) == (IPv4Address("10.20.0.1"),)


def shared(monkeypatch, adapters, routers=()):
    found = [
        Adapter(name, name, [IP(("fe80::1", 0, 1), 64, name), IP(text.split("/")[0], int(text.split("/")[1]), name)])
        for name, text in adapters
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: found)
    monkeypatch.setattr(address, "default_gateways", lambda _: tuple(map(IPv4Address, routers)))
    return address.lan_address()


@pytest.mark.parametrize(
    "other",
    [
        ("Hyper-V Virtual Ethernet Adapter", "172.22.16.5/20"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.7/24"),
        ("TAP-Windows Adapter V9", "10.8.0.6/24"),
        ("bridge100", "192.168.64.2/24"),
        ("docker0", "172.17.0.1/16"),
        ("Ethernet 2", "192.168.56.1/24"),
        ("Company network", "10.99.0.4/32"),
        ("Ethernet", "169.254.3.4/16"),
    ],
    ids=lambda adapter: adapter[0],
)
@pytest.mark.parametrize("routers", [["10.20.0.1"], []], ids=["routes known", "routes unknown"])
def test_the_real_network_is_chosen(monkeypatch, other, routers):
    assert shared(monkeypatch, [other, ("Intel(R) Wi-Fi 6 AX201", "10.20.3.77/16")], routers) == "10.20.3.77"


def test_the_router_decides_whatever_the_adapters_are_called(monkeypatch):
    adapters = [("Ethernet", "192.168.9.9/24"), ("Hyper-V Virtual Ethernet Adapter #2", "10.20.3.77/16")]
    assert shared(monkeypatch, adapters, ["10.20.0.1"]) == "10.20.3.77"


def test_a_computer_with_no_network_has_no_address(monkeypatch):
    assert shared(monkeypatch, [("lo", "127.0.0.1/8")]) is None


def test_only_this_computer_can_be_the_tunnel():
    shared = address.Address("0.0.0.0", 8000, by_tunnel=True)
    assert shared.is_tunnel("127.0.0.1") and not shared.is_tunnel("192.168.1.23")
    assert not address.Address("127.0.0.1", 8000).is_tunnel("127.0.0.1")
