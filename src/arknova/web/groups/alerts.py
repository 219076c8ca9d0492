"""Switching alerts on, installing the site on a home screen, and saying who is looking."""

from typing import Annotated, Final

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse, JSONResponse
from markupsafe import Markup
from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool

from arknova.groups.alerts.push import Subscription
from arknova.tables import Table, Visitor
from arknova.web.assets import STATIC, static_url
from arknova.web.context import Guest, Links, Service, count_new_table
from arknova.web.groups.context import Group, part, seats_at, tables_of
from arknova.web.guards import COOKIE_SECONDS
from arknova.web.templating import language_of, words_for

PAPER: Final = "#f5eedf"
SUBSCRIBED: Final = "arknova_alerts"
"""A cookie of browsers with alerts. Their start page always renews the subscription, which thus
follows the person when a browser is lent or given back."""

router = APIRouter()


class Device(BaseModel):
    endpoint: str


class Keys(BaseModel):
    p256dh: Annotated[str, Field(max_length=100)]
    auth: Annotated[str, Field(max_length=100)]


class NewDevice(Device):
    """A browser's `PushSubscription`."""

    keys: Keys


@router.get("/manifest.webmanifest")
def manifest(request: Request) -> Response:
    words = words_for(request)
    content = {
        "id": "/",
        "name": words("common.game"),
        "description": words("alerts.app"),
        "lang": words.language,
        "start_url": "/",
        "display": "standalone",
        "background_color": PAPER,
        "theme_color": PAPER,
        "icons": [
            {
                "src": static_url(f"art/app/icon-{size}.png"),
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": purpose,
            }
            for size in (192, 512)
            for purpose in ("any", "maskable")
        ],
    }
    return JSONResponse(content, media_type="application/manifest+json")


@router.get("/service-worker.js")
def service_worker() -> Response:
    """At the root, because a service worker serves only the folder that it comes from."""
    return FileResponse(STATIC / "js/groups/service-worker.js", media_type="text/javascript")


@router.get("/alerts/key")
def public_key(groups: Group) -> dict[str, str]:
    return {"key": groups.subscriptions.public_key}


@router.post("/alerts/on", status_code=204)
async def switch_on(
    request: Request,
    response: Response,
    device: NewDevice,
    groups: Group,
    visitor: Guest,
    links: Links,
) -> None:
    if not await run_in_threadpool(groups.subscriptions.has, device.endpoint):
        await count_new_table(request)
    keys, language = device.keys, language_of(request)
    subscription = Subscription(device.endpoint, keys.p256dh, keys.auth, language, links.base)
    await run_in_threadpool(groups.subscriptions.add, visitor, subscription)
    response.set_cookie(SUBSCRIBED, "yes", max_age=COOKIE_SECONDS, httponly=True)


@router.post("/alerts/off", status_code=204)
def switch_off(response: Response, device: Device, groups: Group) -> None:
    response.delete_cookie(SUBSCRIBED)
    groups.subscriptions.remove(device.endpoint)


@router.post("/tables/{table_id}/looking", status_code=204)
def looking(table_id: str, tables: Service, visitor: Guest) -> None:
    tables.presence.mark(table_id, tables.standing(table_id, visitor).seats)


def offer_at_start(request: Request, visitor: Visitor) -> Markup:
    running = tables_of(request).games(visitor, over=False, limit=20)
    with_others = any(game.table.people > len(game.mine) for game in running)
    if with_others:
        return part(request, "alerts_offer")
    return _script("alerts") if SUBSCRIBED in request.cookies else Markup()


def switch_in_menu(request: Request, visitor: Visitor, table: Table) -> Markup:
    with_others = table.people > 1 and 0 < len(seats_at(request, visitor, table)) < table.people
    return part(request, "alerts_menu") if with_others else Markup()


def presence_at_table(request: Request, visitor: Visitor, table: Table) -> Markup:
    alerted = (table.people > 1 or table.options.announce) and not table.over
    return _script("presence") if alerted and seats_at(request, visitor, table) else Markup()


def _script(name: str) -> Markup:
    script = Markup('<script type="module" src="{}"></script>')
    return script.format(static_url(f"js/groups/{name}.js"))
