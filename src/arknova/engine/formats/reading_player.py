"""Reading one entry of a position's `players`."""

from __future__ import annotations

from typing import Any, Final

from arknova.engine.formats.fields import (
    Fields,
    bits,
    distinct,
    items,
    name_index,
    number,
    whole_number,
)
from arknova.engine.formats.named_cards import (
    ANIMAL,
    ANY,
    FINAL,
    PROJECT,
    SPONSOR,
    ZOO,
    Named,
    card_of,
)
from arknova.engine.model.cards import Animal, Card, Sponsor
from arknova.engine.model.edition import Edition
from arknova.engine.model.faults import shown
from arknova.engine.model.grid import CELLS, cell_names
from arknova.engine.model.names import ACTIONS, CONTINENTS, TASKS
from arknova.engine.model.options import Options
from arknova.engine.model.perks import gather_perks
from arknova.engine.model.player import UNDER_THE_MAP, Player, added
from arknova.engine.model.state import State
from arknova.engine.rules import piles
from arknova.engine.rules.effects.drawing import CHOSE_LARGE, SpecialAssignment
from arknova.engine.rules.effects.icons import change_icons
from arknova.engine.rules.effects.map_abilities import (
    MOST_RESCUED,
    MOST_STORED,
    RescueStation,
    WhenHousingInArea,
    can_be_rescued,
)
from arknova.engine.rules.effects.partners import (
    MOST_PARTNER_ZOOS,
    MOST_UNIVERSITIES,
    add_university,
)
from arknova.engine.rules.flow.setup import give_map
from arknova.engine.rules.free_moves import Retrieve
from arknova.engine.rules.placing import put_up
from arknova.engine.rules.tracks import (
    MOST_APPEAL,
    MOST_CONSERVATION,
    MOST_REPUTATION,
    MOST_WORKERS,
    MOST_X_TOKENS,
)

KEYS: Final = (
    "map", "money", "appeal", "conservation", "reputation", "x_tokens", "score", "actions",
    "upgraded", "tokens", "hand", "known", "final_cards", "animals", "sponsors", "pouched",
    "counters", "buildings", "partner_zoos", "universities", "workers", "workers_out",
    "map_bonuses", "supported", "variants", "marks", "kept_tiles", "donated", "rescued", "stored",
    "continents_claimed", "before_scoring",
)  # fmt: skip
TOKENS: Final = ("multiplier", "venom", "constriction")
MOST_MULTIPLIERS: Final = 20


def read_player(entry: Any, seat: int, options: Options, named: Named, bounded: bool) -> Player:
    fields = Fields(f"players[{seat}].", entry, KEYS)
    edition = options.edition
    names = tuple(edition.maps)
    zoo_map = edition.maps[names[name_index(f"{fields.prefix}map", fields.get("map", "A"), names)]]
    player = Player(seat, zoo_map, edition.standard_cards)
    player.money = whole_number(f"{fields.prefix}money", fields.get("money", player.money))
    if player.money < 0:
        raise fields.error("money", "negative", value=shown(player.money))
    if bounded:
        fields.number("money", 0, 0)
    first_appeal = options.start_appeal if options.solo else seat
    player.appeal = fields.number("appeal", first_appeal, 0, MOST_APPEAL)
    player.conservation = fields.number("conservation", 0, 0, MOST_CONSERVATION)
    player.reputation = fields.number("reputation", 1, 1, MOST_REPUTATION)
    player.x_tokens = fields.number("x_tokens", 0, 0, MOST_X_TOKENS)
    _read_actions(player, fields, bounded)
    _read_variants(player, fields.child("variants", ACTIONS), edition)
    _read_cards(player, fields, named)
    _read_counters(player, fields.child("counters"))
    _read_association(player, fields, edition)
    _read_holdings(player, fields, edition, named)
    if "buildings" in fields.data:
        for index, building in enumerate(fields.items("buildings")):
            prefix = f"{fields.prefix}buildings[{index}]."
            _read_building(player, Fields(prefix, building, ("type", "cells", "filled")), edition)
    else:
        give_map(player, zoo_map)
    gather_perks(player)
    return player


def _read_variants(player: Player, fields: Fields, edition: Edition) -> None:
    cards = list(player.action_cards)
    for name in fields.data:
        wanted = f"{name}-{fields.number(name, 0, 1)}"
        if wanted not in edition.action_cards:
            raise fields.error(name, "no_variant", value=wanted)
        cards[ACTIONS.index(name)] = edition.action_cards[wanted]
    player.action_cards = tuple(cards)


def _read_actions(player: Player, fields: Fields, bounded: bool) -> None:
    player.arrange(fields.names("actions", ACTIONS, ACTIONS))
    if len(player.actions) != len(ACTIONS):
        raise fields.error("actions", "five_actions")
    player.upgraded = player.side_2 = bits(fields.names("upgraded", ACTIONS))
    tokens = fields.child("tokens", ACTIONS)
    for action, name in enumerate(ACTIONS):
        found = [name_index(tokens.prefix + name, token, TOKENS) for token in tokens.items(name)]
        if found.count(1) > 1 or found.count(2) > 1:
            raise tokens.error(name, "tokens")
        if bounded and found.count(0) > MOST_MULTIPLIERS:
            raise tokens.error(name, "too_many", found=found.count(0), most=MOST_MULTIPLIERS)
        player.multipliers = added(player.multipliers, action, found.count(0))
        player.venom |= found.count(1) << action
        player.constriction |= found.count(2) << action


def _read_cards(player: Player, fields: Fields, named: Named) -> None:
    player.hand = named.held(fields, "hand", ZOO, player)
    player.final_cards = tuple(named.held(fields, "final_cards", FINAL, player))
    for card in named.pile(fields, "animals", ANIMAL) + named.pile(fields, "sponsors", SPONSOR):
        if isinstance(card, Animal):
            player.animals = (*player.animals, card)
            change_icons(player, card.all_icons, 1)
        elif isinstance(card, Sponsor):
            player.sponsors = (*player.sponsors, card)
            change_icons(player, card.all_icons, 1)
    for card in Named(named.edition).pile(fields, "known", ZOO):
        if card not in player.hand:
            raise fields.error("known", "not_in_hand", card=card.number)
        player.known = (*player.known, card)
    played: list[Card] = [*player.animals, *player.sponsors]
    holders = {"map": UNDER_THE_MAP, **{str(card.number): card.number for card in played}}
    pouched = fields.child("pouched")
    for key in pouched.data:
        if key not in holders:
            raise pouched.error(key[:40], "no_pouch")
        player.pouched += tuple([(holders[key], card) for card in named.pile(pouched, key, ZOO)])


def _read_counters(player: Player, fields: Fields) -> None:
    sponsors = {str(sponsor.number): sponsor for sponsor in player.sponsors}
    for key in fields.data:
        if key not in sponsors:
            raise fields.error(key[:40], "sponsor_absent")
        chooses = any([isinstance(one, SpecialAssignment) for one in sponsors[key].at_once])
        most = CHOSE_LARGE if chooses else sponsors[key].tokens
        player.set_counter(sponsors[key].number, fields.number(key, 0, 0, most))


def _read_association(player: Player, fields: Fields, edition: Edition) -> None:
    # An alternative Association card can take a kind twice, and add workers to a task.
    varied = bool(edition.alternative_cards)
    player.partner_zoos = fields.listed("partner_zoos", CONTINENTS, 300, varied)
    if len(player.partner_zoos) > MOST_PARTNER_ZOOS:
        raise fields.error("partner_zoos", "partner_zoos", most=MOST_PARTNER_ZOOS)
    change_icons(player, player.partner_zoos, 1)
    universities = [one for one in edition.universities.values() if not one.stand_in]
    names = tuple([one.name for one in universities])
    for index in fields.listed("universities", names, MOST_UNIVERSITIES, varied):
        add_university(player, universities[index])
        change_icons(player, universities[index].icons, 1)
    player.workers = fields.number("workers", 1, 1, MOST_WORKERS)
    out = fields.child("workers_out", TASKS)
    player.workers_out = tuple([out.number(task, 0, 0, 4 if varied else 3) for task in TASKS])
    if player.free_workers() < 0:
        raise fields.error("workers_out", "workers", hired=player.workers)
    field, spaces = f"{fields.prefix}map_bonuses", fields.items("map_bonuses")
    player.map_bonuses = distinct(field, [number(field, space, 0, 6) for space in spaces], spaces)
    field = f"{fields.prefix}supported"
    for entry in fields.items("supported"):
        pair = items(field, entry)
        if len(pair) != 2:
            raise fields.error("supported", "support_entry")
        supported = card_of(edition, field, pair[0], PROJECT).number, number(field, pair[1], 0, 5)
        player.supported = (*player.supported, supported)


def _only_on(player: Player, fields: Fields, key: str, ability: type, map_name: str) -> None:
    if fields.items(key) and not any([isinstance(one, ability) for one in player.map.always]):
        raise fields.error(key, "other_map", map=map_name)


def _read_holdings(player: Player, fields: Fields, edition: Edition, named: Named) -> None:
    """What Marine Worlds and the further maps let a player hold. Marks wait for the display."""
    kept = {name: tile for name, tile in edition.tiles.items() if tile.lasting}
    if kept or fields.items("kept_tiles", 0):
        player.kept_tiles = tuple([kept[name] for name in fields.chosen("kept_tiles", tuple(kept))])
    player.donated = fields.number("donated", 0, 0)
    _only_on(player, fields, "continents_claimed", WhenHousingInArea, "9")
    _only_on(player, fields, "rescued", RescueStation, "10")
    _only_on(player, fields, "stored", Retrieve, "11")
    player.continents_claimed = fields.names("continents_claimed", CONTINENTS)
    player.stored = tuple(named.pile(fields, "stored", ZOO, MOST_STORED))
    for card in named.pile(fields, "rescued", ANIMAL, MOST_RESCUED):
        if not isinstance(card, Animal) or not can_be_rescued(card):
            raise fields.error("rescued", "not_rescuable", value=card.number)
        player.rescued = (*player.rescued, card)
        change_icons(player, card.all_icons, 1)
    if "before_scoring" in fields.data:
        before = fields.child("before_scoring", ("appeal", "conservation"))
        player.before_scoring = (
            before.number("appeal", 0, 0, player.appeal),
            before.number("conservation", 0, 0, player.conservation),
        )


def read_marks(state: State, player: Player, entry: Any) -> None:
    fields = Fields(f"players[{player.seat}].", entry)
    for value in fields.items("marks"):
        card = card_of(state.options.edition, f"{fields.prefix}marks", value, ANY)
        if not isinstance(card, Animal) or card not in state.display:
            raise fields.error("marks", "not_markable", card=card.number)
        if piles.marker_of(state, card) is not None:
            raise fields.error("marks", "marked_twice", card=card.number)
        player.marks = (*player.marks, card)


def _read_building(player: Player, fields: Fields, edition: Edition) -> None:
    names = tuple(edition.buildings)
    building = edition.buildings[
        names[name_index(f"{fields.prefix}type", fields.get("type"), names)]
    ]
    listed = fields.names("cells", CELLS)
    if len(listed) != building.size:
        raise fields.error("cells", "cells", building=building.name, size=building.size)
    overlap = bits(listed) & player.covered
    if overlap:
        raise fields.error("cells", "overlap", cell=cell_names(overlap)[0])
    filled = fields.number("filled", 0, 0, 1 if building.holds else building.spaces)
    put_up(player, building, bits(listed), filled)
    change_icons(player, building.icons, 1)
