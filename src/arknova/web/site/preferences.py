"""The language and theme switches."""

import re
from typing import Annotated, Final

from fastapi import APIRouter, Form, Response
from fastapi.responses import RedirectResponse

from arknova.web.templating import LANGUAGE_COOKIE, THEME_COOKIE, THEMES
from arknova.wording import LANGUAGES

LONGEST_COOKIE_LIFE: Final = 400 * 24 * 3600
# Browsers read "//host" and "/\host" as another site, and drop tabs and line breaks first.
OWN_PATH: Final = re.compile(r"/(?!/)[^\\\x00-\x20]*")
# Only a POST shows these, and repeating it changes nothing.
POSTED_PAGES: Final = ("/devices",)

router = APIRouter()


@router.post("/preferences")
async def remember(
    language: Annotated[str, Form()] = "",
    theme: Annotated[str, Form()] = "",
    back: Annotated[str, Form(alias="next")] = "",
) -> Response:
    response = Response(None, 204)
    if back:
        status = 307 if back.partition("#")[0] in POSTED_PAGES else 303
        response = RedirectResponse(back if OWN_PATH.fullmatch(back) else "/", status)
    for cookie, value, known in (
        (LANGUAGE_COOKIE, language, LANGUAGES),
        (THEME_COOKIE, theme, THEMES),
    ):
        if value in known:
            response.set_cookie(cookie, value, LONGEST_COOKIE_LIFE, httponly=True)
    return response
