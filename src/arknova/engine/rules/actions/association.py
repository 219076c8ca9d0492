"""The Association action."""

from __future__ import annotations

from typing import ClassVar, Final

from arknova.engine.model.action_cards import ActionSide
from arknova.engine.model.cards import Project
from arknova.engine.model.moves import DONATE, DONE, TAKE_REPUTATION, Move
from arknova.engine.model.names import (
    CARDS,
    FROM_DONATION,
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
from arknova.engine.rules.effects.drawing import range_refusal
from arknova.engine.rules.effects.gains import pend_printed
from arknova.engine.rules.tracks import MOST_REPUTATION_ON_SIDE_1, pay

TASK_OF_VERB: Final = {
    "reputation": REPUTATION_TASK,
    "partner-zoo": PARTNER_ZOO_TASK,
    "university": UNIVERSITY_TASK,
    "support": PROJECT_TASK,
}


def strength_of(player: Player, task: int) -> int:
    return player.perks.project_strength if task == PROJECT_TASK else task + 2


def workers_for(player: Player, task: int) -> int:
    return 2 if player.workers_out[task] else 1


def worker_refusal(player: Player, task: int) -> Refusal | None:
    if player.workers_out[task] > 1:
        return Refusal("task-full")
    needed = workers_for(player, task)
    return Refusal("workers", needed) if player.free_workers() < needed else None


def task_moves(state: State, player: Player, task: int, side_2: bool) -> list[Move]:
    if worker_refusal(player, task) is not None:
        return []
    if task == REPUTATION_TASK:
        stuck = player.reputation >= MOST_REPUTATION_ON_SIDE_1 and not player.on_side_2(CARDS)
        return [] if stuck else [TAKE_REPUTATION]
    if task == PARTNER_ZOO_TASK:
        return partners.partner_zoo_moves(state, player)
    if task == UNIVERSITY_TASK:
        return partners.university_moves(state, player)
    return projects.support_moves(state, player, side_2)


def least_strength(state: State, player: Player, side_2: bool) -> int:
    """The strength that the action needs to do a task, or 0 if none would do."""
    if player.free_workers() > 0:
        for task in range(4):
            if task_moves(state, player, task, side_2):
                return strength_of(player, task)
    return 0


def donation_price(state: State) -> int:
    return state.options.donation_prices[state.donations]


def cover_donation_space(state: State) -> None:
    """The last space is never covered."""
    state.donations = min(state.donations + 1, len(state.options.donation_prices) - 1)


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
        moves: list[Move] = []
        for task in range(4):
            if not self.tasks_done >> task & 1 and strength_of(player, task) <= self.strength:
                moves.extend(task_moves(state, player, task, self.side_2))
        if self.tasks_done and player.money >= donation_price(state):
            moves.append(DONATE)
        if self.tasks_done or not moves:
            moves.append(DONE)
        return moves

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move is DONE:
            return
        if move is DONATE:
            state.note("donate", player, donation_price(state))
            pay(state, player, donation_price(state))
            cover_donation_space(state)
            pend_printed(state, FROM_DONATION, 0, 1, 0)
            return
        task = TASK_OF_VERB[move.verb]
        workers = workers_for(player, task)
        player.workers_out = added(player.workers_out, task, workers)
        state.note("task", player, workers, TASKS[task])
        if self.side_2:
            left = self.strength - strength_of(player, task)
            state.stack.append(ChooseTask(left, True, self.tasks_done | 1 << task))
        if task == REPUTATION_TASK:
            pend_printed(state, state.source, 0, 0, 2)
        elif task == PARTNER_ZOO_TASK:
            partners.gain_partner_zoo(state, player, move.value)
        elif task == UNIVERSITY_TASK:
            partners.gain_university(state, player, move.value)
        else:
            projects.support(state, player, move.value, move.extra)

    def refusal(self, state: State, player: Player, move: Move) -> Refusal | None:
        if move is DONATE:
            if not self.side_2:
                return Refusal("side-2", "association")
            if not self.tasks_done:
                return Refusal("task-first")
            return Refusal("money", donation_price(state) - player.money)
        if move.verb not in TASK_OF_VERB:
            return None
        task = TASK_OF_VERB[move.verb]
        if self.tasks_done >> task & 1:
            return Refusal("task-done")
        missing = strength_of(player, task) - self.strength
        if missing > 0:
            return Refusal("strength", state.strength + missing)
        return worker_refusal(player, task) or self._choice_refusal(state, player, task, move)

    def _choice_refusal(
        self, state: State, player: Player, task: int, move: Move
    ) -> Refusal | None:
        if task == REPUTATION_TASK:
            return Refusal("reputation-limit")
        if task == PARTNER_ZOO_TASK:
            return partners.partner_zoo_refusal(state, player, move.value)
        if task == UNIVERSITY_TASK:
            return partners.university_refusal(state, player, move.value)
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


class AssociationSide(ActionSide):
    fields = "side_2 after"

    def __init__(self, side_2: bool, *, after: tuple[Effect, ...] = ()) -> None:
        super().__init__(side_2, after)

    def least_strength(self, state: State, player: Player) -> int:
        return least_strength(state, player, self.side_2)

    def refusal(self, state: State, player: Player) -> Refusal | None:
        return Refusal("no-task") if player.free_workers() > 0 else Refusal("workers", 1)

    def begin(self, state: State, player: Player, strength: int) -> None:
        state.stack.append(ChooseTask(strength, self.side_2, 0))

    def outlook(self, state: State, player: Player, strength: int) -> Json:
        return {
            "tasks": [TASKS[task] for task in range(4) if strength_of(player, task) <= strength]
        }
