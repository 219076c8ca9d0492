"""The language and theme switches."""

import re
from typing import Annotated, Final

from fastapi import APIRouter, Form, Response

from arknova.web.rendering import LANGUAGE_COOKIE, THEME_COOKIE, THEMES
from arknova.web.site.parts import go_to
from arknova.wording import LANGUAGES

LONGEST_COOKIE_LIFE: Final = 400 * 24 * 3600
# Browsers read "//host" and "/\host" as another site, and drop tabs and line breaks first.
OWN_PATH: Final = re.compile(r"/(?!/)[^\\\x00-\x20]*")

router = APIRouter()


@router.post("/preferences")
async def remember(
    language: Annotated[str, Form()] = "",
    theme: Annotated[str, Form()] = "",
    back: Annotated[str, Form(alias="next")] = "",
) -> Response:
    response = go_to(back if OWN_PATH.fullmatch(back) else "/") if back else Response(None, 204)
    for cookie, value, known in (
        (LANGUAGE_COOKIE, language, LANGUAGES),
        (THEME_COOKIE, theme, THEMES),
    ):
        if value in known:
            response.set_cookie(cookie, value, LONGEST_COOKIE_LIFE, httponly=True)
    return response
