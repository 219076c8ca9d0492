"""Every level of the computer can be seated from every form, and has a name at the table."""

import json
import re

import pytest

from arknova import bots
from arknova.tables import BOTS, Options, SeatPlan
from arknova.web.position_links import pack
from arknova.wording import LANGUAGES, Words
from tests.site.kit import ADA, table_id, text, visitor

LEVELS = [name for name in bots.NAMES if name not in ("random", "yardstick")]
POSITION = {"players": [{}, {}]}


def against(client, tables, bot):
    return tables.create(visitor(client), [ADA, SeatPlan(bot=bot)], position=POSITION).id


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("bot", BOTS)
def test_the_table_names_every_bot(client, tables, bot, language):
    table = against(client, tables, bot)
    page = client.get(f"/tables/{table}", headers={"Accept-Language": language})
    assert Words(language)(f"site.strength.{bot}") in text(page)


@pytest.mark.parametrize("level", LEVELS)
def test_every_form_seats_every_level(client, tables, level):
    answers = [
        client.post("/new", data={"players": 2, "others": [level] * 3}),
        client.post("/position", files={"file": json.dumps(POSITION)}, data={"others": level}),
        client.post("/editor/play", data={"p": pack(POSITION), "others": level}),
    ]
    for answer in answers:
        assert {seat.bot for seat in tables.table(table_id(answer)).seats} == {None, level}


@pytest.mark.parametrize("level", LEVELS)
def test_the_lobby_fills_an_open_seat_with_every_level(client, tables, level):
    table = tables.create(visitor(client), [ADA, SeatPlan()], Options(shuffle_seats=False)).id
    assert f'name="bot" value="{level}"' in client.get(f"/tables/{table}/lobby").text
    client.post(f"/tables/{table}/fill", data={"seat": 1, "bot": level})
    assert [seat.bot for seat in tables.table(table).seats] == [None, level]


@pytest.mark.parametrize("level", LEVELS)
def test_playing_on_keeps_the_level(client, tables, level):
    table = against(client, tables, level)
    tables.resign(table, visitor(client))
    form = client.get(f"/tables/{table}/play-on?turn=1").text
    sitters = re.findall(r'<option value="(\w+)" selected>', form)
    assert sitters == ["person", level]
    answer = client.post(f"/tables/{table}/play-on", data={"turn": 1, "sitters": sitters})
    assert [seat.bot for seat in tables.table(table_id(answer)).seats] == [None, level]
