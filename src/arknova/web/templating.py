"""Jinja templates with a named set of helpers, in each language."""

from collections.abc import Mapping
from pathlib import Path
from typing import Final

from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from arknova.wording import Words, negotiate

FOLDER: Final = Path(__file__).parent / "templates"
THEMES: Final = ("light", "dark")
LANGUAGE_COOKIE: Final = "arknova_language"
THEME_COOKIE: Final = "arknova_theme"


def language_of(request: Request) -> str:
    """The language that the visitor chose, else the one their browser asks for."""
    return negotiate(request.headers.get("accept-language"), request.cookies.get(LANGUAGE_COOKIE))


def words_for(request: Request) -> Words:
    return Words(language_of(request))


class Templates:
    """The files in `templates/`. Each of them, and each macro, sees `helpers` and `words`."""

    def __init__(self, **helpers: object) -> None:
        self.helpers: Final = helpers
        self._environments: Final[dict[str, Environment]] = {}

    def extended(self, **helpers: object) -> "Templates":
        """The same templates with further helpers, for one room's pages."""
        return Templates(**self.helpers | helpers)

    def environment(self, language: str) -> Environment:
        if language not in self._environments:
            environment = Environment(
                loader=FileSystemLoader(FOLDER),
                autoescape=True,
                undefined=StrictUndefined,
                trim_blocks=True,
                lstrip_blocks=True,
                auto_reload=False,
            )
            # As globals, macros have them without `with context`, which Jinja cannot cache.
            environment.globals.update(self.helpers, words=Words(language))
            self._environments[language] = environment
        return self._environments[language]

    def render(self, template: str, language: str, /, **context: object) -> Markup:
        """Render a part of a page, which needs no request."""
        return Markup(self.environment(language).get_template(template).render(context))

    def page(
        self,
        request: Request,
        template: str,
        context: Mapping[str, object] | None = None,
        *,
        status: int = 200,
    ) -> HTMLResponse:
        """Answer with a template that extends `base.html`."""
        theme = request.cookies.get(THEME_COOKIE)
        query = f"?{request.url.query}" if request.url.query else ""
        frame = {
            "theme": theme if theme in THEMES else None,
            "here": request.url.path + query if request.method == "GET" else "/",
        }
        html = self.render(template, language_of(request), **{**frame, **(context or {})})
        return HTMLResponse(html, status, headers={"Vary": "Accept-Language, Cookie"})
