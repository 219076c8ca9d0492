"""Supporting a conservation project."""

from __future__ import annotations

from typing import ClassVar, Final

from arknova.engine.model.cards import Animal, Project
from arknova.engine.model.moves import UNCOVER, Move
from arknova.engine.model.names import FROM_LEFT_EDGE, SIZES
from arknova.engine.model.perks import gather_perks
from arknova.engine.model.player import Player
from arknova.engine.model.refusals import Refusal
from arknova.engine.model.state import NO_SUPPORTERS, ProjectInPlay, State
from arknova.engine.model.step import Step
from arknova.engine.rules import piles
from arknova.engine.rules.effects.gains import pend_printed
from arknova.engine.rules.effects.icons import change_icons
from arknova.engine.rules.effects.moving import EmptyEnclosure
from arknova.engine.rules.effects.rewards import spend_tile
from arknova.engine.rules.effects.sponsors import use_token
from arknova.engine.rules.tracks import RANGE, pay

EDGE_SPACES: Final = 7


def releasable(player: Player, project: Project, level: int) -> list[Animal]:
    size = project.levels[level].need
    return [
        one for one in player.animals if one.size_class == size and project.releases in one.icons
    ]


def _can_breed(player: Player, project: Project) -> bool:
    for animal in player.all_animals():
        if project.breeds in animal.icons and animal.continent in player.partner_zoos:
            return True
    return False


def wild_tokens(player: Player) -> list[int]:
    """The sponsors that can give a token, the one with most first."""
    cards = [card for card in player.perks.wild_token_cards if player.counters.get(card)]
    return sorted(cards, key=lambda card: -player.counters[card]) if len(cards) > 1 else cards


def reached(state: State, player: Player, project: Project, below_board: bool) -> int:
    """What the zoo has of what a counting project asks for."""
    count = project.count
    if count is None:
        return 0
    if below_board and (player.perks.wild_token_cards or player.perks.wild_tile):
        return count.of(state, player) + len(wild_tokens(player)) + bool(player.perks.wild_tile)
    return count.of(state, player)


def need_refusal(player: Player, project: Project, level: int, count: int) -> Refusal | None:
    need = project.levels[level].need
    if project.count is not None:
        return Refusal("project-need", need - count) if count < need else None
    if project.releases >= 0:
        return None if releasable(player, project, level) else Refusal("no-release", SIZES[need])
    return None if _can_breed(player, project) else Refusal("no-breeding")


def token_refusal(player: Player, project: ProjectInPlay, level: int) -> Refusal | None:
    again = project.card.releases >= 0 and player.perks.releases_again
    if player.seat in project.supporters and not again:
        return Refusal("supported-already")
    if project.is_open(level):
        return None
    return Refusal("level-blocked" if level == project.blocked else "level-taken")


def _add_levels(
    moves: list[Move], state: State, player: Player, card: Project, in_play: ProjectInPlay | None
) -> None:
    count = reached(state, player, card, in_play is not None and in_play in state.base_projects)
    if card.count is not None and count < card.levels[2].need:
        return
    for level in range(3):
        if need_refusal(player, card, level, count) is None and (
            in_play is None or token_refusal(player, in_play, level) is None
        ):
            moves.append(card.support[level])


def support_moves(state: State, player: Player, from_display: bool) -> list[Move]:
    moves: list[Move] = []
    if len(player.map_bonuses) == EDGE_SPACES:
        return moves
    for project in state.base_projects:
        _add_levels(moves, state, player, project.card, project)
    for project in state.projects:
        _add_levels(moves, state, player, project.card, project)
    for card in player.hand:
        if isinstance(card, Project):
            _add_levels(moves, state, player, card, None)
    if from_display:
        for index in range(min(RANGE[player.reputation], player.money)):
            shown = state.display[index]
            if isinstance(shown, Project):
                _add_levels(moves, state, player, shown, None)
    return moves


def in_play(state: State, number: int) -> ProjectInPlay | None:
    for project in state.base_projects + state.projects:
        if project.card.number == number:
            return project
    return None


def level_refusal(state: State, player: Player, card: Project, level: int) -> Refusal | None:
    """Why that level is closed to this zoo, wherever the card lies."""
    if len(player.map_bonuses) == EDGE_SPACES:
        return Refusal("no-player-token")
    project = in_play(state, card.number)
    taken = None if project is None else token_refusal(player, project, level)
    count = reached(state, player, card, project in state.base_projects)
    return taken or need_refusal(player, card, level, count)


def _bring_into_play(state: State, player: Player, number: int) -> ProjectInPlay:
    pay(state, player, piles.folder_of(state, number))
    card = piles.take_to_play(state, player, number)
    assert isinstance(card, Project)
    project = ProjectInPlay(card, NO_SUPPORTERS, -1)
    state.projects = (project, *state.projects)
    if len(state.projects) > state.options.project_limit:
        piles.discard(state, state.projects[-1].card)
        state.note("project-leaves", player, card=state.projects[-1].card)
        state.projects = state.projects[:-1]
    return project


def support(state: State, player: Player, number: int, level: int) -> None:
    found = in_play(state, number)
    project = _bring_into_play(state, player, number) if found is None else found
    card = project.card
    state.note("support", player, level, card=card)
    if project in state.base_projects:
        missing = card.levels[level].need - reached(state, player, card, False)
        tokens = wild_tokens(player)
        for sponsor in tokens[: max(0, missing)]:
            use_token(state, player, sponsor)
        if missing > len(tokens):
            spend_tile(state, player, player.perks.wild_tile)
    supporters = list(project.supporters)
    supporters[level] = player.seat
    marked = ProjectInPlay(card, tuple(supporters), project.blocked)
    state.base_projects = tuple([marked if old is project else old for old in state.base_projects])
    state.projects = tuple([marked if old is project else old for old in state.projects])
    player.supported = (*player.supported, (number, card.levels[level].conservation))
    state.effect = UncoverBonus(card, level, found is None)


class UncoverBonus(Step):
    """Choose the left-edge space whose token goes on the project."""

    decision: ClassVar[int] = 25
    fields = "card level brought_in"

    def __init__(self, card: Project, level: int, brought_in: bool) -> None:
        self.card: Final = card
        self.level: Final = level
        self.brought_in: Final = brought_in

    def moves(self, state: State, player: Player) -> list[Move]:
        return [move for move in UNCOVER if move.value not in player.map_bonuses]

    def resolve(self, state: State, player: Player, move: Move) -> None:
        project, level = self.card, self.card.levels[self.level]
        player.map_bonuses = (*player.map_bonuses, move.value)
        state.note("uncover", player, move.value)
        pend_printed(state, project.number, 0, level.conservation, level.reputation)
        if level.effect is not None:
            state.pend(level.effect, project.number)
        if self.brought_in:
            pend_printed(state, project.number, 0, 0, project.play_reputation)
            if project.play_effect is not None:
                state.pend(project.play_effect, project.number)
        if move.value == player.map.edge_space:
            gather_perks(player)
        state.pend(player.map.left_edge[move.value].bonus, FROM_LEFT_EDGE)
        if project.releases >= 0:
            state.effect = ReleaseAnimal(project, self.level)


class ReleaseAnimal(Step):
    decision: ClassVar[int] = 26
    fields = "card level"

    def __init__(self, card: Project, level: int) -> None:
        self.card: Final = card
        self.level: Final = level

    def moves(self, state: State, player: Player) -> list[Move]:
        return [animal.move("release") for animal in releasable(player, self.card, self.level)]

    def resolve(self, state: State, player: Player, move: Move) -> None:
        animal = next(one for one in player.animals if one.number == move.value)
        lost = min(animal.appeal, player.appeal)
        player.appeal -= lost
        state.note("release", player, lost, card=animal)
        player.animals = tuple([other for other in player.animals if other is not animal])
        change_icons(player, animal.all_icons, -1)
        piles.discard(state, animal)
        piles.discard_pouched(state, player, animal.number)
        for trigger, source in player.perks.triggers:
            trigger.on_release(state, player, source)
        state.effect = EmptyEnclosure(animal, None)
