"""Addresses to hand to other people and devices."""

from dataclasses import dataclass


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
