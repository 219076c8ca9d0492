"""`arknova serve`."""

import errno
from typing import Annotated

import typer

from arknova.cli.common import DEFAULT_PORT, Data, data_folder, explained, fail

app = typer.Typer()


@app.command()
def serve(
    host: Annotated[
        str, typer.Option(metavar="H", help="Where to listen; 0.0.0.0 lets other devices in.")
    ] = "127.0.0.1",
    port: Annotated[
        int | None,
        typer.Option(metavar="P", min=0, max=65535, help=f"{DEFAULT_PORT} or the next free one."),
    ] = None,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The address that others use, as behind a proxy."),
    ] = None,
    data: Data = None,
    browser: Annotated[bool, typer.Option(help="Open the start page.")] = True,
    bot_workers: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, max=64, help="Processes for bots: one a core, up to 4."),
    ] = None,
    notify: Annotated[
        list[str] | None,
        typer.Option(
            metavar="URL",
            envvar="ARKNOVA_NOTIFY",
            help="An Apprise URL at which tables may announce their turns. Can be repeated.",
        ),
    ] = None,
    notify_language: Annotated[
        str, typer.Option(metavar="en|de", help="The language of those announcements.")
    ] = "en",
) -> None:
    """Run the web table."""
    from arknova import COMPILED
    from arknova.groups import Chats
    from arknova.tables import Tables
    from arknova.web import addresses, server
    from arknova.web.app import create_app

    try:
        site = addresses.Site(host, public_url)
    except ValueError as error:
        fail(f"--public-url: {error}")
    try:
        chats = Chats(notify or (), notify_language)
    except ValueError as error:
        fail(f"--notify: {error}")
    ports = range(DEFAULT_PORT, DEFAULT_PORT + 20) if port is None else [port]
    try:
        listener = server.listen(host, ports)
    except (OSError, UnicodeError) as error:
        reason = getattr(error, "strerror", None) or error
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            reason = f"{reason}. Is arknova running already? If not, choose another with --port."
        fail(f"cannot listen on {host}, port {ports[0]}: {reason}")
    folder = data_folder(data)
    with listener:
        with explained():
            tables = Tables(folder, bot_workers=bot_workers)
        port = listener.getsockname()[1]
        everywhere = "::1" if ":" in host else "127.0.0.1"
        here = addresses.origin("http", everywhere if addresses.is_everywhere(host) else host, port)
        others = site.addresses("http", "127.0.0.1", port)
        chats.address = others.base

        lines = [f"Ark Nova is at {here}  (Ctrl+C stops it)"]
        if not others.reachable:
            lines.append("Only this computer can open it; --host 0.0.0.0 lets friends in.")
        elif others.base != here:
            lines.append(f"Other devices open {others.base}")
        lines.append(f"Games are kept in {folder}")
        if not COMPILED:
            lines.append("The engine runs uncompiled, so bots think more slowly.")

        def ready() -> None:
            typer.echo("\n".join(lines))
            if browser:
                server.open_browser(site.public_url or here)

        server.run(create_app(tables, host, public_url, chats), listener, ready)
