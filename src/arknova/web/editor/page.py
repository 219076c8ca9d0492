"""What the board's templates show."""

from functools import cached_property
from typing import Any, Final
from urllib.parse import urlencode

from arknova import wording
from arknova.drawing.outlines import centre, outline
from arknova.drawing.tiles import tile_label, tiles
from arknova.engine import editions
from arknova.engine.model.cards import Animal, Card, Sponsor
from arknova.engine.model.grid import CELLS, cell_names
from arknova.engine.model.names import ACTIONS, ASSOCIATION, RULE_SETS
from arknova.engine.rules.effects.drawing import SpecialAssignment
from arknova.engine.rules.effects.map_abilities import RescueStation, WhenHousingInArea
from arknova.engine.rules.free_moves import Retrieve
from arknova.web.editor import outcomes, piles, zoos
from arknova.web.editor.doubts import doubts
from arknova.web.editor.draft import TABLE
from arknova.web.editor.edits import Board, number_at, range_of
from arknova.web.position_links import pack
from arknova.wording import Words

HEXES: Final = [(cell, *centre(cell), outline((cell,), 0, 0)) for cell in CELLS]


class Page:
    """`refusal` says why the last edit changed nothing."""

    def __init__(self, board: Board, words: Words, refusal: str = "") -> None:
        self.board: Final = board
        self.draft: Final = board.draft
        self.edition: Final = board.draft.edition
        self.words: Final = words.for_edition(self.edition)
        self.refusal: Final = refusal
        self.seat: Final = board.seat
        self.tab: Final = board.tab if board.seat is not None or board.tab == "result" else "game"
        self.code: Final = pack(board.draft.position)
        self.doubts: Final = doubts(board.draft, self.words)
        self.names: Final = [words("names.seat", number=seat + 1) for seat in board.draft.seats]

    @property
    def address(self) -> str:
        return f"/editor?{urlencode({'p': self.code, 'tab': self.tab})}"

    def get(self, owner: int, key: str) -> Any:
        return self.draft.get(owner, key)

    def number(self, owner: int, key: str) -> tuple[int, int, int]:
        """The value, the least and the most."""
        return number_at(self.draft, owner, key), *range_of(self.draft, owner, key)

    def name(self, term: str, group: str | None = None) -> str:
        return wording.name(self.words, term, group)

    def card_name(self, number: int) -> str:
        return wording.card_name(self.words, number)

    def card(self, number: int) -> Card:
        return self.edition.cards[number]

    def pile(self, owner: int, name: str) -> tuple[list[int], int, bool]:
        """The named cards, how many are unknown, and whether another can be named."""
        pile = piles.Pile(owner, name)
        cards = pile.cards(self.draft)
        room = len(cards) < pile.most(self.draft) or None in cards
        return [card for card in cards if card], cards.count(None), room

    def can_be_marked(self, number: int) -> bool:
        return isinstance(self.card(number), Animal) and self.edition is not editions.BASE

    def marker_of(self, number: int) -> int | None:
        return next((s for s in self.draft.seats if number in self.get(s, "marks")), None)

    def counters(self, seat: int) -> list[tuple[int, bool]]:
        """The sponsors that keep a number, and whether it is a choice of small or large."""
        sponsors = [self.card(number) for number in self.get(seat, "sponsors")]
        return [
            (card.number, not card.tokens)
            for card in sponsors
            if isinstance(card, Sponsor)
            and (card.tokens or any(isinstance(one, SpecialAssignment) for one in card.at_once))
        ]

    @cached_property
    def maps(self) -> dict[str, str]:
        """Every map's name by its id, whichever sets the draft uses so far."""
        packs = editions.further_packs(self.edition)
        words = self.words.for_edition(editions.edition(map_sets=editions.MAP_SETS, packs=packs))
        return {
            each: name if name.endswith(f" {each}") else f"{each} · {name}"
            for each in words.edition.maps
            for name in [wording.map_name(words, each)]
        }

    @property
    def endings(self) -> list[tuple[int, str]]:
        return [(n, self.words("editor.last_turns", count=n)) for n in range(len(self.names) + 1)]

    @property
    def rule_sets(self) -> list[tuple[str, str]]:
        return [(rules, self.name(rules)) for rules in RULE_SETS]

    @property
    def board_universities(self) -> list[str]:
        return [each.name for each in self.edition.universities.values() if each.via < 0]

    @property
    def own_universities(self) -> list[str]:
        return [each.name for each in self.edition.universities.values() if not each.stand_in]

    @property
    def tile_places(self) -> list[str]:
        return ["5", "8", "reputation"] if self.edition.tiles_laid > 4 else ["5", "8"]

    @property
    def kept_tiles(self) -> list[str]:
        return [tile.name for tile in self.edition.tiles.values() if tile.lasting]

    def tiles_besides(self, lying: list[str]) -> list[tuple[str, str]]:
        tiles = [
            (tile, self.name(tile, "tile")) for tile in self.edition.tiles if tile not in lying
        ]
        return [("", self.words("editor.add_tile")), *tiles]

    def variants(self, action: str) -> list[tuple[int, str]]:
        cards = self.edition.action_cards.values()
        variants = [card.variant for card in cards if ACTIONS[card.action] == action]
        return [(each, wording.action_name(self.words, action, each)) for each in variants]

    def takes_from_supply(self, seat: int) -> bool:
        """Whether this zoo can have a partner zoo or a university twice."""
        variant = self.get(seat, "variants").get("association", 0)
        return "from_supply" in self.edition.action_card(ASSOCIATION, variant).side_2.describe()

    def _map_has(self, seat: int, ability: type) -> bool:
        always = self.edition.maps[self.get(seat, "map")].always
        return any(isinstance(each, ability) for each in always)

    def map_piles(self, seat: int) -> list[str]:
        abilities = {"rescued": RescueStation, "stored": Retrieve}
        return [name for name, ability in abilities.items() if self._map_has(seat, ability)]

    def has_continent_markers(self, seat: int) -> bool:
        return self._map_has(seat, WhenHousingInArea)

    def cell_labels(self, seat: int) -> dict[str, str]:
        """What stands on each covered cell, for a screen reader."""
        standing = tiles(self.draft.view["players"][seat], self.edition)
        return {cell: tile_label(tile, self.words) for tile in standing for cell in tile.cells}

    def palette(self, seat: int) -> list[str]:
        return [building.name for building in zoos.palette(self.draft, seat)]

    @property
    def marked(self) -> list[str]:
        return cell_names(self.board.marked)

    def reachable(self, seat: int) -> list[str]:
        """The further cells that the half-marked building may cover."""
        if not self.board.marked or self.board.tool not in self.palette(seat):
            return []
        building, cells = self.edition.buildings[self.board.tool], 0
        for placement in zoos.placements(self.draft, seat, building, self.board.marked):
            cells |= placement
        return cell_names(cells & ~self.board.marked)

    def doubts_of(self, owner: int, panel: str | None = None) -> list[str]:
        return [
            doubt.sentence
            for doubt in self.doubts
            if doubt.owner == owner and panel in (None, doubt.panel)
        ]

    def owner_name(self, owner: int) -> str:
        return self.words("editor.tab.game") if owner == TABLE else self.names[owner]

    @cached_property
    def totals(self) -> list[outcomes.Total]:
        return outcomes.totals(self.draft)

    @property
    def leaders(self) -> list[int]:
        return outcomes.leaders(self.draft, self.totals)
