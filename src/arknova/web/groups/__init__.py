"""Pages and routes of alerts, messages, clubs and deals, and the slots that they fill."""

from fastapi import FastAPI

from arknova.groups import Chats, Groups
from arknova.web.groups import alerts, api, club_tables, clubs, deals, talk
from arknova.web.slots import fill_page_slot, fill_table_slot


def install(app: FastAPI, chats: Chats | None = None) -> None:
    """Add it all to `app`, whose lifespan must enter `app.state.groups`."""
    app.state.groups = Groups(app.state.tables, chats)
    app.state.can_announce = bool(chats and chats.keys)
    app.state.play_deal = api.play_deal

    app.include_router(api.router)
    for pages in (alerts, talk, clubs, club_tables, deals):
        app.include_router(pages.router, include_in_schema=False)

    fill_page_slot(app, "start-top", club_tables.invitations_at_start)
    fill_page_slot(app, "start-top", alerts.offer_at_start)
    fill_page_slot(app, "start", deals.deals_at_start)
    fill_page_slot(app, "start", clubs.clubs_at_start)
    fill_table_slot(app, "lobby", club_tables.answers_in_lobby)
    fill_table_slot(app, "lobby", talk.in_lobby)
    fill_table_slot(app, "table-panel", talk.at_table)
    fill_table_slot(app, "table-panel", alerts.presence_at_table)
    fill_table_slot(app, "table-menu", alerts.switch_in_menu)
    fill_table_slot(app, "score-sheet", deals.under_score_sheet)
    fill_table_slot(app, "score-sheet", club_tables.under_score_sheet)
