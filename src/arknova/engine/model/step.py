"""What is still to happen: steps on the stack, and effects in the pool."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar, Final, final

from arknova.engine.model.moves import ONLY_DONE, Move, named
from arknova.engine.model.names import spell_source
from arknova.engine.model.record import Record, kind_of

if TYPE_CHECKING:
    from arknova.engine.model.player import Player
    from arknova.engine.model.refusals import Refusal
    from arknova.engine.model.state import State

# What an effect can do that makes its order matter to another. See `Effect.waits_for`.
CHAIN: Final = 1  # place a building or pass a bonus, and so lead to further effects
NEW_ICONS: Final = 2
UPGRADES: Final = 4
COMPARES: Final = 8  # compare appeal or conservation with the other players'
READS_APPEAL: Final = 16
RAISES_APPEAL: Final = 32
SEARCHES_DISCARD: Final = 64
SPENDS_X_TOKENS: Final = 128
UNCOVERS: Final = 256  # take a building off the map
THE_PLAYER: Final = -1
NO_DECISION: Final = -1


class Step(Record):
    """One small question. A step with only `done` to answer runs by itself."""

    # A step that can ask something has a number of its own, which observations use for good.
    decision: ClassVar[int] = NO_DECISION
    # Whether the player is asked even if there is a single thing to do.
    always_asked: bool = False
    # Whether free moves may be made before this step.
    between_effects: bool = False
    # Whether its moves tell which base projects are unused.
    shows_unused_projects: bool = False
    # Whether the player looks through the discard pile.
    shows_discard: bool = False
    # Whether the log says so if it has nothing to do. That must not depend on a hidden card.
    logs_in_vain: bool = False

    def decider(self, state: State) -> int:
        return state.active

    def deciders(self, state: State) -> list[int]:
        return [self.decider(state)]

    def moves(self, state: State, player: Player) -> list[Move]:
        """The legal answers: never none. This changes nothing."""
        return ONLY_DONE

    def resolve(self, state: State, player: Player, move: Move) -> None:
        """Carry out `move`. What is left of the step goes to `state.effect` or the stack."""
        raise NotImplementedError

    def refusal(self, state: State, player: Player, move: Move) -> Refusal | None:
        """Why `move` is not among the legal answers, if this step has a rule about it."""
        return None

    def must_act(self) -> bool:
        """Whether this is a chosen action that has done nothing yet, and cannot be declined."""
        return self.needs_hand()

    def needs_hand(self) -> bool:
        """Whether selling the wrong card would leave a chosen action with nothing to do."""
        return False


class Effect(Step):
    """A step that a card or bonus puts into the pool, whose order the player chooses."""

    after_finishing: bool = False
    # Whether two effects with the same label differ by where they came from.
    tied_to_source: bool = False
    _move: Move | None = None

    def label(self) -> str:
        """The effect's name in `resolve` moves. Effects with one label are interchangeable."""
        return "-".join([str(value) for value in self.describe().values()])

    def move(self, source: int) -> Move:
        if self.tied_to_source:
            return named("resolve", f"{self.label()} {spell_source(source)}")
        if self._move is None:
            self._move = named("resolve", self.label())
        return self._move

    def reach(self, state: State, player: Player) -> int:
        """What resolving this now could do, as the flags above."""
        return 0

    def waits_for(self, state: State, player: Player) -> int:
        """This resolves by itself unless another pending effect reaches one of these flags.

        `THE_PLAYER` is for every effect that asks something or moves cards.
        """
        return THE_PLAYER

    def ready(self, state: State, player: Player) -> bool:
        """Whether the player may take this effect next."""
        return True

    def applies(self, player: Player) -> bool:
        """Whether a map's income is due at all."""
        return True

    def brings_icons(self) -> bool:
        return False


@final
class Pending:
    """An effect that waits, and the card or bonus that it came from."""

    def __init__(self, effect: Effect, source: int) -> None:
        self.effect: Final = effect
        self.source: Final = source

    def move(self) -> Move:
        return self.effect.move(self.source)


def declared(effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
    """Make a declaration with something that is no effect fail on import."""
    items: tuple[object, ...] = effects
    for item in items:
        if not isinstance(item, Effect):
            raise TypeError(f"{item!r} is not an effect")
    return effects


def subclasses(base: Any) -> dict[str, Any]:
    """`base` and all classes below it, by their kinds."""
    found = {kind_of(base.__name__): base}
    for subclass in base.__subclasses__():
        found.update(subclasses(subclass))
    return found


def decision_kinds(count: int) -> tuple[str, ...]:
    """The kinds of the first `count` decisions, by their numbers."""
    kinds = {vars(step).get("decision"): kind for kind, step in subclasses(Step).items()}
    return tuple([kinds[number] for number in range(count)])
