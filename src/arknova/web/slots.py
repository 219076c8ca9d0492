"""Named places in pages, which other parts of the application fill without being imported."""

from collections.abc import Callable
from typing import Literal, TypeAlias

from fastapi import FastAPI, Request
from markupsafe import Markup

from arknova.tables import Table, Visitor

PageSlot: TypeAlias = Literal["start-top", "start"]
TableSlot: TypeAlias = Literal["lobby", "table-panel", "table-menu", "score-sheet"]
PagePart: TypeAlias = Callable[[Request, Visitor], Markup]
TablePart: TypeAlias = Callable[[Request, Visitor, Table], Markup]


def fill_page_slot(app: FastAPI, name: PageSlot, part: PagePart) -> None:
    _parts(app, name).append(part)


def fill_table_slot(app: FastAPI, name: TableSlot, part: TablePart) -> None:
    _parts(app, name).append(part)


def page_slot(request: Request, name: PageSlot, visitor: Visitor) -> Markup:
    """What the application shows this visitor in that place, which may be nothing."""
    return Markup().join(part(request, visitor) for part in _parts(request.app, name))


def table_slot(request: Request, name: TableSlot, visitor: Visitor, table: Table) -> Markup:
    """Like `page_slot`, for a place that belongs to one table."""
    return Markup().join(part(request, visitor, table) for part in _parts(request.app, name))


def _parts(app: FastAPI, name: str) -> list[Callable[..., Markup]]:
    if not hasattr(app.state, "slots"):
        app.state.slots = {}
    parts: list[Callable[..., Markup]] = app.state.slots.setdefault(name, [])
    return parts
