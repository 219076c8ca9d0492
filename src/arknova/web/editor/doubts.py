"""What the engine accepts in a position, although play would hardly lead there."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from arknova.engine.model.buildings import KIOSK
from arknova.engine.model.cards import Project
from arknova.engine.model.grid import areas, beside, cell_set
from arknova.engine.model.names import BUILD
from arknova.engine.rules.tracks import MOST_REPUTATION_ON_SIDE_1
from arknova.game import state_of
from arknova.web.editor import zoos
from arknova.web.editor.draft import TABLE, Draft
from arknova.web.editor.piles import Pile
from arknova.wording import Words, card_name, name


@dataclass(frozen=True, slots=True)
class Doubt:
    """`panel` is the part of its owner's page where it can be put right."""

    owner: int
    panel: str
    sentence: str


def doubts(draft: Draft, words: Words) -> list[Doubt]:
    found = [Doubt(TABLE, *each) for each in _of_table(draft, words)]
    for seat in draft.seats:
        found += [Doubt(seat, "zoo", each) for each in _of_buildings(draft, seat, words)]
        found += [Doubt(seat, "zoo", each) for each in _of_homes(draft, seat, words)]
        found += [Doubt(seat, *each) for each in _of_player(draft, seat, words)]
    return found


def _of_table(draft: Draft, words: Words) -> Iterator[tuple[str, str]]:
    for panel, pile in (("display", "display"), ("projects", "base_projects")):
        missing = Pile(TABLE, pile).most(draft) - len(Pile(TABLE, pile).cards(draft))
        if missing > 0:
            yield panel, words(f"editor.doubt.{pile}", count=missing)
    for number, levels in draft.get(TABLE, "supporters").items():
        project, seats = draft.edition.cards[int(number)], [s for s in levels if s is not None]
        # Only a release project can be supported again, with a sponsor that allows it.
        if isinstance(project, Project) and project.releases < 0 and len(set(seats)) < len(seats):
            yield "projects", words("editor.doubt.twice", card=card_name(words, int(number)))
        blocked = draft.view["blocked"].get(number)
        if blocked is not None and levels[blocked] is not None:
            yield "projects", words("editor.doubt.blocked", card=card_name(words, int(number)))
    running = len(draft.seats) > 1 and draft.get(TABLE, "last_turns") is None
    if running and not draft.game.over and max(draft.game.scores()) >= 0:
        yield "time", words("editor.doubt.crossed")


def _of_buildings(draft: Draft, seat: int, words: Words) -> Iterator[str]:
    player, types = state_of(draft.game).players[seat], draft.edition.buildings
    standing = [
        (types[each["type"]], cell_set(" ".join(each["cells"])))
        for each in draft.get(seat, "buildings")
    ]
    palette = zoos.palette(draft, seat)
    may_cover = player.perks.ignores_terrain or "terrain" in player.side(BUILD).describe()
    for building, cells in standing:
        called = name(words, building.name, "building")
        if building.on_water:
            if cells & ~player.map.water:
                yield words("editor.doubt.on_water", building=called)
        elif cells & ~player.map.land and not may_cover:
            yield words("editor.doubt.terrain", building=called)
        if cells & player.map.needs_build_2 and "build" not in draft.get(seat, "upgraded"):
            yield words("editor.doubt.build_2", building=called)
        if building not in palette:
            yield words("editor.doubt.no_sponsor", building=called)
    built = [building for building, _ in standing]
    for building in palette:
        if building not in built and building not in draft.edition.buildable:
            yield words("editor.doubt.unplaced", building=name(words, building.name, "building"))
    kiosks = [cells for building, cells in standing if building is KIOSK]
    if any(beside(beside(one)) & other for one, other in combinations(kiosks, 2)):
        yield words("editor.doubt.kiosks")
    if len(areas(player.covered)) > 1 + sum(building.stands_apart for building in built):
        yield words("editor.doubt.apart")


def _of_homes(draft: Draft, seat: int, words: Words) -> Iterator[str]:
    animals, occupied = zoos.animals_of(draft, seat), zoos.occupied(draft, seat)
    built = {each["type"] for each in draft.get(seat, "buildings")}
    if (missing := len(zoos.needing_enclosures(draft, seat)) - occupied) > 0:
        yield words("editor.doubt.homeless", count=missing)
    if (spare := occupied - sum(animal.standard for animal in animals)) > 0:
        yield words("editor.doubt.no_animal", count=spare)
    for animal in animals:
        if not animal.standard and built.isdisjoint(zoos.special_homes(draft, animal)):
            yield words("editor.doubt.no_home", card=card_name(words, animal.number))


def _of_player(draft: Draft, seat: int, words: Words) -> Iterator[tuple[str, str]]:
    upgraded = draft.get(seat, "upgraded")
    if draft.get(seat, "reputation") > MOST_REPUTATION_ON_SIDE_1 and "cards" not in upgraded:
        yield "tracks", words("editor.doubt.reputation", most=MOST_REPUTATION_ON_SIDE_1)
    if len(draft.get(seat, "partner_zoos")) > 2 and "association" not in upgraded:
        yield "association", words("editor.doubt.partner_zoos")
    supported = sum(levels.count(seat) for levels in draft.get(TABLE, "supporters").values())
    if (missing := supported - len(draft.get(seat, "map_bonuses"))) > 0:
        yield "association", words("editor.doubt.bonuses", count=missing)
    if seat == draft.get(TABLE, "to_move") and None in draft.get(seat, "hand"):
        yield "cards", words("editor.doubt.own_hand")
