"""The whole game as plain data."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from arknova.engine.model.grid import cell_names
from arknova.engine.model.moves import ONLY_DONE, Move
from arknova.engine.model.names import FROM_SET_UP, Json, spell_source
from arknova.engine.model.step import Effect, Pending, Step
from arknova.engine.model.tiles import Tile

if TYPE_CHECKING:
    from arknova.engine.model.action_cards import ActionSide
    from arknova.engine.model.cards import Card, Project
    from arknova.engine.model.options import Options
    from arknova.engine.model.player import Player

NOBODY: Final = -1
EVERYONE: Final = 15  # sets of seats have a bit for each
NOT_TRIGGERED: Final = -1
ALL_PARTNER_ZOOS: Final = 31
FOLDERS: Final = 6


@final
class Discarded:
    """The top of the discard pile, and the seats that saw this card go there."""

    def __init__(self, card: Card, seen_by: int, below: Discarded | None) -> None:
        self.card: Final = card
        self.seen_by: Final = seen_by
        self.below: Final = below


@final
class ProjectInPlay:
    """A project with the seat on each level, or `NOBODY`."""

    def __init__(self, card: Project, supporters: tuple[int, ...], blocked: int) -> None:
        self.card: Final = card
        self.supporters: Final = supporters
        self.blocked: Final = blocked  # a level, or -1

    def is_open(self, level: int) -> bool:
        return self.blocked != level and self.supporters[level] == NOBODY


NO_SUPPORTERS: Final[tuple[int, ...]] = (NOBODY, NOBODY, NOBODY)


@final
class Played:
    """The last move of this turn, and those before it."""

    def __init__(self, move: Move, seat: int, step: Step, before: Played | None) -> None:
        self.move: Final = move
        self.seat: Final = seat
        self.step: Final = step
        self.before: Final = before


@final
class State:
    """Only lists are changed in place, and `legal` never. Copies share the rest."""

    def __init__(self, options: Options, players: list[Player], seed: int) -> None:
        self.options: Final = options
        self.players: Final = players
        self.seed = seed
        self.turn = 0
        self.to_move = 0
        self.break_in = options.break_length
        self.last_turns = NOT_TRIGGERED
        self.over = False

        self.deck: tuple[Card, ...] = ()
        self.drawn = 0  # so many of `deck` are gone
        self.discard: Discarded | None = None
        self.display: list[Card | None] = []
        self.final_deck: tuple[Card, ...] = ()
        self.final_cards_chosen = False
        self.unused_projects: tuple[Card, ...] = ()
        self.out_of_play: tuple[Card, ...] = ()
        # The cards that the active player is choosing among, and whether all can see them.
        self.offer: tuple[Card, ...] = ()
        self.offer_open = False

        self.base_projects: tuple[ProjectInPlay, ...] = ()
        self.projects: tuple[ProjectInPlay, ...] = ()
        self.tiles_at_5: tuple[Tile, ...] = ()
        self.tiles_at_8: tuple[Tile, ...] = ()
        self.tiles_at_15: tuple[Tile, ...] = ()  # on the reputation track
        self.partner_zoos = ALL_PARTNER_ZOOS
        self.universities = options.edition.board_universities
        self.donations = 0

        # What comes next: the rest of `effect`, then all of `pending`, then the top of `stack`.
        self.effect: Step | None = None
        self.pending: list[Pending] = []
        self.stack: list[Step] = []
        self.after_finishing: tuple[Pending, ...] = ()
        self.active = 0  # whose effects these are: in a break, the seat that takes its income
        self.source = FROM_SET_UP
        self.stack_source = FROM_SET_UP
        self.in_break = False
        # The verbs of the free moves that are allowed once a turn and have been made.
        self.used: tuple[str, ...] = ()
        # The same for effects that come once in an action or an income.
        self.used_in_action: tuple[str, ...] = ()
        self.acted = False
        self.money_bonus = 0  # comes on top of the next money that this action brings
        self.venom_discarded = False
        # The action under way, if `strength` is not 0.
        self.action = 0
        self.strength = 0
        self.action_side = 1
        self.action_owner = 0

        # The decision that is being asked.
        self.seat = 0
        self.legal = ONLY_DONE

        self.reveals = 0
        self.events: list[Json] | None = None
        # What a saved game is made of: the start of this turn, and the moves since.
        self.origin: State | Json | None = None
        self.played: Played | None = None

    def copy(self) -> State:
        other = State(self.options, [player.copy() for player in self.players], self.seed)
        other.turn = self.turn
        other.to_move = self.to_move
        other.break_in = self.break_in
        other.last_turns = self.last_turns
        other.over = self.over
        other.deck = self.deck
        other.drawn = self.drawn
        other.discard = self.discard
        other.display.extend(self.display)
        other.final_deck = self.final_deck
        other.final_cards_chosen = self.final_cards_chosen
        other.unused_projects = self.unused_projects
        other.out_of_play = self.out_of_play
        other.offer = self.offer
        other.offer_open = self.offer_open
        other.base_projects = self.base_projects
        other.projects = self.projects
        other.tiles_at_5 = self.tiles_at_5
        other.tiles_at_8 = self.tiles_at_8
        other.tiles_at_15 = self.tiles_at_15
        other.partner_zoos = self.partner_zoos
        other.universities = self.universities
        other.donations = self.donations
        other.effect = self.effect
        if self.pending:
            other.pending.extend(self.pending)
        other.stack.extend(self.stack)
        other.after_finishing = self.after_finishing
        other.active = self.active
        other.source = self.source
        other.stack_source = self.stack_source
        other.in_break = self.in_break
        other.used = self.used
        other.used_in_action = self.used_in_action
        other.acted = self.acted
        other.money_bonus = self.money_bonus
        other.venom_discarded = self.venom_discarded
        other.action = self.action
        other.strength = self.strength
        other.action_side = self.action_side
        other.action_owner = self.action_owner
        other.seat = self.seat
        other.legal = self.legal
        other.reveals = self.reveals
        other.origin = self.origin
        other.played = self.played
        return other

    def step(self) -> Step:
        """The step that is being asked."""
        effect = self.effect
        return self.stack[-1] if effect is None else effect

    def side(self) -> ActionSide:
        """The side of the action card that is being used."""
        card = self.players[self.action_owner].action_cards[self.action]
        return card.side_2 if self.action_side == 2 else card.side_1

    def pend(self, effect: Effect, source: int) -> None:
        """Give the active player an effect. In a break there is no action to finish first."""
        if effect.after_finishing and not self.in_break:
            self.after_finishing = (*self.after_finishing, Pending(effect, source))
        else:
            self.pending.append(Pending(effect, source))

    def in_turn_order(self, first: int) -> list[Player]:
        return self.players[first:] + self.players[:first]

    def note(
        self,
        kind: str,
        player: Player,
        amount: int | None = None,
        name: str = "",
        card: Card | None = None,
        cells: int = 0,
        other: int = NOBODY,
        seen_by: int = EVERYONE,
    ) -> None:
        """Record an event, if events are asked for. Cards of one kind of event join it."""
        events = self.events
        if events is None:
            return
        event: Json = {"kind": kind, "seat": player.seat, "source": spell_source(self.source)}
        if amount is not None:
            event["amount"] = amount
        if name:
            event["name"] = name
        if cells:
            event["cells"] = cell_names(cells)
        if other != NOBODY:
            event["other"] = other
        if seen_by != EVERYONE:
            event["seen_by"] = [seat for seat in range(len(self.players)) if seen_by >> seat & 1]
        if card is not None:
            event["cards"] = [card.number]
            if events and {**events[-1], "cards": [card.number]} == event:
                events[-1]["cards"].append(card.number)
                return
        events.append(event)
