"""Making secrets, and the digests that are stored in their place."""

import base64
import hashlib
import hmac
import re
import secrets

_SECRET = re.compile(r"[\w-]{43}", re.ASCII)


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def is_secret(text: str) -> bool:
    return _SECRET.fullmatch(text) is not None


def new_table_id() -> str:
    return base64.b32encode(secrets.token_bytes(10)).decode().lower()


def new_seed() -> int:
    return secrets.randbits(128)


def digest(secret: str) -> str:
    # 256 random bits cannot be guessed, so a fast hash without salt is enough.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def derive(secret: str, purpose: str) -> str:
    """A second secret that the holder of the first can be shown again, though neither is stored."""
    mac = hmac.digest(secret.encode(), purpose.encode(), "sha256")
    return base64.urlsafe_b64encode(mac).decode().rstrip("=")
