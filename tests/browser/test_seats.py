from playwright.sync_api import expect

from arknova.tables import Options, SeatPlan
from tests.browser.kit import visitor_of

ADA, GUEST = SeatPlan("Ada"), SeatPlan()


def test_the_lobby_outlasts_a_proxys_error_and_can_be_left_and_cancelled(visit, app):
    tables, ada, ben = app.state.tables, visit(), visit(phone=True)
    made = tables.create(visitor_of(ada), [ADA, GUEST, GUEST])
    ada.route("**/events", lambda route: route.fulfill(status=502), times=1)
    ada.goto(f"/tables/{made.id}/lobby")
    tables.join(made.id, visitor_of(ben), made.invitation, "Ben")
    expect(ada.get_by_text("Ben")).to_be_visible()
    ben.goto(f"/tables/{made.id}/lobby")
    ben.get_by_role("button", name="Leave the table").dblclick()
    ben.wait_for_url("/")
    expect(ada.get_by_role("heading", level=1)).to_have_text("Waiting for 2 guests")
    ada.get_by_role("button", name="Cancel the game").click()
    ada.wait_for_url("/")
    assert tables.games(visitor_of(ada)) == []
    ada.errors[:] = [error for error in ada.errors if "502" not in error]


def test_a_friend_borrows_a_browser_imports_a_game_and_gives_it_back(visit, app):
    tables, ada, ben = app.state.tables, visit(), visit(phone=True)
    made = tables.create(visitor_of(ada), [ADA, GUEST], Options(shuffle_seats=False))
    tables.join(made.id, visitor_of(ben), made.invitation, "Ben")
    tables.resign(made.id, visitor_of(ben))
    ben.goto(f"/link#{tables.personal_key(visitor_of(ada))}")
    ben.get_by_role("button", name="Yes, it is my link").click()
    ben.get_by_role("button", name="Import a game").click()
    file = {"name": "g.json", "mimeType": "text/plain", "buffer": tables.export_as_host(made.id)}
    ben.locator("#import input[type=file]").set_input_files(file)
    ben.locator("#import").get_by_role("button", name="Open").click()
    expect(ben.get_by_role("radio", name="Ada")).to_be_checked()
    ben.get_by_role("button", name="Open").click()
    ben.wait_for_url("/tables/*")
    ben.goto("/")
    expect(ben.locator(".finished .badge")).to_have_text(["Won", "Won"])
    ben.get_by_role("button", name="Give it back").click()
    expect(ben.locator(".finished .badge")).to_have_text(["Resigned"])
