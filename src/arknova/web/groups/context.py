"""What the routes and slots of this package share: the service and the templates."""

from typing import Annotated, Final

from fastapi import Depends, Request
from markupsafe import Markup

from arknova.groups import Groups
from arknova.tables import Table, Tables, Visitor
from arknova.web.groups.charts import course_chart
from arknova.web.site import parts
from arknova.web.site.games import duration
from arknova.web.templating import language_of

TEMPLATES: Final = parts.TEMPLATES.extended(course_chart=course_chart, duration=duration)
page: Final = TEMPLATES.page


def groups_of(request: Request) -> Groups:
    groups: Groups = request.app.state.groups
    return groups


def tables_of(request: Request) -> Tables:
    tables: Tables = request.app.state.tables
    return tables


def seats_at(request: Request, visitor: Visitor, table: Table) -> tuple[int, ...]:
    return tables_of(request).standing(table.id, visitor).seats


def part(request: Request, name: str, /, **context: object) -> Markup:
    """Render `templates/groups/NAME.html` for a slot."""
    return TEMPLATES.render(f"groups/{name}.html", language_of(request), **context)


async def _groups(request: Request) -> Groups:
    return groups_of(request)


Group = Annotated[Groups, Depends(_groups)]
