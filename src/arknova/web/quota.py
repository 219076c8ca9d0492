"""Counting what one network address asks for."""

import time
from collections import OrderedDict, deque
from ipaddress import IPv6Address, ip_address, ip_network

from starlette.types import Scope

from arknova.tables.errors import Busy

HOUR = 3600


def client_of(scope: Scope) -> str:
    """The caller's address. With IPv6 a household has a whole /64, so that counts as one."""
    host = str((scope.get("client") or ("",))[0])
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return host


class HourlyQuota:
    """So many new tables for each client in any hour. Used from the event loop only."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._uses: OrderedDict[str, deque[float]] = OrderedDict()

    def use(self, client: str) -> None:
        now = time.monotonic()
        while self._uses and next(iter(self._uses.values()))[-1] <= now - HOUR:
            self._uses.popitem(last=False)
        uses = self._uses.get(client) or deque(maxlen=self._limit)
        if len(uses) == self._limit and (not uses or uses[0] > now - HOUR):
            raise Busy("too_many_tables", limit=self._limit)
        uses.append(now)
        self._uses[client] = uses
        self._uses.move_to_end(client)
