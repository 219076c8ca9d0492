"""Reading one entry of a position's `players`, and the cards that a position names."""

from __future__ import annotations

from typing import Any, Final, final

from arknova.engine.content.base.catalogue import BUILDINGS, CARDS
from arknova.engine.content.base.maps import MAPS
from arknova.engine.formats.fields import (
    Fields,
    bits,
    distinct,
    items,
    name_index,
    number,
    whole_number,
)
from arknova.engine.model.cards import Animal, Card, FinalScoringCard, Project, Sponsor
from arknova.engine.model.grid import CELLS, cell_names
from arknova.engine.model.names import ACTIONS, CONTINENTS, TASKS, UNIVERSITIES
from arknova.engine.model.options import Options
from arknova.engine.model.perks import gather_perks
from arknova.engine.model.player import UNDER_THE_MAP, Player, added
from arknova.engine.rules.effects.drawing import CHOSE_LARGE, SpecialAssignment
from arknova.engine.rules.effects.icons import change_icons
from arknova.engine.rules.effects.partners import MOST_PARTNER_ZOOS, UNIVERSITY_ICONS
from arknova.engine.rules.flow.setup import give_map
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
    "map_bonuses", "supported",
)  # fmt: skip
TOKENS: Final = ("multiplier", "venom", "constriction")

# What a pile may hold.
ANY: Final = "a card"
ZOO: Final = "an animal, sponsor or project"
ANIMAL: Final = "an animal"
SPONSOR: Final = "a sponsor"
PROJECT: Final = "a project"
BASE: Final = "a base project"
FINAL: Final = "a final scoring card"


def _belongs(card: Card, kind: str) -> bool:
    return {
        ANY: True,
        ZOO: not isinstance(card, FinalScoringCard),
        ANIMAL: isinstance(card, Animal),
        SPONSOR: isinstance(card, Sponsor),
        PROJECT: isinstance(card, Project),
        BASE: card.is_base(),
        FINAL: isinstance(card, FinalScoringCard),
    }[kind]


def card_of(field: str, value: Any, kind: str) -> Card:
    card = CARDS.get(whole_number(field, value))
    if card is None or not _belongs(card, kind):
        raise ValueError(f"{field}: {str(value)[:40]} is not {kind}")
    return card


@final
class Named:
    """Where each card has been named so far."""

    def __init__(self) -> None:
        self.places: Final[dict[int, str]] = {}

    def card(self, field: str, value: Any, kind: str) -> Card:
        card = card_of(field, value, kind)
        if card.number in self.places:
            raise ValueError(f"{field}: card {card.number} is also in {self.places[card.number]}")
        self.places[card.number] = field
        return card

    def pile(self, fields: Fields, key: str, kind: str, most: int = 300) -> list[Card]:
        return [self.card(fields.prefix + key, value, kind) for value in fields.items(key, most)]

    def rest(self, cards: list[Card]) -> list[Card]:
        return [card for card in cards if card.number not in self.places]


def read_player(entry: Any, seat: int, options: Options, named: Named) -> Player:
    fields = Fields(f"players[{seat}].", entry, KEYS)
    names = tuple(MAPS)
    zoo_map = MAPS[names[name_index(f"{fields.prefix}map", fields.get("map", "A"), names)]]
    player = Player(seat, zoo_map)
    player.money = whole_number(f"{fields.prefix}money", fields.get("money", player.money))
    if player.money < 0:
        raise fields.error("money", f"{player.money} is less than 0")
    first_appeal = options.start_appeal if options.solo else seat
    player.appeal = fields.number("appeal", first_appeal, 0, MOST_APPEAL)
    player.conservation = fields.number("conservation", 0, 0, MOST_CONSERVATION)
    player.reputation = fields.number("reputation", 1, 1, MOST_REPUTATION)
    player.x_tokens = fields.number("x_tokens", 0, 0, MOST_X_TOKENS)
    _read_actions(player, fields)
    _read_cards(player, fields, named)
    _read_counters(player, fields.child("counters"))
    _read_association(player, fields)
    if "buildings" in fields.data:
        for index, building in enumerate(fields.items("buildings")):
            prefix = f"{fields.prefix}buildings[{index}]."
            _read_building(player, Fields(prefix, building, ("type", "cells", "filled")))
    else:
        give_map(player, zoo_map)
    gather_perks(player)
    return player


def _read_actions(player: Player, fields: Fields) -> None:
    player.actions = fields.names("actions", ACTIONS, ACTIONS)
    if len(player.actions) != len(ACTIONS):
        raise fields.error("actions", "must hold each of the five action cards")
    player.upgraded = player.side_2 = bits(fields.names("upgraded", ACTIONS))
    tokens = fields.child("tokens", ACTIONS)
    for action, name in enumerate(ACTIONS):
        found = [name_index(tokens.prefix + name, token, TOKENS) for token in tokens.items(name)]
        if found.count(1) > 1 or found.count(2) > 1:
            raise tokens.error(name, "a card holds at most one venom and one constriction token")
        player.multipliers = added(player.multipliers, action, found.count(0))
        player.venom |= found.count(1) << action
        player.constriction |= found.count(2) << action


def _read_cards(player: Player, fields: Fields, named: Named) -> None:
    player.hand = named.pile(fields, "hand", ZOO)
    player.final_cards = tuple(named.pile(fields, "final_cards", FINAL))
    for card in named.pile(fields, "animals", ANIMAL) + named.pile(fields, "sponsors", SPONSOR):
        if isinstance(card, Animal):
            player.animals = (*player.animals, card)
            change_icons(player, card.all_icons, 1)
        elif isinstance(card, Sponsor):
            player.sponsors = (*player.sponsors, card)
            change_icons(player, card.all_icons, 1)
    for card in Named().pile(fields, "known", ZOO):
        if card not in player.hand:
            raise fields.error("known", f"card {card.number} is not in this hand")
        player.known = (*player.known, card)
    played: list[Card] = [*player.animals, *player.sponsors]
    holders = {"map": UNDER_THE_MAP, **{str(card.number): card.number for card in played}}
    pouched = fields.child("pouched")
    for key in pouched.data:
        if key not in holders:
            raise pouched.error(key[:40], 'is neither "map" nor a card that this player has played')
        player.pouched += tuple([(holders[key], card) for card in named.pile(pouched, key, ZOO)])


def _read_counters(player: Player, fields: Fields) -> None:
    sponsors = {str(sponsor.number): sponsor for sponsor in player.sponsors}
    for key in fields.data:
        if key not in sponsors:
            raise fields.error(key[:40], "is not a sponsor that this player has played")
        chooses = any([isinstance(one, SpecialAssignment) for one in sponsors[key].at_once])
        most = CHOSE_LARGE if chooses else sponsors[key].tokens
        player.set_counter(sponsors[key].number, fields.number(key, 0, 0, most))


def _read_association(player: Player, fields: Fields) -> None:
    player.partner_zoos = fields.names("partner_zoos", CONTINENTS)
    if len(player.partner_zoos) > MOST_PARTNER_ZOOS:
        raise fields.error("partner_zoos", f"a zoo has at most {MOST_PARTNER_ZOOS}")
    player.universities = fields.names("universities", UNIVERSITIES)
    change_icons(player, player.partner_zoos, 1)
    for university in player.universities:
        change_icons(player, UNIVERSITY_ICONS[university], 1)
    player.workers = fields.number("workers", 1, 1, MOST_WORKERS)
    out = fields.child("workers_out", TASKS)
    player.workers_out = tuple([out.number(task, 0, 0, 3) for task in TASKS])
    if player.free_workers() < 0:
        raise fields.error("workers_out", f"more than the {player.workers} workers hired")
    field, spaces = f"{fields.prefix}map_bonuses", fields.items("map_bonuses")
    player.map_bonuses = distinct(field, [number(field, space, 0, 6) for space in spaces], spaces)
    field = f"{fields.prefix}supported"
    for entry in fields.items("supported"):
        pair = items(field, entry)
        if len(pair) != 2:
            raise fields.error("supported", "an entry is a project and the conservation it gave")
        supported = card_of(field, pair[0], PROJECT).number, number(field, pair[1], 0, 5)
        player.supported = (*player.supported, supported)


def _read_building(player: Player, fields: Fields) -> None:
    names = tuple(BUILDINGS)
    building = BUILDINGS[names[name_index(f"{fields.prefix}type", fields.get("type"), names)]]
    listed = fields.names("cells", CELLS)
    if len(listed) != building.size:
        raise fields.error("cells", f"a {building.name} covers {building.size} cells")
    overlap = bits(listed) & player.covered
    if overlap:
        raise fields.error("cells", f"another building already covers {cell_names(overlap)[0]}")
    filled = fields.number("filled", 0, 0, 1 if building.holds else building.spaces)
    put_up(player, building, bits(listed), filled)
