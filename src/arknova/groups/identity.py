"""Who a visitor is to the parts that remember people."""

from arknova.tables import Tables, Visitor
from arknova.tables.errors import Unidentified


def required_identity(tables: Tables, visitor: Visitor) -> str:
    identity = tables.identity(visitor)
    if identity is None:
        raise Unidentified("groups.no_cookie")
    return identity
