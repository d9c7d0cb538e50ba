"""The address at which other people can reach this server."""

import re
from dataclasses import dataclass
from ipaddress import IPv4Interface, ip_address
from urllib.parse import urlsplit

import ifaddr

from holecard.errors import HolecardError, quoted
from holecard.web.gateways import default_gateways

# Adapters of containers, virtual machines and tunnels, which a phone on the same Wi-Fi cannot reach. Linux and macOS
# give them short names, and Windows a description.
_VIRTUAL = re.compile(
    r"^(br-|bridge|veth|virbr|vmnet|vmenet|vnic|vbox|lx[cd]|cni|podman|u?tun|tap|wg|zt|ppp|ipsec)"
    r"|docker|virtual|vmware|hyper-v|wsl|loopback|bluetooth|tunnel|vpn|wintun|wireguard|tailscale|zerotier|hamachi"
    r"|anyconnect|pangp",
    re.IGNORECASE,
)
_EVERYWHERE = ("0.0.0.0", "::", "")


def is_local(host: str) -> bool:
    """Whether this name means only "this computer"."""
    try:
        address = ip_address(host)
    except ValueError:
        return host.lower() == "localhost" or host.lower().endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def lan_address() -> str | None:
    """The likeliest of this computer's addresses, read from its adapters and routes without connecting anywhere."""
    names = {
        interface: adapter.nice_name
        for adapter in ifaddr.get_adapters()
        for interface in (IPv4Interface((found.ip, found.network_prefix)) for found in adapter.ips if found.is_IPv4)
        if not (interface.ip.is_loopback or interface.ip.is_link_local or interface.ip.is_unspecified)
    }
    routers = default_gateways(frozenset(names)) if len(names) > 1 else ()

    def doubts(interface: IPv4Interface) -> tuple[bool, ...]:
        network = interface.network
        return (
            # Whatever it is called, the real network is one with a router in it.
            not any(router in network and router != interface.ip for router in routers),
            bool(_VIRTUAL.search(names[interface])),
            # A computer takes the first address of a network that it makes for its own virtual machines.
            network.prefixlen > 30 or interface.ip == network[1],
            not interface.ip.is_private,
        )

    return str(min(names, key=doubts).ip) if names else None


def read_public_url(text: str) -> str:
    try:
        parts = urlsplit(text.strip())
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and not parts.username
    except ValueError:
        valid = False
    if not valid or parts.path.strip("/") or parts.query or parts.fragment:
        raise HolecardError(
            "bad_option", f"--public-url takes a scheme and a host, such as https://cards.example, not {quoted(text)}."
        )
    return f"{parts.scheme}://{parts.netloc}"


@dataclass(frozen=True)
class Address:
    host: str
    port: int
    public_url: str | None = None
    by_tunnel: bool = False
    """The public URL is that of a tunnel which the server runs, and is another at each start."""

    def is_tunnel(self, peer: str) -> bool:
        """Whether a connection from this address may be the tunnel's, which comes from this computer."""
        return self.by_tunnel and (is_local(peer) or peer == self.host)

    @property
    def own(self) -> str:
        """For a browser on this computer."""
        return self._url({"0.0.0.0": "127.0.0.1", "": "127.0.0.1", "::": "::1"}.get(self.host, self.host))

    @property
    def shared(self) -> str | None:
        """For anyone else. It is looked up each time, since a laptop changes networks."""
        if self.public_url:
            return self.public_url
        if self.host in _EVERYWHERE:
            lan = lan_address()
            return self._url(lan) if lan else None
        return None if is_local(self.host) else self._url(self.host)

    @property
    def why_not_shared(self) -> str:
        if self.host in _EVERYWHERE:
            return "This computer is not on a network. Connect it to one, or start the server with --public-url."
        return "Only this computer can reach the server. To let others in, start it with --host 0.0.0.0."

    def invitation(self, browsed: str, code: str) -> dict[str, str | None]:
        """`browsed` is the address that the visitor used. Others can use it too, unless it means this computer."""
        reachable = not self.public_url and not is_local(urlsplit(browsed).hostname or "localhost")
        base = browsed.rstrip("/") if reachable else self.shared
        return {"url": f"{base}/r/{code}", "reason": None} if base else {"url": None, "reason": self.why_not_shared}

    def _url(self, host: str) -> str:
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"
