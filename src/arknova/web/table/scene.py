"""Everything that the table's templates ask about one moment, as one seat sees it."""

import time
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from functools import cached_property
from itertools import takewhile
from math import ceil
from typing import Any, Final, Literal
from urllib.parse import urlencode
from zlib import crc32

from markupsafe import Markup

from arknova.drawing.outlines import outline
from arknova.drawing.residents import Change, Residents, residents
from arknova.engine.model.action_cards import ActionCard
from arknova.engine.model.buildings import COST_PER_CELL
from arknova.engine.model.names import Json
from arknova.engine.rules.tracks import SOLO_ROUNDS
from arknova.tables import Sight
from arknova.web.assets import static_url
from arknova.web.cards import face
from arknova.web.table import parts
from arknova.web.table.controls import Controls
from arknova.web.table.decisions import asking, is_option, subject_of, verb_of
from arknova.web.table.extras import Extras
from arknova.web.table.log import Log
from arknova.web.table.planning import Planner, Wishes
from arknova.web.table.sites import Site, site
from arknova.web.table.speech import Speech, seat_names
from arknova.web.table.usual import usual_moves
from arknova.wording import Words

_CLOCK_SECONDS: Final = 60
_SPOT: Final = Markup(
    '<g class="{}" role="button" tabindex="0" aria-label="{}"{}><path class="spot" d="{}"/></g>'
)


def face_rules(view: Json) -> dict[str, Any]:
    """What a game's options change on the cards."""
    return {"peaceful": bool(view["peaceful"] or view["solo"]), "low_appeal": view["low_appeal"]}


class Scene:
    """`curtain` is the seat for which the screen waits, where several people share it."""

    def __init__(
        self,
        sight: Sight,
        words: Words,
        log: Log,
        *,
        live: bool,
        extras: Extras,
        curtain: int | None,
        held: Collection[str],
        wishes: Wishes,
        housing: Sequence[Change],
        rival: int | None,
    ) -> None:
        assert sight.view is not None
        self.sight: Final = sight
        self.table: Final = sight.table
        self.view: Final[Json] = sight.view
        self.words: Final = words
        self.edition: Final = words.edition
        self.say: Final = Speech.of(words)
        self._rival: Final = rival
        self._housing: Final = housing
        self.live: Final = live
        self.extras: Final = extras
        self.curtain: Final = curtain
        self.held: Final = held
        self._wishes: Final = wishes
        self.seat: Final = sight.seat
        self.moves: Final = sight.moves if live else ()
        self.names: Final = seat_names(words, sight, "site.bot")
        self.short_names: Final = seat_names(words, sight, "site.strength")
        self._wording: Final = (words.language, self.edition.id, self.names, self.short_names)
        self.face_rules: Final = face_rules(self.view)
        self.deciding: Final[list[int]] = self.view["deciding"]
        self.decision: Final[Json] = self.view["decision"] or {}
        self.result: Final = self.table.result if self.view["over"] else None
        # The seat whose zoo is shown until another is asked for.
        self.home: Final = next(seat for seat in (self.seat, curtain, 0) if seat is not None)
        self.player: Final[Json] = self.view["players"][self.home]
        self.log: Final = log
        self.asking: Final = asking(self.view, self.moves)
        self.pick: Final = self.asking.pick
        self.controls: Final = Controls(
            sight,
            words,
            self.names,
            self.asking,
            live=live,
            hinted=extras.hinted,
        )

    def face(self, number: int, size: Literal["full", "compact"]) -> Markup:
        return face(number, self.words, size, **self.face_rules)

    def part(self, name: str, inputs: object = None, *, caller: Callable[[], str]) -> Markup:
        """For a template's `call` block; see `parts.part`."""
        if inputs is not None:
            inputs = (inputs, self._wording)
        return parts.part(name, inputs, caller, self.held)

    @property
    def suggested(self) -> str:
        """The outline of the hinted places."""
        places = [move.split()[1:] for move in self.extras.hinted if verb_of(move) == "place"]
        return "".join(outline(tuple(cells), 2.5) for cells in places)

    def moves_with(self, verb: str) -> list[str]:
        return [move for move in self.moves if move.partition(" ")[0] == verb]

    def fragment(self, name: str, inputs: object, *, caller: Callable[[], str]) -> Markup:
        """For a template's `call` block; see `parts.fragment`."""
        return parts.fragment(None if inputs is None else (name, inputs, self._wording), caller)

    def shows_zoo_of(self, seat: int) -> bool:
        """A page that says which rival's zoo it has open is not sent the others."""
        return self._rival in (None, seat)

    def residents(self, seat: int) -> Residents:
        history = [change for change in self._housing if change.seat == seat]
        return residents(self.view["players"][seat], self.edition, history)

    @property
    def pick_is_final(self) -> bool:
        """Where all choose at once, an answer can be changed until the last is given."""
        if self.player["owed"]:
            return len(self.deciding) == 1
        return self.sight.is_final(self.moves[0])

    @property
    def staged(self) -> Sequence[int]:
        """The cards that are laid out large."""
        return self.asking.staged or list(filter(None, self.view["offer"]))

    @property
    def draft(self) -> list[ActionCard]:
        cards = self.edition.action_cards
        return [cards[name] for name in self.player.get("draft_offer", ())]

    @property
    def drafted(self) -> list[ActionCard]:
        return [self.edition.action_cards[name] for name in self.player.get("drafted", ())]

    @property
    def hand_verbs(self) -> list[str]:
        """What may be done on the side with a card in hand or in the display."""
        cards = {*map(str, self.player["hand"] + self.view["display"])}
        free = self.asking.free_moves
        return list(dict.fromkeys(verb_of(move) for move in free if subject_of(move) in cards))

    @property
    def map_offers(self) -> Sequence[str]:
        return self.player["map_offer"] if self.seat in self.deciding else ()

    @property
    def may_plan(self) -> bool:
        waiting = self.live and self.seat is not None and not self.moves and not self.result
        return waiting and self.player["map"] is not None

    @property
    def planning(self) -> bool:
        return self.may_plan and self._wishes.building is not None

    @cached_property
    def planner(self) -> Planner | None:
        wanted = self.planning or (self._wishes.ghosts and self.player["map"] and not self.result)
        if not wanted or self.seat is None or self.sight.game is None:
            return None
        return Planner(self.sight.game, self.seat, self._wishes)

    @property
    def planned(self) -> Markup:
        """What lies over one's own map: planned buildings, and cells to enlarge an enclosure by."""
        spots = (
            _SPOT.format(
                control.state,
                str(self.controls.label(move)),
                Markup(control),
                outline((move.split()[1],), 3),
            )
            for move in self.moves_with("extend")
            for control in [self.controls.of(move)]
        )
        return Markup().join((self.planner.drawing if self.planner else "", *spots))

    @cached_property
    def site(self) -> Site | None:
        if self.planning and self.planner and (places := self.planner.places):
            price = places[0].count(" ") * COST_PER_CELL
            return site(self.edition, self.player, places, lambda _: price, lambda _: False)
        moves = self.moves_with("place") if self.live else []
        if not moves:
            return None
        return site(self.edition, self.player, moves, self._price_of, self.sight.is_final)

    def _price_of(self, move: str) -> int:
        assert self.sight.game is not None
        events = self.sight.game.copy().play(move, self.seat, record=True)
        paid = takewhile(lambda event: event["kind"] in ("pay", "build"), events)
        return sum(event["amount"] for event in paid if event["kind"] == "pay")

    @property
    def replaces_building(self) -> bool:
        """Whether the palette stays, so that another building can be taken instead."""
        return self.asking.kind in ("place-building", "place-on-terrain") and self.sight.can_undo

    @property
    def palette(self) -> list[tuple[str, int]]:
        """The buildings to choose from, each with its price."""
        if self.site and not self.planning:
            return [(self.decision["building"], self.site.price)]
        if "buildings" in self.decision and not self.planning:
            return [(name, 0) for name in self.decision["buildings"]]
        by_kind = sorted(self.edition.buildable, key=lambda building: bool(building.spaces))
        return [(building.name, building.size * COST_PER_CELL) for building in by_kind]

    @cached_property
    def effects(self) -> list[Json]:
        """The waiting effects that can be taken next, with how often each waits."""
        moves = self.moves_with("resolve")
        waiting = self.view["pending" if self.asking.kind == "order-effects" else "after_finishing"]
        times = Counter(entry["move"] for entry in waiting)
        by_move = {entry["move"]: entry for entry in reversed(waiting)}
        return [{**by_move[move], "times": times[move]} for move in moves]

    @property
    def usual_order_is_final(self) -> bool:
        return usual_moves(self.sight)[1]

    @property
    def options(self) -> list[str]:
        return [move for move in self.moves if is_option(move)]

    @property
    def lender(self) -> int | None:
        """The seat whose action cards lie in the place of one's own, during Hypnosis."""
        return self.decision["target"] if self.asking.kind == "borrow-action" else None

    @property
    def decider(self) -> int | None:
        own = [seat for seat in (self.curtain, self.seat) if seat in self.deciding]
        return next(iter([*own, *self.deciding]), None)

    @property
    def break_ahead(self) -> bool:
        solo = self.view["solo"]
        return not solo or solo["round"] < len(SOLO_ROUNDS)

    @property
    def break_notice(self) -> str:
        solo = self.view["solo"]
        if self.view["in_break"]:
            return self.words("table.tracks.in_break")
        if solo:
            ahead = "solo_break" if self.break_ahead else "solo_end"
            return self.words(f"table.tracks.{ahead}", count=solo["turns_left"])
        return self.words("table.tracks.break_in", count=self.view["break_in"])

    @property
    def rules_page(self) -> str:
        return "/rules/marine-worlds" if self.edition.marine_worlds else "/rules"

    @property
    def helped(self) -> list[str]:
        return [name for seat, name in enumerate(self.names) if self.table.assisted_for(seat)]

    @property
    def setup(self) -> list[str]:
        """How this table is played, for the menu."""
        words, view = self.words, self.view
        setup = [words("common.players", count=len(self.names)), self.say.name(view["rules"])]
        if self.edition.marine_worlds:
            setup.append(self.say.name("marine-worlds"))
        if view["solo"]:
            setup.append(words("table.menu.start_appeal", count=view["start_appeal"]))
        if view["peaceful"] and not view["solo"]:
            setup.append(words("table.menu.peaceful"))
        return setup

    @property
    def mine(self) -> bool:
        return bool(self.moves) or self.curtain is not None

    @property
    def title(self) -> str:
        key = "table.title.yours" if self.mine else "table.title.plain"
        return self.words(key, names=", ".join(self.names))

    @property
    def icon(self) -> str:
        return static_url("art/favicon-turn.svg" if self.mine else "art/favicon.svg")

    @property
    def tab(self) -> str:
        """The tab to open for this moment; none leaves the person where they are."""
        if self.result:
            return "score"
        if self.curtain is not None:
            return "cards"
        if self.planning:
            return "zoo"
        return self.asking.tab or ("same" if self.moves else "")

    @cached_property
    def seconds_left(self) -> int | None:
        """Of the time that people at this table have to decide."""
        deadline = self.sight.deadline if self.live and self.table.people > 1 else None
        return None if deadline is None else max(0, ceil(deadline - time.time()))

    @property
    def _valid_for(self) -> int | None:
        """After so many seconds, the clock or who may be replaced is out of date."""
        if self.seconds_left:
            return min(self.seconds_left, _CLOCK_SECONDS)
        seats, mine = self.table.seats, self.sight.mine
        awaited = [seat for seat in self.deciding if seat not in mine and not seats[seat].played_by]
        return _CLOCK_SECONDS if self.live and mine and awaited and not self.sight.idle else None

    @property
    def facts(self) -> dict[str, object]:
        """The root's attributes, which the browser modules read as `facts()`."""
        # What others decide at the same time is no new moment for this seat.
        moment = (self.view["turn"], self.seat, self.curtain, self.view["over"], self.moves)
        facts = {
            "version": self.table.version,
            "seat": self.seat,
            "home": self.home,
            "moment": crc32(repr(self._wishes if self.planning else moment).encode()),
            "kind": self.asking.kind or None,
            "tab": self.tab or None,
            "first": "display" if "hand" not in self.asking.cards and self.asking.cards else None,
            "building": self.decision.get("building") if self.site and self.moves else None,
            "planning": "" if self.planning else None,
            "no-slots": "" if not self.view["turn"] and not self.player["hand"] else None,
            "wave": self.log.wave,
            "valid-for": self._valid_for,
            "only-end": "" if self.moves == ("end-turn",) else None,
            "parts": urlencode(
                {"language": self.words.language, "edition": self.edition.id, **self.face_rules}
            ),
            "over": "" if self.result else None,
            "mine": "" if self.mine else None,
            "title": self.title,
            "icon": self.icon,
        }
        return {f"data-{name}": value for name, value in facts.items()}
