"""Templates to HTML, in the visitor's language and colours."""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Final

from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from arknova.web.assets import static_url
from arknova.web.fast_jinja import FastEnvironment
from arknova.wording import LANGUAGES, Words, negotiate

TEMPLATES: Final = Path(__file__).parent / "templates"
THEMES: Final = ("light", "dark")
LANGUAGE_COOKIE: Final = "arknova_language"
THEME_COOKIE: Final = "arknova_theme"


@lru_cache(maxsize=1024)
def icon(name: str, label: str | None = None) -> Markup:
    """Draw an icon of the sprite. Without a `label`, screen readers pass over it."""
    role = Markup('role="img" aria-label="{}"').format(label) if label else 'aria-hidden="true"'
    return Markup('<svg class="icon icon-{0}" {1}><use href="{2}#{0}"/></svg>').format(
        name, Markup(role), static_url("art/icons.svg")
    )


def _environment(language: str) -> Environment:
    environment = FastEnvironment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals.update(
        words=Words(language),
        languages={each: Words(each)("common.language") for each in LANGUAGES},
        icon=icon,
        static=static_url,
    )
    return environment


# `words` is a global, so that macros have it without `with context`, which Jinja cannot cache.
_ENVIRONMENTS: Final = {language: _environment(language) for language in LANGUAGES}


def expose(**names: object) -> None:
    """Give every template and macro these functions or constants. Call it on import."""
    for environment in _ENVIRONMENTS.values():
        environment.globals.update(names)


def language_of(request: Request) -> str:
    """The language that the visitor chose, else the one their browser asks for."""
    return negotiate(request.headers.get("accept-language"), request.cookies.get(LANGUAGE_COOKIE))


def words_for(request: Request) -> Words:
    return Words(language_of(request))


def render(template: str, language: str, /, **context: object) -> Markup:
    """Render a part of a page, which needs no request."""
    return Markup(_ENVIRONMENTS[language].get_template(template).render(context))


def page(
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
    html = render(template, language_of(request), **{**frame, **(context or {})})
    return HTMLResponse(html, status, headers={"Vary": "Accept-Language, Cookie"})
