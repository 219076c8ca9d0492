"""Every error as an answer: JSON with a `detail` for programs, a page for people."""

import logging
from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException

from arknova.tables.errors import Damaged, Invalid, StorageError, TableError, input_reason
from arknova.web.site import error_page
from arknova.web.templating import words_for

log = logging.getLogger("arknova.web")

_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "60"}}


def install(app: FastAPI) -> None:
    for kind in (TableError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _handle)


async def _handle(request: Request, error: Exception) -> Response:
    if isinstance(error, TableError):
        return refusal(request, error)
    if isinstance(error, RequestValidationError):
        if _wants_page(request):
            return error_page(request, 422)
        return refusal(request, _invalid(request, error.errors()[0]))
    assert isinstance(error, HTTPException)
    if _wants_page(request):
        return error_page(request, error.status_code)
    if isinstance(error.__cause__, ValueError | RecursionError) and error.status_code == 400:
        return refusal(request, Invalid("body_not_json"))
    return JSONResponse({"detail": error.detail}, error.status_code, error.headers)


def refusal(request: Request, error: TableError, *, plain: bool = False) -> Response:
    if isinstance(error, StorageError):
        log.error("%s", error)
    if _wants_page(request) and not plain:
        return error_page(request, error)
    words = words_for(request)
    answer = {"detail": error.sentence(words), "key": error.name, "values": error.worded(words)}
    return JSONResponse(answer, error.status, _HEADERS.get(error.status))


async def crash(request: Request) -> Response:
    """The answer to a failure. If the game's stored rows are its cause, it says so."""
    if table_id := request.path_params.get("table_id"):
        try:
            await run_in_threadpool(request.app.state.tables.check, table_id)
        except Damaged as error:
            return refusal(request, error)
        except TableError:
            pass
    if _wants_page(request):
        return error_page(request, 500)
    return JSONResponse({"detail": words_for(request)("errors.crash"), "key": "crash"}, 500)


def _wants_page(request: Request) -> bool:
    for_program = request.scope["path"].startswith("/api/")
    return not for_program and "text/html" in request.headers.get("accept", "")


def _invalid(request: Request, problem: Mapping[str, Any]) -> Invalid:
    """Name the field and the fault, but never repeat the value: it may be a secret."""
    if problem["type"] == "json_invalid":
        return Invalid("body_not_json")
    field = ".".join(str(part) for part in problem["loc"][1:])
    if not field and "json" not in request.headers.get("content-type", ""):
        return Invalid("body_not_json")
    return Invalid("bad_field", field=field[:120] or "body", reason=input_reason(problem))
