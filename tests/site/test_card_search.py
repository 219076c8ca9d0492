import re

import pytest

from arknova.web.site.card_search import Search


def found(language="en", **search):
    return [card.number for card in Search(**search).cards(language)]


def test_without_a_search_every_card_is_on_the_page(client):
    shown = re.findall(r'<li id="card-(\d+)"', client.get("/cards").text)
    assert len(shown) == len(set(shown)) == 235


@pytest.mark.parametrize(
    "query", ["Wüstenfuchs", "wustenfuchs", "WUESTENF", "Wu\u0308sten fuchs", "fox fennec", "zerda"]
)
def test_a_name_is_found_in_either_language_with_or_without_umlauts(query):
    assert found(q=query) == [405]


def test_punctuation_and_sharp_s_do_not_matter():
    assert found(q="grevys") == found(q="Grevy’s") == [429]
    assert found(q="weissstorch") == found(q="Weißstorch") == [510]


def test_a_number_finds_that_card_first():
    assert found(q="401") == [401]
    assert found(q="#7")[0] == 7


@pytest.mark.parametrize(
    "query",
    ["Nr. 402", "nr402", "No. 402", "№ 402", "Karte Nr.: 402", "card #402", "0402", "４０２"],
)
def test_a_number_is_found_however_it_is_written(query):
    assert found(q=query) == [402]


def test_a_number_with_its_printed_zeros_finds_only_that_card():
    assert found(q="001") == found(q="Nr. 1") == [1]
    assert found(q="010, 011") == [10, 11]
    assert found(q="Nr. 402 lion") == [402] and found(q="Nr. 402 owl") == []


def test_an_ability_is_found_in_either_language():
    assert 401 in found(q="sprint")
    assert 403 in set(found(q="hunter")) & set(found(q="jager"))


def test_cards_with_the_word_in_their_name_come_first():
    bears, brown_bear, raccoon = found(q="bear"), 416, 415
    assert bears.index(brown_bear) < bears.index(raccoon)


def test_filters_narrow_each_other():
    assert [len(found(kind=kind)) for kind in ("animal", "sponsor", "project", "final")] == [
        128,
        64,
        32,
        11,
    ]
    assert found(kind="animal", icon=["africa", "predator"]) == [401, 402, 403, 404, 405]
    assert found(icon=["africa", "predator", "rock"], size="3") == [403]


def test_an_icon_finds_the_projects_that_ask_for_it():
    assert 103 in found(kind="project", icon=["africa"])
    assert 103 not in found(kind="project", icon=["asia"])


def test_orders():
    cats = {"icon": ["africa", "predator"], "kind": "animal"}
    assert found(order="cost", **cats) == [405, 404, 402, 401, 403]
    assert found(order="appeal", **cats) == [402, 403, 401, 404, 405]
    assert found("en", order="name", **cats) == [404, 401, 405, 403, 402]
    assert found("de", order="name", **cats) == [401, 404, 403, 402, 405]


def test_the_search_text_stays_text(client):
    page = client.get("/cards", params={"q": '"><b>xyzzy'})
    assert 'value="&#34;&gt;&lt;b&gt;xyzzy"' in page.text
    assert "No card matches" in page.text


def test_marine_worlds_adds_its_cards_only_on_request(client):
    assert len(found(edition="marine-worlds")) == 235 + 32 + 16 + 7 + 6
    assert found(q="clownfish") == []
    assert found(q="clownfish", edition="marine-worlds") == [530]
    page = client.get("/cards?q=clownfish").text
    assert 'href="/cards?q=clownfish&amp;edition=marine-worlds">1 more with Marine Worlds' in page


def test_a_reprint_takes_the_place_of_its_base_card(client):
    assert {1, 3, 5, 8, 10, 11, 131, 250} <= set(found(edition="changes")) & set(found())
    assert 401 not in found(edition="changes")
    assert 250 in found(edition="marine-worlds", icon=["sea-animal"])
    assert found(icon=["sea-animal"]) == []
    page = client.get("/cards?q=Nr.+250&edition=marine-worlds").text
    assert 'href="/cards?q=%23250">Changed' in page


def test_action_cards_and_maps_are_listed_and_found_by_their_words():
    scopes = ("", "marine-worlds", "changes")
    assert [len(Search(kind="action", edition=one).action_cards()) for one in scopes] == [5, 25, 20]
    assert len(Search(kind="map").maps()) == 25
    assert (Search().maps(), Search(q="4").maps(), Search(kind="map").cards("en")) == ([], [], [])
    assert [each.id for each in Search(q="Höhlen").maps()] == ["11"]
    assert [each.id for each in Search(q="t1", kind="map").maps()] == ["T1"]
    assert "build-2" in [each.id for each in Search(q="kiosk", edition="changes").action_cards()]
