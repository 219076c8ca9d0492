"""The names by which this server may be asked, and addresses to hand to other devices."""

import socket
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "vmware", "tun", "utun", "wg", "zt")


@dataclass(frozen=True, slots=True)
class Addresses:
    """Secrets go after `#`, which a browser sends to no server, proxy log or referrer."""

    base: str
    reachable: bool
    """Whether other devices can open `base`; False on a loopback server."""

    def table(self, table_id: str) -> str:
        return f"{self.base}/tables/{table_id}"

    def invitation(self, table_id: str, invitation: str) -> str:
        return f"{self.base}/join/{table_id}#{invitation}"

    def personal(self, key: str) -> str:
        return f"{self.base}/link#{key}"


def checked_public_url(url: str) -> str:
    """`url` as a browser writes an origin. Raises ValueError if it is more or less than one."""
    parts = urlsplit(url.strip())
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.username:
        raise ValueError(f"{url!r} is not an address such as https://zoo.example.org")
    if parts.path.strip("/") or parts.query or parts.fragment:
        raise ValueError(f"{url!r} has a path, but the game needs a host name or port to itself")
    name = parts.hostname if _ip(parts.hostname) else parts.hostname.encode("idna").decode()
    usual = parts.port in (None, 443 if parts.scheme == "https" else 80)
    return origin(parts.scheme, name, None if usual else parts.port)


def origin(scheme: str, name: str, port: int | None) -> str:
    return f"{scheme}://{f'[{name}]' if ':' in name else name}{f':{port}' if port else ''}"


def is_loopback(name: str) -> bool:
    address = _ip(name)
    return address.is_loopback if address else name == "localhost"


def is_everywhere(name: str) -> bool:
    """Whether listening there means on every interface."""
    address = _ip(name)
    return address is not None and address.is_unspecified


def network_address() -> str | None:
    """This machine's likeliest address on the local network, by its interfaces alone."""
    import psutil

    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        (
            name.lower().startswith(_VIRTUAL),
            not address.is_private,
            address.packed[0] != 192,
            address,
        )
        for name, entries in psutil.net_if_addrs().items()
        if name in up
        for address in (IPv4Address(e.address) for e in entries if e.family == socket.AF_INET)
        if not address.is_loopback and not address.is_link_local
    ]
    return str(min(found)[-1]) if found else None


class Site:
    """Where the server listens and what it is called."""

    def __init__(self, host: str, public_url: str | None) -> None:
        self.host = host.lower()
        self.public_url = public_url and checked_public_url(public_url)
        self._names = {self.host, urlsplit(self.public_url or "").hostname}
        if not is_loopback(self.host):
            own = socket.gethostname().lower()
            short = own.partition(".")[0]
            self._names |= {own, short}
            self._names |= {
                f"{short}.{zone}" for zone in ("local", "lan", "home.arpa", "fritz.box")
            }

    def answers_to(self, host_header: str) -> bool:
        """False for a name that someone else's DNS could have pointed at this machine."""
        try:
            parts = urlsplit(f"//{host_header}")
            name, _ = parts.hostname, parts.port
        except ValueError:
            return False
        if not name or "@" in host_header or parts.netloc != host_header:
            return False
        # A number cannot be rebound, and behind a router or container we do not know our own.
        by_number = _ip(name) is not None and not is_loopback(self.host)
        return name in self._names or is_loopback(name) or by_number

    def addresses(self, scheme: str, name: str, port: int | None) -> Addresses:
        """For links on a page that was asked for under this name."""
        if self.public_url:
            return Addresses(self.public_url, reachable=True)
        if is_loopback(name) or is_everywhere(name):
            name = (network_address() if is_everywhere(self.host) else self.host) or name
        return Addresses(origin(scheme, name, port), not (is_loopback(name) or is_everywhere(name)))


def _ip(name: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(name)
    except ValueError:
        return None
