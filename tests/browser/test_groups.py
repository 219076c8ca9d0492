"""Three people in a club, at a slow table with alerts, and at a shared deal."""

import json
import re

import pytest
from playwright.sync_api import expect

from arknova.groups.alerts import triggers
from arknova.tables import Options, SeatPlan, presence
from tests.browser.kit import assert_accessible, assert_fits, expect_error, visitor_of
from tests.groups.kit import Device, mock_service
from tests.site.kit import play_out

# Chromium's own `subscribe` would contact Google, so the test's push service stands in.
SUBSCRIBE_AT_THE_MOCK = """
const subscription = %s;
const made = () => ({
    endpoint: subscription.endpoint,
    options: {},
    toJSON: () => subscription,
    unsubscribe: async () => localStorage.removeItem("subscribed"),
});
PushManager.prototype.subscribe = async () => (localStorage.subscribed = 1, made());
PushManager.prototype.getSubscription = async () => (localStorage.subscribed ? made() : null);
"""
SHOWN_ALERTS = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
    .map((alert) => [alert.title, alert.data.path])"""


@pytest.fixture
def push_service(app, monkeypatch):
    monkeypatch.setattr(triggers, "GRACE_SECONDS", 0)
    with mock_service() as mock:
        monkeypatch.setattr(app.state.groups.subscriptions, "services", [mock.origin])
        yield mock


def with_push(page, service):
    device = Device(service)
    subscription = json.dumps({"endpoint": device.endpoint, "keys": device.keys})
    page.context.add_init_script(SUBSCRIBE_AT_THE_MOCK % subscription)
    page.context.grant_permissions(["notifications"])
    return device


def eventually(page, find):
    for _ in range(600):
        if found := find():
            return found
        page.wait_for_timeout(100)
    pytest.fail("it did not happen")


def hand_to_service_worker(page, address, notice):
    session, registrations = page.context.new_cdp_session(page), []
    session.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda news: registrations.extend(news["registrations"]),
    )
    session.send("ServiceWorker.enable")
    registration = eventually(page, lambda: registrations)[0]["registrationId"]
    message = {"origin": address, "registrationId": registration, "data": json.dumps(notice)}
    session.send("ServiceWorker.deliverPushMessage", message)


def press(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).click()


def well_made(page):
    assert_fits(page)
    assert_accessible(page)


def table_of(page):
    page.wait_for_selector("#room[data-ready]")
    return page.get_attribute("#room", "data-table")


def test_a_club_plays_a_slow_game_with_alerts(visit, app, address, push_service, monkeypatch):
    tables = app.state.tables
    ada, ben, cem = visit("/clubs"), visit(phone=True, language="de"), visit()
    bens_phone = with_push(ben, push_service)
    ada.get_by_label("Name of the club").fill("Tuesday Zoo")
    ada.get_by_label("Your name").fill("Ada")
    press(ada, "Create the club")
    link = ada.input_value("#shared-link")
    for page, name, join in ((ben, "Ben", "Beitreten"), (cem, "Cem", "Join")):
        page.goto(link)
        expect(page.locator("#club-name")).to_have_text("Tuesday Zoo")
        page.fill("[name=name]", name)
        press(page, join)
    press(ben, "Benachrichtigen")
    expect(ben.get_by_text("Dieses Gerät wird benachrichtigt")).to_be_visible()

    ada.reload()
    press(ada, "Start a table", "link")
    for name in ("Ben", "Cem"):
        ada.get_by_role("checkbox", name=name, exact=True).check()
    ada.check("[name=speed][value=day]")
    press(ada, "Invite them")
    ada.get_by_label("Write a message").fill("<b>Tonight?</b>")
    ada.keyboard.press("Enter")
    cem.goto("/")
    press(cem, "Decline")
    expect(ada.locator("#answers")).to_contain_text("Has declined")
    well_made(ada)

    (invitation,) = eventually(ben, lambda: bens_phone.notices)
    hand_to_service_worker(ben, address, invitation)
    ((title, path),) = eventually(ben, lambda: ben.evaluate(SHOWN_ALERTS))
    assert title == "Einladung zu einer Partie"
    ben.goto(path)
    press(ben, "Annehmen")
    expect(ben.locator(".message p")).to_have_text("<b>Tonight?</b>")
    expect(ada.locator(".lobby-seats")).to_contain_text("Ben")
    ben.goto("/")
    press(ada, "Invite")
    expect(ada.locator("#answers")).to_contain_text("Has not answered yet")
    cem.reload()
    press(cem, "Accept")
    table = table_of(cem)
    assert table_of(ada) == table

    turn = eventually(ben, lambda: bens_phone.notices[1:])[0]
    assert (turn["title"], turn["path"]) == ("Du bist dran", f"/tables/{table}")
    assert turn["body"].endswith("Restzeit: 24 Stunden.")
    ben.goto(turn["path"])
    table_of(ben)
    eventually(ben, lambda: len(tables.presence.looking(table)) == 3)

    ada.click("[data-shows=messages]")
    ada.get_by_label("Write a message").fill("Ruhe 1e")
    ada.keyboard.press("Enter")
    expect(cem.locator("#talk .unread")).to_contain_text("2")
    expect(ben.locator("html")).to_have_attribute("data-unread", "")
    ben.tap('[data-show-tab="log"]')
    expect(ben.locator(".message p").last).to_be_visible()
    expect(ben.locator("html")).not_to_have_attribute("data-unread", "")
    well_made(ben)

    ben.goto("/")
    monkeypatch.setattr(presence, "LOOKING_SECONDS", 0)
    for page in (ada, cem):
        tables.resign(table, visitor_of(page))
    assert eventually(ben, lambda: bens_phone.titles[2:]) == ["Du hast gewonnen"]
    press(ada, "To the club", "link")
    expect(ada.locator("#ranking tbody th").first).to_have_text("Ben")
    expect(ada.locator(".duels tbody tr").first).to_have_text(re.compile(r"Ben\s+1:0\s*1:0"))
    well_made(ada)


def test_no_message_can_be_typed_before_the_page_is_able_to_send_it(visit, app):
    ada, held = visit(), []
    made = app.state.tables.create(visitor_of(ada), [SeatPlan("Ada"), SeatPlan()])
    ada.route("**/messages*.js*", lambda route: held.append(route))
    ada.goto(f"/tables/{made.id}", wait_until="commit")
    field = ada.get_by_label("Write a message")
    expect(field).to_be_disabled()
    expect(ada.get_by_role("button", name="Send")).to_be_disabled()
    eventually(ada, lambda: held)[0].continue_()
    field.fill("Tonight?")
    press(ada, "Send")
    expect(ada.locator(".message p")).to_have_text("Tonight?")


@pytest.mark.slow
def test_notes_of_two_tabs_are_joined_and_outlast_a_move(visit, app):
    tables, ada, ben = app.state.tables, visit(), visit()
    made = tables.create(visitor_of(ada), [SeatPlan("Ada"), SeatPlan()])
    tables.join(made.id, visitor_of(ben), made.invitation, "Ben")
    tabs = [ada, ada.context.new_page()]
    for tab in tabs:
        tab.goto(f"/tables/{made.id}")
        table_of(tab)
        tab.click("[data-shows=notes]")
        expect(tab.locator("#notes textarea")).to_be_enabled()
    for tab, text in zip(tabs, ("Lion", "Kiosk"), strict=True):
        tab.fill("#notes textarea", text)
        expect(tab.locator("#notes [role=status]")).to_have_text("Saved")
    expect_error(ada, "409")
    tables.resign(made.id, visitor_of(ben))
    expect(tabs[1].locator("#score-sheet")).to_be_visible()
    expect(tabs[1].locator("#notes textarea")).to_have_value("Lion\nKiosk")
    assert app.state.groups.notes.read(made.id, visitor_of(ada)).text == "Lion\nKiosk"


@pytest.mark.slow
def test_at_a_shared_screen_the_curtain_hides_the_notes(sit, app):
    hand = sit({"players": [{}, {}]})
    hand.page.click("[data-shows=notes]")
    notes = hand.page.locator("#notes textarea")
    notes.fill("First seat")
    hand.play("x-token build")
    hand.send(lambda: hand.press(hand.thing_for("end-turn")))
    expect(notes).to_be_disabled()
    expect(notes).to_have_value("")
    hand.lift_curtain()
    expect(notes).to_be_enabled()
    expect(notes).to_have_value("")
    assert app.state.groups.notes.read(hand.id, hand.visitor, 0).text == "First seat"


def test_three_people_play_the_same_deal(visit, app, monkeypatch):
    monkeypatch.setattr(app.state.groups.deals, "bot", "random")
    tables, ada = app.state.tables, visit()
    options = Options(maps="deal", turn_limit=1)
    first = tables.create(visitor_of(ada), [SeatPlan("Ada")], options).id
    offer = tables.look(first, visitor_of(ada))
    dealt = tables.play(first, visitor_of(ada), offer.version, [offer.moves[1]]).view
    play_out(tables, visitor_of(ada), first)
    ada.goto(f"/tables/{first}")
    press(ada, "Challenge friends to this deal")
    link = ada.input_value("#shared-link")

    ben, cem = visit(link, phone=True), visit(link)
    for page, name in ((ben, "Ben"), (cem, "Cem")):
        expect(page.locator("#ranking")).to_contain_text("Ada")
        expect(page.get_by_role("link", name="Replay")).to_have_count(0)
        page.get_by_label("Your name").fill(name)
        page.get_by_role("button", name="Play this deal").dblclick()
        assert tables.look(table_of(page), visitor_of(page)).view == dealt
    play_out(tables, visitor_of(ben), table_of(ben))
    press(ben, "Results of this deal", "link")
    expect(ben.get_by_role("row", name="Cem")).to_contain_text("playing")
    expect(ben.get_by_role("link", name="Replay")).to_have_count(3)
    well_made(ben)
    ben.get_by_role("row", name="Ada").get_by_role("link").click()
    expect(ben).to_have_url(re.compile(f"/tables/{first}/replay"))


def test_the_site_can_be_installed(visit):
    page = visit()
    session = page.context.new_cdp_session(page)
    manifest = session.send("Page.getAppManifest")
    assert manifest["errors"] == []
    for icon in json.loads(manifest["data"])["icons"]:
        size = page.evaluate(
            "async (src) => (await createImageBitmap(await (await fetch(src)).blob())).width",
            icon["src"],
        )
        assert icon["sizes"] == f"{size}x{size}"
