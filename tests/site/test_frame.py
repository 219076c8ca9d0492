import re

import pytest

from arknova.drawing.art import ICONS
from arknova.tables.errors import StorageError
from arknova.web.templating import FOLDER
from arknova.wording import Words
from arknova.wording.catalogue import catalogue
from tests.site.kit import text

BOOKS = {"rules.": "/rules", "marine_rules.": "/rules/marine-worlds"}


def test_the_browsers_language_holds_until_another_is_chosen(new_client):
    client = new_client("de-AT, en;q=0.5")
    assert '<html lang="de">' in client.get("/").text
    response = client.post("/preferences", data={"language": "en", "next": "/cards?q=owl"})
    assert response.headers["location"] == "/cards?q=owl"
    assert "Max-Age=34560000" in response.headers["set-cookie"]
    assert '<html lang="en">' in client.get("/").text


def test_the_chosen_theme_comes_with_the_page(client):
    assert client.post("/preferences", data={"theme": "dark"}).status_code == 204
    client.post("/preferences", data={"theme": '"><b>', "language": "fr"})
    assert '<html lang="en" data-theme="dark">' in client.get("/").text


@pytest.mark.parametrize(
    "address", ["https://example.org", "//example.org", "/\\example.org", "/\t/example.org", "x"]
)
def test_the_switch_leads_back_only_to_this_site(client, address):
    assert client.post("/preferences", data={"next": address}).headers["location"] == "/"


@pytest.mark.parametrize("path", ["/nowhere", "/tables/unknown/lobby", "/join/unknown"])
def test_a_missing_page_says_so_in_the_visitors_language(new_client, path):
    response = new_client("de").get(path)
    assert (response.status_code, "Dieses Gehege ist leer" in text(response)) == (404, True)


def test_a_failure_of_the_service_is_explained(client, tables, monkeypatch):
    def full(*_, **__):
        raise StorageError("disk_full")

    monkeypatch.setattr(tables, "create", full)
    response = client.post("/new/guided")
    assert response.status_code == 507
    assert Words("en")("errors.disk_full") in text(response)


def test_every_icon_in_the_rules_and_templates_is_drawn():
    sentences = [
        sentence
        for language in ("en", "de")
        for key, sentence in catalogue(language).items()
        if key.startswith(tuple(BOOKS))
    ]
    named = set(re.findall(r"\[([a-z-]+)\]", " ".join(sentences)))
    for template in (FOLDER / "site").iterdir():
        named.update(re.findall(r'icon\("([a-z0-9-]+)"[,)]', template.read_text("utf-8")))
    assert {"appeal", "trophy"} <= named <= ICONS


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize(("book", "path"), BOOKS.items())
def test_a_rules_page_shows_every_sentence_of_its_catalogue(new_client, language, book, path):
    def letters(sentence):
        return re.sub(r"\W|\d", "", re.sub(r"\[[a-z-]+\]|\{\w+\}", "", sentence))

    page = new_client(language).get(path)
    shown = letters(text(page)) + letters(page.text)
    rules = {key: each for key, each in catalogue(language).items() if key.startswith(book)}
    assert [key for key, sentence in rules.items() if letters(sentence) not in shown] == []
    assert not re.search(r"\*\*|\[|\{", text(page))
