"""The board's pages, links and files."""

import json
import random
import re
import zlib
from base64 import urlsafe_b64encode
from html import unescape

import pytest

from arknova.web.position_links import editor_link, pack, unpack
from tests.editor.kit import MID_GAME, attribute

# A link as the first release of the board wrote it.
LINK_1 = "1.eNqrVirISaxMLSpWsoquVsrNz0utVLIy11HKSMxLAQqZGBjq5JXm5MTW6lTXxtYCAG6TD6E"


def test_a_link_of_version_1_opens(client):
    assert unpack(LINK_1) == {"players": [{"money": 7, "hand": [401, None]}, {}]}
    assert "Cheetah" in client.get("/editor", params={"p": LINK_1, "tab": "0"}).text


@pytest.mark.parametrize(
    "code",
    [
        pack(MID_GAME)[:-20],
        "nonsense",
        "1.ä",
        "1." + urlsafe_b64encode(zlib.compress(b" " * 10**6 + b"{}")).decode(),
        "1." + urlsafe_b64encode(zlib.compress(b"[" * 50_000)).decode(),
    ],
)
def test_a_damaged_link_says_so(client, code):
    answer = client.get("/editor", params={"p": code})
    assert (answer.status_code, answer.json()["key"]) == (422, "bad_link")


def test_a_link_to_an_impossible_position_names_the_field(client):
    answer = client.get(editor_link({"players": [{"appeal": 200}]}))
    assert answer.status_code == 422
    assert "players[0].appeal" in answer.json()["detail"]


def test_a_saved_file_opens_again_with_its_unknown_cards(client):
    saved = client.get("/editor/file", params={"p": pack(MID_GAME)}).content
    assert json.loads(saved) == {"version": 1, **MID_GAME}
    address = client.post("/editor/position", files={"file": saved}).headers["location"]
    assert unpack(attribute(client.get(address).text, "p")) == json.loads(saved)


def test_playing_on_deals_the_unknown_cards(client):
    client.get("/", headers={"Accept": "text/html"})
    address = client.post("/editor/play", data={"p": pack(MID_GAME), "others": "person"})
    view = client.get(f"/api{address.headers['location']}").json()["view"]
    hands = [len(player["hand"]) for player in view["players"]]
    assert (view["display"], hands) == (
        MID_GAME["display"],
        [len(player["hand"]) for player in MID_GAME["players"]],
    )


def test_even_an_empty_board_gets_a_hint(client):
    code = attribute(client.get("/editor").text, "p")
    assert client.post("/editor/hint", data={"p": code}).text.count('class="advice"') == 3


def offered(html):
    """The edits that a page's buttons and menus can send."""
    edits = re.findall(r'<(?:button|path)[^>]* data-edit="([^"]+)"', html)
    for edit, options in re.findall(r'<select data-edit="([^"]+)">(.*?)</select>', html, re.S):
        edits += [f"{edit} {value}" for value in re.findall(r'value="([^"]+)"', options)]
    return [unescape(edit) for edit in edits if edit != "new"]


def tap_at_random(client, seed, taps):
    chance, html = random.Random(seed), client.get("/editor").text
    client.headers["Accept-Language"] = chance.choice(["en", "de"])
    for _ in range(taps):
        shown = {key: attribute(html, key) for key in ("p", "tab", "tool", "marked")}
        finders = re.findall(r'data-finds="(\w+)" data-owner="(-?\d)"', html)
        edits = offered(html)
        if finders and chance.random() < 0.3:
            pile, owner = chance.choice(finders)
            query = {"p": shown["p"], "owner": owner, "pile": pile, "q": chance.choice("abcmst")}
            edits = offered(client.get("/editor/cards", params=query).text) or edits
        verb = chance.choice(sorted({edit.split()[0] for edit in edits}))
        edit = chance.choice([edit for edit in edits if edit.split()[0] == verb])
        answer = client.post("/editor", data={**shown, "edit": edit})
        assert answer.status_code == 200, (edit, unpack(shown["p"]))
        html = answer.text
        # No control may lead to a refusal in the words of the position format.
        assert not re.search(r"[\[_]|cannot make|kennt das", attribute(html, "refusal")), edit


def test_whatever_is_tapped_the_board_stays_whole(client):
    tap_at_random(client, 0, 100)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(1, 7))
def test_whatever_is_tapped_for_long_the_board_stays_whole(client, seed):
    tap_at_random(client, seed, 400)
