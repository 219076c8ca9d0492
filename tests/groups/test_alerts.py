import json
import time
from dataclasses import replace

import pytest
from py_vapid import Vapid, b64urldecode

from arknova.groups import Chats, Groups
from arknova.groups.alerts import push, sender
from arknova.groups.alerts.notices import Notice
from arknova.groups.alerts.sender import RETRY_SECONDS
from arknova.groups.alerts.subscriptions import DEVICES_PER_PERSON
from arknova.tables import Options, SeatPlan, Tables, presence
from arknova.tables.errors import StorageError
from tests.groups.kit import Device, ask, chat_lines, club_of, send_due
from tests.tables.kit import ADA, BEN, CEM, pass_turn, plain, play, refused, sit

HOUR = 3600
pytestmark = pytest.mark.usefixtures("nobody_looks")


@pytest.fixture
def groups(tables, push_service, chat):
    groups = Groups(tables, Chats([chat.apprise_url]))
    groups.subscriptions.services = [push_service.origin]
    groups.sender.chats.address = "https://zoo.test"
    return groups


@pytest.fixture
def device_of(groups, push_service):
    def device_of(visitor, language="en"):
        device = Device(push_service)
        groups.subscriptions.add(visitor, device.subscription(language))
        return device

    return device_of


def ada_to_move(tables, **options):
    return sit(tables, "Ada", "Ben", position=plain(), **options)


def test_one_alert_goes_to_each_device_of_the_seat_that_has_to_decide(tables, groups, device_of):
    phone, laptop, bens = device_of(ADA), device_of(ADA, "de"), device_of(BEN)
    table = ada_to_move(tables, minutes_to_decide=24 * 60)
    send_due(groups)
    play(tables, table, ADA, "x-token build")
    send_due(groups, 600)
    assert phone.notices == [
        {
            "title": "It is your turn",
            "body": "Your game with Ben. Time left: 24 hours.",
            "path": f"/tables/{table}",
            "tag": table,
        }
    ]
    assert (laptop.titles, bens.titles) == (["Du bist dran"], [])
    play(tables, table, ADA, "end-turn")
    send_due(groups)
    assert (len(phone.titles), bens.titles) == (1, ["It is your turn"])


def test_an_alert_is_signed_with_the_key_that_browsers_get(tables, groups, device_of, push_service):
    device_of(ADA)
    ada_to_move(tables)
    send_due(groups)
    signature = push_service.requests[0].headers["authorization"]
    assert Vapid.verify(signature) and signature.endswith(f"k={groups.subscriptions.public_key}")
    claims = json.loads(b64urldecode(signature.split(".")[1].encode()))
    assert (claims["aud"], claims["sub"]) == (push_service.origin, "https://zoo.test")


def test_the_alert_waits_while_its_seat_is_looking(tables, groups, device_of, monkeypatch):
    phone, table = device_of(ADA), ada_to_move(tables)
    monkeypatch.setattr(presence, "LOOKING_SECONDS", HOUR)
    tables.presence.mark(table, [0])
    send_due(groups)
    assert phone.titles == []
    monkeypatch.setattr(presence, "LOOKING_SECONDS", 0)
    send_due(groups)
    assert phone.titles == ["It is your turn"]


def test_a_decision_that_has_been_made_is_not_announced_late(
    tables, groups, device_of, push_service
):
    phone, table = device_of(ADA), ada_to_move(tables, minutes_to_decide=60)
    push_service.status = 503
    send_due(groups)
    pass_turn(tables, table, ADA)
    send_due(groups, 50 * 60)
    assert len(phone.titles) == 1


def test_one_reminder_comes_when_a_quarter_of_the_time_is_left(tables, groups, device_of):
    phone = device_of(ADA)
    ada_to_move(tables, minutes_to_decide=4 * 60)
    send_due(groups, 2.9 * HOUR)
    assert phone.titles == ["It is your turn"]
    for hours in (3.01, 3.5, 5):
        send_due(groups, hours * HOUR)
    assert phone.titles == ["It is your turn", "Your time is running out"]
    assert phone.notices[1]["body"].endswith("Time left: 59 minutes.")


def test_a_move_within_the_turn_puts_the_reminder_off(tables, groups, device_of, monkeypatch):
    phone, table = device_of(ADA), ada_to_move(tables, minutes_to_decide=4 * 60)
    send_due(groups)
    later = time.time() + HOUR
    with monkeypatch.context() as patch:
        patch.setattr(time, "time", lambda: later)
        play(tables, table, ADA, "x-token build")
    send_due(groups, 3.5 * HOUR)
    assert len(phone.titles) == 1
    send_due(groups, 4.1 * HOUR)
    assert phone.titles[1:] == ["Your time is running out"]


@pytest.mark.parametrize("minutes", [None, "unlimited"])
def test_no_reminder_without_a_limit(tables, groups, device_of, minutes):
    phone = device_of(ADA)
    ada_to_move(tables, minutes_to_decide=minutes)
    for hours in (0.01, 1, 100):
        send_due(groups, hours * HOUR)
    assert phone.titles == ["It is your turn"]


def test_the_result_and_the_rematch_reach_the_absent(tables, groups, device_of):
    adas, bens, table = device_of(ADA), device_of(BEN), ada_to_move(tables)
    tables.resign(table, ADA)
    send_due(groups)
    assert (adas.titles, bens.titles) == ([], ["You have won"])
    assert bens.notices[0]["body"].endswith(", Ada (resigned)")
    table = sit(tables, "Ada", "Ben")
    tables.resign(table, BEN)
    rematch = tables.rematch(table, ADA)
    send_due(groups)
    assert [(each["title"], each["path"]) for each in bens.notices[1:]] == [
        ("You are offered a rematch", f"/tables/{rematch}")
    ]


def test_invitations_and_refusals_are_told(groups, device_of):
    adas, bens, cems = device_of(ADA), device_of(BEN), device_of(CEM)
    table = ask(groups, club_of(groups, "Ben", "Cem"), "Ben")
    send_due(groups)
    groups.club_tables.decline(table, BEN)
    groups.club_tables.decline(table, BEN)
    send_due(groups)
    assert [(each["body"], each["path"]) for each in bens.notices] == [
        ("Ada has a seat for you in Tuesday Zoo.", f"/invitations/{table}")
    ]
    assert (adas.titles, cems.titles) == (["Invitation declined"], [])


def test_nobody_is_contacted_unless_asked(tables, groups, device_of, lookups):
    device_of(ADA)
    sit(tables, "Ada")
    sit(tables, "Ada", "random")
    tables.create(ADA, [SeatPlan("Ada"), SeatPlan("Ann")])
    made = tables.create(BEN, [SeatPlan("Ben"), SeatPlan()])
    tables.join(made.id, CEM, made.invitation, "Cem")
    send_due(groups)
    assert lookups == []


def test_a_table_that_asks_for_it_is_announced_in_the_chat(tables, groups, chat):
    table = ada_to_move(tables, announce=True)
    send_due(groups)
    tables.resign(table, BEN)
    send_due(groups)
    turn, result = chat_lines(chat)
    assert turn == f"Ada has to decide.\nhttps://zoo.test/tables/{table}"
    assert result.startswith("The game is over: Ada ") and "Ben (resigned)" in result


def test_a_name_calls_nobody_in_the_chat(tables, groups, chat):
    tables.create(ADA, [SeatPlan("@everyone")], Options(announce=True))
    send_due(groups)
    (line,) = chat_lines(chat)
    assert "everyone" in line and "@everyone" not in line


def test_a_failed_delivery_is_retried_a_few_times(tables, groups, device_of, push_service):
    phone, push_service.status = device_of(ADA), 500
    ada_to_move(tables)
    for _ in range(2):
        send_due(groups)
    assert len(phone.titles) == 1
    for hours in range(1, 10):
        send_due(groups, hours * HOUR)
    assert len(phone.titles) == len(RETRY_SECONDS) + 1
    with tables.database.read() as connection:
        assert connection.execute("SELECT count(*) FROM alerts").fetchone() == (0,)


def test_nothing_is_sent_over_and_over_while_the_disk_is_full(
    tables, groups, device_of, push_service, monkeypatch
):
    def full():
        raise StorageError("disk_full")

    phone, push_service.status = device_of(ADA), 500
    ada_to_move(tables)
    send_due(groups)
    push_service.status = 201
    with monkeypatch.context() as patch:
        patch.setattr(tables.database, "write", full)
        patch.setattr(sender, "PAUSE_AFTER_ERROR_SECONDS", 0)
        for _ in range(3):
            send_due(groups, HOUR)
    send_due(groups, HOUR)
    assert len(phone.titles) == 2


def test_a_device_that_is_gone_is_forgotten(tables, groups, device_of, push_service):
    phone, push_service.status = device_of(ADA), 410
    for _ in range(2):
        ada_to_move(tables)
        send_due(groups, HOUR)
    assert len(phone.titles) == 1


def test_no_redirect_is_followed(tables, groups, device_of, push_service, chat):
    device_of(ADA)
    push_service.status = chat.status = 307
    ada_to_move(tables, announce=True)
    send_due(groups)
    paths = [each.path for each in push_service.requests + chat.requests]
    assert len(paths) == 2 and "/elsewhere" not in paths


def test_a_service_that_hangs_delays_neither_moves_nor_other_services(
    tables, groups, device_of, push_service, chat
):
    device_of(ADA)
    chat.may_answer.clear()
    table = ada_to_move(tables, announce=True)
    workers = groups.sender.send_due(time.time() + 10)
    assert chat.asked.wait(60) and push_service.asked.wait(60)
    assert pass_turn(tables, table, ADA).table.deciding == (1,)
    chat.may_answer.set()
    for worker in workers:
        worker.join()


def test_an_alert_survives_a_restart(tmp_path, chat):
    with Tables(tmp_path, bot_workers=0) as tables:
        groups, chat.status = Groups(tables, Chats([chat.apprise_url])), 503
        ada_to_move(tables, announce=True)
        send_due(groups, HOUR)
    chat.status = 200
    chat.asked.clear()
    with Tables(tmp_path, bot_workers=0) as tables, Groups(tables, Chats([chat.apprise_url], "de")):
        assert chat.asked.wait(60)
    assert chat_lines(chat) == ["Ada has to decide.", "Ada ist dran."]
    assert b"/hook" not in b"".join(file.read_bytes() for file in tmp_path.glob("*.sqlite*"))


def test_a_device_serves_whoever_used_it_last_until_it_is_switched_off(tables, groups, device_of):
    phone = device_of(ADA)
    groups.subscriptions.add(BEN, phone.subscription())
    table = ada_to_move(tables)
    send_due(groups)
    groups.subscriptions.remove(phone.endpoint)
    pass_turn(tables, table, ADA)
    send_due(groups)
    assert phone.titles == []


def test_the_longest_unused_device_makes_room(tables, groups, device_of):
    devices = [device_of(ADA) for _ in range(DEVICES_PER_PERSON + 1)]
    ada_to_move(tables)
    send_due(groups)
    assert [len(device.titles) for device in devices] == [0] + [1] * DEVICES_PER_PERSON


@pytest.mark.parametrize(
    ("endpoint", "known"),
    [
        ("https://fcm.googleapis.com/fcm/send/a-b_c:D", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/gAA-_=", True),
        ("https://web.push.apple.com/QAbc", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=BQ%2b%3d", True),
        ("http://fcm.googleapis.com/x", False),
        ("https://fcm.googleapis.com:8443/x", False),
        ("https://fcm.googleapis.com.zoo.invalid/x", False),
        ("https://fcm.googleapis.com@zoo.invalid/x", False),
        ("https://zoo.invalid\\.push.apple.com/x", False),
        ("https://zoo.invalid/.push.apple.com/x", False),
        ("https://fcm.googleapis.com/x\n", False),
        ("https://fcm.googleapis.com/" + "x" * 2000, False),
        ("", False),
    ],
)
def test_the_list_of_push_services_is_matched_as_text(endpoint, known):
    assert (push.service_of(endpoint, push.KNOWN_SERVICES) is not None) == known


def test_a_service_off_the_list_is_refused_before_any_lookup(tables, push_service, lookups):
    subscriptions, subscription = Groups(tables).subscriptions, Device(push_service).subscription()
    with refused("groups.unknown_push_service"):
        subscriptions.add(ADA, subscription)
    notice, key = Notice("", "", "/", ""), subscriptions.private_key
    assert push.send(subscription, notice, key, push.KNOWN_SERVICES) is push.Outcome.GONE
    assert lookups == push_service.requests == []


@pytest.mark.parametrize("keys", [{"p256dh": "B" + "A" * 86}, {"auth": "AAAA"}, {"auth": "ü"}])
def test_unusable_keys_are_refused(groups, push_service, keys):
    with refused("groups.bad_push_keys"):
        groups.subscriptions.add(ADA, replace(Device(push_service).subscription(), **keys))


def test_a_wrong_chat_url_is_named_without_its_secret(chat, caplog):
    with pytest.raises(ValueError, match="number 2") as caught:
        Chats([chat.apprise_url, "nothing://hush-Hush-123456"])
    assert "hush-Hush-123456" not in str(caught.value) + caplog.text
