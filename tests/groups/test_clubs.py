import pytest
from openskill.models import PlackettLuce

from arknova.groups.clubs.model import ClubGame, Placing
from arknova.groups.clubs.standings import standings
from arknova.tables import Visitor
from arknova.tables.keys import new_secret
from tests.groups.kit import ask, club_of, club_table
from tests.site.kit import text
from tests.tables.kit import ADA, BEN, CEM, PEOPLE, play_on, refused, sit


def season(groups, club_id, number=None):
    """Games, wins and rating by name, best first."""
    club = groups.clubs.club(club_id, ADA)
    found = standings(groups.clubs.games(club, number or club.season))
    return {
        club.everyone[each.member].name: (each.games, each.wins, each.rating)
        for each in found.ranking
    }


def names(groups, club_id, visitor=ADA):
    return [member.name for member in groups.clubs.club(club_id, visitor).members]


def member(groups, club_id, name):
    return groups.clubs.club(club_id, PEOPLE[name]).me.id


def ada_beats_ben(tables, groups, club):
    table = club_table(groups, club, "Ben")
    tables.resign(table, BEN)
    return table


def test_the_link_lets_people_in_until_it_is_renewed(groups):
    club = groups.clubs.club(club_of(groups), ADA)
    for _ in range(2):
        groups.clubs.join(club.id, BEN, club.invitation, "Ben")
    with refused("groups.name_taken"):
        groups.clubs.join(club.id, CEM, club.invitation, "ben")
    groups.clubs.renew_link(club.id, ADA)
    with refused("groups.wrong_club_link"):
        groups.clubs.join(club.id, CEM, club.invitation, "Cem")
    assert names(groups, club.id) == ["Ada", "Ben"]


def test_only_the_founder_runs_the_club(groups):
    club, clubs = club_of(groups, "Ben", "Cem"), groups.clubs
    for change, values in [
        (clubs.rename, ["Mine"]),
        (clubs.remove, [member(groups, club, "Cem")]),
        (clubs.renew_link, []),
        (clubs.start_season, [2]),
        (clubs.delete, []),
    ]:
        with refused("groups.not_founder"):
            change(club, BEN, *values)
    clubs.leave(club, ADA)
    clubs.rename(club, BEN, "Mine")
    assert clubs.club(club, CEM).name == "Mine"


def test_a_removed_member_needs_a_new_link_and_finds_their_results_again(tables, groups):
    club = club_of(groups, "Ben")
    ada_beats_ben(tables, groups, club)
    waiting = ask(groups, club, "Ben")
    groups.clubs.remove(club, ADA, member(groups, club, "Ben"))
    with refused("groups.no_club"):
        groups.clubs.club(club, BEN)
    with refused("groups.no_invitation"):
        groups.club_tables.accept(waiting, BEN)
    with refused("groups.removed"):
        groups.clubs.join(club, BEN, groups.clubs.club(club, ADA).invitation, "Ben")
    groups.clubs.renew_link(club, ADA)
    groups.clubs.join(club, BEN, groups.clubs.club(club, ADA).invitation, "Benno")
    assert list(season(groups, club)) == ["Ada", "Benno"]


def test_members_accept_or_decline_and_another_can_be_asked(tables, groups):
    club = club_of(groups, "Ben", "Cem")
    table = ask(groups, club, "Ben")
    with refused("groups.no_invitation"):
        groups.club_tables.accept(table, CEM)
    groups.club_tables.decline(table, BEN)
    assert groups.club_tables.invitations(groups.clubs.club(club, BEN)) == []
    groups.club_tables.invite(table, ADA, member(groups, club, "Cem"))
    for _ in range(2):
        groups.club_tables.accept(table, CEM)
    started = tables.table(table)
    assert (started.status, [seat.name for seat in started.seats]) == ("running", ["Ada", "Cem"])


def test_a_table_needs_guests_from_the_club(tables, groups):
    club = groups.clubs.club(club_of(groups, "Ben"), ADA)
    with refused("groups.guest_count"):
        ask(groups, club.id)
    for stranger in (club.me.id, 999):
        with refused("groups.no_member"):
            groups.club_tables.start(club, ADA, [stranger], None)
    assert tables.games(ADA) == []


def test_standings_are_openskill_ratings_of_the_finishing_order(tables, groups):
    club = club_of(groups, "Ben", "Cem")
    table = play_on(tables, club_table(groups, club, "Ben", "Cem", turn_limit=1))
    scores, model = table.result.scores, PlackettLuce()
    order = [(seat not in table.result.winners, -scores[seat]) for seat in range(3)]
    ranks = [sorted(order).index(each) for each in order]
    rated = model.rate([[model.rating()] for _ in range(3)], ranks=ranks)
    assert season(groups, club) == {
        seat.name: (1, int(rank == 0), round(1000 + 20 * rating.ordinal()))
        for seat, rank, (rating,) in zip(table.seats, ranks, rated, strict=True)
    }


def test_a_tie_gives_both_the_same_rating_between_a_win_and_a_loss():
    def ratings(*ranks):
        seats = (Placing(n, None, None, 0, rank, False, True) for n, rank in enumerate(ranks, 1))
        found = standings([ClubGame(None, 1, 0.0, tuple(seats))])
        return found.of(1).rating, found.of(2).rating

    (won, lost), (one, other) = ratings(1, 2), ratings(1, 1)
    assert lost < one == other < won


def test_head_to_head_and_course_follow_rematches_and_outlast_tables(tables, groups):
    club = club_of(groups, "Ben")
    first = ada_beats_ben(tables, groups, club)
    rematch = tables.rematch(first, BEN)
    tables.accept(rematch, ADA)
    tables.resign(rematch, ADA)
    ada_beats_ben(tables, groups, club)
    for visitor in (ADA, BEN):
        tables.delete(first, visitor)
    found = standings(groups.clubs.games(groups.clubs.club(club, ADA), 1))
    ada, ben = (member(groups, club, name) for name in ("Ada", "Ben"))
    assert (found.ahead[ada, ben], found.ahead[ben, ada]) == (2, 1)
    up, down, up_again = (rating for _, rating in found.of(ada).course)
    assert 1000 < up > down < up_again


def test_games_with_help_outside_the_club_or_never_accepted_do_not_count(tables, groups):
    club = club_of(groups, "Ben")
    hinted = club_table(groups, club, "Ben", hints=True)
    tables.use_hint(hinted, ADA)
    tables.resign(hinted, BEN)
    tables.resign(sit(tables, "Ada", "Ben"), BEN)
    tables.resign(tables.rematch(hinted, ADA), ADA)
    assert season(groups, club) == {}
    assert len(groups.clubs.games(groups.clubs.club(club, ADA), 1)) == 1


def test_whoever_leaves_the_game_to_the_computer_comes_last(tables, groups):
    club = club_of(groups, "Ben")
    table = club_table(groups, club, "Ben", turn_limit=1)
    tables.hand_to_bot(table, BEN, bot="random")
    play_on(tables, table)
    assert [(name, wins) for name, (_, wins, _) in season(groups, club).items()] == [
        ("Ada", 1),
        ("Ben", 0),
    ]


def test_a_new_season_starts_afresh_and_keeps_the_old(tables, groups):
    club = club_of(groups, "Ben")
    ada_beats_ben(tables, groups, club)
    running = club_table(groups, club, "Ben")
    for _ in range(2):
        groups.clubs.start_season(club, ADA, 2)
    assert (groups.clubs.club(club, ADA).season, season(groups, club)) == (2, {})
    tables.resign(running, ADA)
    assert [list(season(groups, club, number)) for number in (1, 2)] == [
        ["Ada", "Ben"],
        ["Ben", "Ada"],
    ]


def test_membership_follows_a_personal_link(tables, groups):
    club, phone = club_of(groups, "Ben"), Visitor(new_secret())
    tables.adopt(BEN, tables.personal_key(phone))
    assert groups.clubs.club(club, phone).me.name == "Ben"


def test_deleting_a_club_leaves_only_its_games(tables, groups):
    club = club_of(groups, "Ben")
    ada_beats_ben(tables, groups, club)
    ask(groups, club, "Ben")
    groups.clubs.delete(club, ADA)
    with tables.database.read() as connection:
        query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name LIKE 'club%'"
        stores = [name for (name,) in connection.execute(query)]
        left = [name for name in stores if connection.execute(f"SELECT 1 FROM {name}").fetchall()]
        named = connection.execute("SELECT 1 FROM alerts WHERE club != ''").fetchall()
    assert len(stores) == 7 and left == named == []
    assert len(tables.games(ADA)) == 2


def test_outsiders_see_nothing_of_a_club(app, tables, browser_of):
    groups = app.state.groups
    club = club_of(groups, "Ben")
    finished, waiting = ada_beats_ben(tables, groups, club), ask(groups, club, "Ben")
    cem = browser_of(CEM)
    for path in ("", "/members", "/members/1", "/export", "/new"):
        assert cem.get(f"/clubs/{club}{path}").status_code == 404
    assert cem.get(f"/invitations/{waiting}").status_code == 404
    assert cem.post(f"/clubs/{club}/name", data={"invitation": "guess"}).status_code == 403
    for path in (f"/tables/{finished}", f"/tables/{waiting}/lobby", "/", "/clubs"):
        page = cem.get(path).raise_for_status().text
        assert club not in page and "Tuesday" not in page
    assert text(cem.get(f"/clubs/{club}/join")) == text(cem.get("/clubs/other/join"))


@pytest.mark.parametrize("language", ["en", "de"])
def test_names_stay_text_on_every_page(app, tables, browser_of, language):
    groups = app.state.groups
    club = club_of(groups, "Ben")
    groups.clubs.rename(club, ADA, "<i>Zoo")
    groups.clubs.rename_me(club, ADA, "<i>Ada")
    finished, waiting = ada_beats_ben(tables, groups, club), ask(groups, club, "Ben")
    ben = browser_of(BEN, language)
    in_club = [f"/clubs/{club}{path}" for path in ("", "/members", "/members/1", "/new")]
    others = [f"/invitations/{waiting}", f"/tables/{waiting}/lobby", f"/tables/{finished}"]
    for path in ("/", "/clubs", *in_club, *others):
        page = ben.get(path).raise_for_status().text
        assert "&lt;i&gt;" in page and "<i>Zoo" not in page and "<i>Ada" not in page, path


def test_a_form_that_is_refused_says_why_and_keeps_what_was_chosen(app, tables, browser_of):
    club, ada = club_of(app.state.groups, "Ben"), browser_of(ADA)
    answer = ada.post(f"/clubs/{club}/new", data={"members": [2, 10**30], "peaceful": "on"})
    assert answer.status_code == 422 and "not one of the club" in text(answer)
    assert 'name="members" value="2" checked' in answer.text
    assert 'name="peaceful" value="on" checked' in answer.text
    assert "already has a member" in text(ada.post(f"/clubs/{club}/my-name", data={"name": "BEN"}))
    for path in ("?season=2", f"?season={10**30}", f"/members/{10**30}"):
        assert ada.get(f"/clubs/{club}{path}").status_code == 404


def test_the_form_passes_pace_and_expansion_on(app, tables, browser_of):
    club, ada = club_of(app.state.groups, "Ben", "Cem"), browser_of(ADA)
    assert 'name="speed" value="day" checked' in ada.get(f"/clubs/{club}/new").text
    form = {"members": [2, 3], "speed": "days", "marine_worlds": "on", "announce": "on"}
    ada.post(f"/clubs/{club}/new", data=form).raise_for_status()
    (game,) = tables.games(ADA)
    options = game.table.options
    assert (len(game.table.seats), options.minutes_to_decide) == (3, 3 * 24 * 60)
    assert options.marine_worlds and options.announce


def test_the_founder_runs_the_club_from_its_pages(app, browser_of):
    club, ada = club_of(app.state.groups, "Ben"), browser_of(ADA)
    before = app.state.groups.clubs.club(club, ADA)
    page = ada.get(f"/clubs/{club}/members").text
    forms = {"rename": {"name": "Friday"}, "remove": {"member": 2}, "season": {"number": 2}}
    for action, fields in (forms | {"renew-link": {}}).items():
        assert f'action="/clubs/{club}/{action}"' in page
        ada.post(f"/clubs/{club}/{action}", data=fields).raise_for_status()
    after = app.state.groups.clubs.club(club, ADA)
    assert (after.name, after.members, after.season) == ("Friday", [before.me], 2)
    assert after.invitation != before.invitation
    ada.post(f"/clubs/{club}/delete").raise_for_status()
    assert app.state.groups.clubs.of(ADA) == []


def test_the_export_has_every_season_and_no_secret(app, tables, browser_of):
    groups = app.state.groups
    club = club_of(groups, "Ben")
    ada_beats_ben(tables, groups, club)
    groups.clubs.start_season(club, ADA, 2)
    answer = browser_of(BEN).get(f"/clubs/{club}/export")
    file = answer.json()
    assert (file["format"], file["version"], file["name"]) == ("arknova-club", 1, "Tuesday Zoo")
    assert [[each["wins"] for each in it["standings"]] for it in file["seasons"]] == [[1, 0], []]
    assert groups.clubs.club(club, ADA).invitation not in answer.text
    assert tables.identity(ADA) not in answer.text
