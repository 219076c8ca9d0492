"""The Association action."""

from __future__ import annotations

from typing import ClassVar, Final, cast

from arknova.engine.model.action_cards import IMPOSSIBLE, ActionSide
from arknova.engine.model.cards import Project
from arknova.engine.model.moves import (
    DONATE,
    DONE,
    EXTRA_WORKERS,
    HIRE,
    NO_TASK,
    TAKE_CARD,
    TAKE_REPUTATION,
    Move,
)
from arknova.engine.model.names import (
    PARTNER_ZOO_TASK,
    PROJECT_TASK,
    REPUTATION_TASK,
    TASKS,
    UNIVERSITY_TASK,
    Json,
)
from arknova.engine.model.player import Player, added
from arknova.engine.model.refusals import Refusal
from arknova.engine.model.state import State
from arknova.engine.model.step import Effect, Step
from arknova.engine.rules import piles
from arknova.engine.rules.actions import projects
from arknova.engine.rules.effects import partners
from arknova.engine.rules.effects.association_work import donate, donation_cost
from arknova.engine.rules.effects.drawing import range_refusal
from arknova.engine.rules.effects.gains import pend_printed
from arknova.engine.rules.effects.rewards import hire_worker
from arknova.engine.rules.tracks import (
    MOST_WORKERS,
    can_gain_reputation,
)

TASK_OF_VERB: Final = {
    "reputation": REPUTATION_TASK,
    "partner-zoo": PARTNER_ZOO_TASK,
    "university": UNIVERSITY_TASK,
    "support": PROJECT_TASK,
    "hire": PROJECT_TASK,
}
# What the alternative cards' choices in place of a task or a support need.
FULL_STRENGTH: Final = 5


def association_side(state: State) -> AssociationSide:
    return cast(AssociationSide, state.side())


def strength_of(player: Player, task: int) -> int:
    return player.perks.project_strength if task == PROJECT_TASK else task + 2


def workers_for(player: Player, task: int) -> int:
    return 2 if player.workers_out[task] else 1


def has_worker(player: Player, task: int) -> bool:
    return player.workers_out[task] <= 1 and player.free_workers() >= workers_for(player, task)


def worker_refusal(player: Player, task: int) -> Refusal | None:
    if has_worker(player, task):
        return None
    if player.workers_out[task] > 1:
        return Refusal("task-full")
    return Refusal("workers", workers_for(player, task))


def task_moves(
    state: State, player: Player, task: int, side_2: bool, from_supply: bool = False
) -> list[Move]:
    if not has_worker(player, task):
        return []
    if task == REPUTATION_TASK:
        return [TAKE_REPUTATION] if can_gain_reputation(player) else []
    if task == PARTNER_ZOO_TASK:
        return partners.partner_zoo_moves(state, player, from_supply)
    if task == UNIVERSITY_TASK:
        return partners.university_moves(state, player, from_supply)
    return projects.support_moves(state, player, side_2)


def _can_hire(player: Player) -> bool:
    return player.workers < MOST_WORKERS and has_worker(player, PROJECT_TASK)


class ChooseTask(Step):
    """`strength` is what is left of it, and `tasks_done` has a bit for each task."""

    decision: ClassVar[int] = 24
    fields = "strength side_2 tasks_done"
    always_asked = True
    between_effects = True

    def __init__(self, strength: int, side_2: bool, tasks_done: int) -> None:
        self.strength: Final = strength
        self.side_2: Final = side_2
        self.tasks_done: Final = tasks_done

    def needs_hand(self) -> bool:
        return not self.tasks_done

    def moves(self, state: State, player: Player) -> list[Move]:
        side = association_side(state)
        moves: list[Move] = []
        for task in range(4):
            if not self.tasks_done >> task & 1 and side.least_for(player, task) <= self.strength:
                moves.extend(task_moves(state, player, task, self.side_2, task in side.from_supply))
        if self.tasks_done:
            if player.money >= side.donation_cost(state, player):
                moves.append(DONATE)
            if side.instead_of_donation is not None:
                moves.append(TAKE_CARD)
        elif self.strength >= FULL_STRENGTH:
            if side.hires and _can_hire(player):
                moves.append(HIRE)
            if side.instead_of_task is not None:
                moves.append(NO_TASK)
        if self.tasks_done or not moves:
            moves.append(DONE)
        return moves

    def resolve(self, state: State, player: Player, move: Move) -> None:
        side = association_side(state)
        if move is DONATE:
            donate(state, player, side.donation_cost(state, player))
        elif move is TAKE_CARD and side.instead_of_donation is not None:
            state.pend(side.instead_of_donation, state.source)
        elif move is NO_TASK and side.instead_of_task is not None:
            state.pend(side.instead_of_task, state.source)
        elif move is not DONE:
            self._do_task(state, player, side, move)

    def _do_task(self, state: State, player: Player, side: AssociationSide, move: Move) -> None:
        task = TASK_OF_VERB[move.verb]
        workers, number = workers_for(player, task), strength_of(player, task)
        player.workers_out = added(player.workers_out, task, workers)
        state.note("task", player, workers, TASKS[task])
        if side.for_surplus is not None and self.strength > number:
            state.pend(side.for_surplus, state.source)
        if move is HIRE:
            hire_worker(state, player)
            player.workers_out = added(player.workers_out, task, 1)
        elif task == REPUTATION_TASK:
            pend_printed(state, state.source, 0, 0, 2)
        elif task == PARTNER_ZOO_TASK:
            partners.gain_partner_zoo(state, player, move.value, task in side.from_supply)
        elif task == UNIVERSITY_TASK:
            partners.gain_university(state, player, move.value, task in side.from_supply)
        else:
            projects.support(state, player, move.value, move.extra)
        tasks_done = self.tasks_done | 1 << task
        if side.lowering:
            state.effect = ExtraWorkers(task, self.strength, tasks_done, state.effect)
        elif self.side_2:
            state.stack.append(ChooseTask(self.strength - number, True, tasks_done))

    def refusal(self, state: State, player: Player, move: Move) -> Refusal | None:
        side = association_side(state)
        if move is DONATE:
            if not self.side_2:
                return Refusal("side-2", "association")
            if not self.tasks_done:
                return Refusal("task-first")
            return Refusal("money", side.donation_cost(state, player) - player.money)
        if move is TAKE_CARD and side.instead_of_donation is not None:
            return Refusal("task-first")
        if move is NO_TASK and side.instead_of_task is not None:
            return Refusal("strength", FULL_STRENGTH)
        if move is HIRE:
            weak = Refusal("strength", FULL_STRENGTH) if self.strength < FULL_STRENGTH else None
            return (weak or worker_refusal(player, PROJECT_TASK)) if side.hires else None
        if move.verb not in TASK_OF_VERB:
            return None
        task = TASK_OF_VERB[move.verb]
        if self.tasks_done >> task & 1:
            return Refusal("task-done")
        missing = side.least_for(player, task) - self.strength
        if missing > 0:
            return Refusal("strength", state.strength + missing)
        return worker_refusal(player, task) or self._choice_refusal(state, player, task, move)

    def _choice_refusal(
        self, state: State, player: Player, task: int, move: Move
    ) -> Refusal | None:
        from_supply = task in association_side(state).from_supply
        if task == REPUTATION_TASK:
            return Refusal("reputation-limit")
        if task == PARTNER_ZOO_TASK:
            return partners.partner_zoo_refusal(state, player, move.value, from_supply)
        if task == UNIVERSITY_TASK:
            return partners.university_refusal(state, player, move.value, from_supply)
        project = projects.in_play(state, move.value)
        card = piles.in_sight(state, player, move.value) if project is None else project.card
        if not isinstance(card, Project):
            return Refusal("not-in-hand")
        folder = piles.folder_of(state, move.value)
        if folder and not self.side_2:
            return Refusal("side-2", "association")
        return (
            range_refusal(state, player, move.value)
            or projects.level_refusal(state, player, card, move.extra)
            or Refusal("money", folder - player.money)
        )


class ExtraWorkers(Step):
    """Put further workers on the task just chosen, to lower its number. `then` goes on with it."""

    decision: ClassVar[int] = 57
    fields = "task strength tasks_done then"

    def __init__(self, task: int, strength: int, tasks_done: int, then: Step | None) -> None:
        self.task: Final = task
        self.strength: Final = strength
        self.tasks_done: Final = tasks_done
        self.then: Final = then

    def moves(self, state: State, player: Player) -> list[Move]:
        lowering, number = association_side(state).lowering, strength_of(player, self.task)
        return [
            move
            for move in EXTRA_WORKERS[: player.free_workers() + 1]
            if -lowering < number - lowering * move.value <= self.strength
        ]

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move.value:
            player.workers_out = added(player.workers_out, self.task, move.value)
            state.note("task", player, move.value, TASKS[self.task])
        number = strength_of(player, self.task) - association_side(state).lowering * move.value
        state.stack.append(ChooseTask(self.strength - max(0, number), True, self.tasks_done))
        state.effect = self.then


class AssociationSide(ActionSide):
    """The tasks `from_supply` take their tiles from the supply.

    One that `hires` may do so in place of a support. Each further worker on a task is `lowering`
    its number. `for_surplus` comes with a task that leaves strength over, and each X-token held
    takes `x_token_discount` off a donation.
    """

    fields = "side_2 after"
    optional = (
        "from_supply hires lowering for_surplus x_token_discount instead_of_task "
        "instead_of_donation"
    )

    def __init__(
        self,
        side_2: bool,
        *,
        after: tuple[Effect, ...] = (),
        from_supply: tuple[int, ...] = (),
        hires: bool = False,
        lowering: int = 0,
        for_surplus: Effect | None = None,
        x_token_discount: int = 0,
        instead_of_task: Effect | None = None,
        instead_of_donation: Effect | None = None,
    ) -> None:
        super().__init__(side_2, after)
        self.from_supply: Final = from_supply
        self.hires: Final = hires
        self.lowering: Final = lowering
        self.for_surplus: Final = for_surplus
        self.x_token_discount: Final = x_token_discount
        self.instead_of_task: Final = instead_of_task
        self.instead_of_donation: Final = instead_of_donation

    def least_for(self, player: Player, task: int) -> int:
        """The task's number, with every free worker put on it if that lowers it."""
        if not self.lowering:
            return strength_of(player, task)
        spare = max(0, player.free_workers() - workers_for(player, task))
        return max(0, strength_of(player, task) - self.lowering * spare)

    def donation_cost(self, state: State, player: Player) -> int:
        return donation_cost(state, player, self.x_token_discount * player.x_tokens)

    def least_strength(self, state: State, player: Player) -> int:
        least = IMPOSSIBLE
        if player.free_workers() > 0:
            for task in range(4):
                needed = max(1, self.least_for(player, task))
                if (least == IMPOSSIBLE or needed < least) and task_moves(
                    state, player, task, self.side_2, task in self.from_supply
                ):
                    least = needed
                    if not self.lowering:
                        break  # the tasks are in the order of their numbers
        if least == IMPOSSIBLE and (
            self.instead_of_task is not None or (self.hires and _can_hire(player))
        ):
            return FULL_STRENGTH
        return least

    def refusal(self, state: State, player: Player) -> Refusal | None:
        return Refusal("no-task") if player.free_workers() > 0 else Refusal("workers", 1)

    def begin(self, state: State, player: Player, strength: int) -> None:
        state.stack.append(ChooseTask(strength, self.side_2, 0))

    def outlook(self, state: State, player: Player, strength: int) -> Json:
        return {
            "tasks": [TASKS[task] for task in range(4) if self.least_for(player, task) <= strength]
        }
