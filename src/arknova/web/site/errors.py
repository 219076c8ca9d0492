"""The page that says what went wrong."""

from fastapi import Request
from fastapi.responses import HTMLResponse

from arknova.tables import TableError
from arknova.web.site.parts import page
from arknova.web.templating import words_for


def error_page(request: Request, error: TableError | int) -> HTMLResponse:
    """Explain a refusal of the service, or a bare HTTP status."""
    words = words_for(request)
    status = error if isinstance(error, int) else error.status
    kind = "missing" if status == 404 else "failed" if status >= 500 else "refused"
    reason = words(f"site.error.{kind}.reason") if isinstance(error, int) else error.sentence(words)
    return page(request, "site/error.html", {"kind": kind, "reason": reason}, status=status)
