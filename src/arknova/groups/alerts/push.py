"""Web Push: which services may be contacted, and sending one encrypted notification."""

import base64
import json
import re
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from enum import Enum, auto
from typing import Final

from arknova.groups.alerts.notices import Notice
from arknova.tables.errors import Invalid

KNOWN_SERVICES: Final = (
    "https://fcm.googleapis.com",  # Chrome, and most browsers on Android
    "https://jmt17.google.com",  # Chromium
    "https://updates.push.services.mozilla.com",  # Firefox
    "https://*.push.apple.com",  # Safari
    "https://*.notify.windows.com",  # Edge
)
"""A star stands for one label of a host name."""

LONGEST_ENDPOINT: Final = 2000
TIMEOUT_SECONDS: Final = 10
KEEP_SECONDS: Final = 3 * 24 * 3600
"""How long a push service holds an alert for a device that is switched off."""


class Outcome(Enum):
    """What became of one attempt to deliver an alert."""

    SENT = auto()
    FAILED = auto()
    GONE = auto()


@dataclass(frozen=True, slots=True)
class Subscription:
    """One browser's address at its push service. `site` is this server as that browser calls it."""

    endpoint: str = field(repr=False)
    p256dh: str = field(repr=False)
    auth: str = field(repr=False)
    language: str
    site: str


def service_of(endpoint: str, services: Sequence[str]) -> str | None:
    """The one of `services` that `endpoint` belongs to, by its text alone."""
    # The whole address is matched, not parsed, so no library can read another host into it.
    for service in services:
        origin = re.escape(service).replace(r"\*", "[a-z0-9-]+")
        if re.fullmatch(origin + r"/[\w.~%/?=&:+-]*", endpoint, re.ASCII):
            return service if len(endpoint) <= LONGEST_ENDPOINT else None
    return None


def check(subscription: Subscription, services: Sequence[str]) -> None:
    """Raise `Invalid` unless alerts can be sent to this subscription."""
    from cryptography.hazmat.primitives.asymmetric import ec

    if service_of(subscription.endpoint, services) is None:
        raise Invalid("groups.unknown_push_service")
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), _decoded(subscription.p256dh))
        usable = len(_decoded(subscription.p256dh)) == 65 and len(_decoded(subscription.auth)) == 16
    except ValueError:
        usable = False
    if not usable:
        raise Invalid("groups.bad_push_keys")


def new_private_key() -> str:
    """A key with which this server signs its alerts (VAPID), as PEM."""
    from py_vapid import Vapid

    key = Vapid()
    key.generate_keys()
    return str(key.private_pem().decode())


def public_key(private_key: str) -> str:
    """What a browser needs as `applicationServerKey`."""
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
    from py_vapid import Vapid

    key = Vapid.from_pem(private_key.encode()).public_key
    point = key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return base64.urlsafe_b64encode(point).decode().rstrip("=")


def send(
    subscription: Subscription, notice: Notice, private_key: str, services: Sequence[str]
) -> Outcome:
    """Try once. The list of services is checked again, as a stored row may predate it."""
    if service_of(subscription.endpoint, services) is None:
        return Outcome.GONE
    import requests
    from py_vapid import Vapid
    from pywebpush import WebPushException, webpush

    key = Vapid.from_pem(private_key.encode())
    key.conf["no-strict"] = True  # its check refuses a contact address that has a port
    keys = {"p256dh": subscription.p256dh, "auth": subscription.auth}
    with requests.Session() as session:
        session.max_redirects = 0
        session.trust_env = False
        try:
            webpush(
                {"endpoint": subscription.endpoint, "keys": keys},
                json.dumps(asdict(notice)),
                vapid_private_key=key,
                vapid_claims={"sub": subscription.site.replace("http://", "https://", 1)},
                ttl=KEEP_SECONDS,
                headers={"Urgency": "high"},
                timeout=TIMEOUT_SECONDS,
                requests_session=session,
            )
        except WebPushException as error:
            return Outcome.GONE if error.response.status_code in (404, 410) else Outcome.FAILED
        except requests.RequestException:
            return Outcome.FAILED
    return Outcome.SENT


def _decoded(text: str) -> bytes:
    return base64.b64decode(text.rstrip("=") + "=" * (-len(text.rstrip("=")) % 4), b"-_", True)
