"""Setting a game up, and the choices before the first turn."""

from __future__ import annotations

from typing import ClassVar, Final

from arknova.engine.model.cards import Card, Project
from arknova.engine.model.chance import Chance
from arknova.engine.model.edition import Edition
from arknova.engine.model.faults import fault
from arknova.engine.model.grid import cell_set
from arknova.engine.model.moves import Move
from arknova.engine.model.options import CHALLENGE_GAMES, Challenge, Options
from arknova.engine.model.perks import gather_perks
from arknova.engine.model.player import Player
from arknova.engine.model.state import FOLDERS, NO_SUPPORTERS, ProjectInPlay, State
from arknova.engine.model.step import Step
from arknova.engine.model.tiles import Tile
from arknova.engine.model.zoo_map import ZooMap
from arknova.engine.rules import piles
from arknova.engine.rules.effects.together import OpeningHand, Together
from arknova.engine.rules.flow.draft import BeginDraft, lay_out_actions
from arknova.engine.rules.flow.loop import advance
from arknova.engine.rules.flow.turn import begin_turn
from arknova.engine.rules.placing import put_up
from arknova.engine.rules.tracks import score

DEAL: Final = "deal"
DRAFT: Final = "draft"
CARDS_DEALT: Final = 8
CARDS_KEPT: Final = 4
# What stands in for the map of a player who has not chosen one yet.
BLANK_MAP: Final = "0"


def give_map(player: Player, zoo_map: ZooMap) -> None:
    player.map = zoo_map
    player.map_offer = ()
    for building, cells in zoo_map.buildings:
        put_up(player, building, cell_set(cells))
    gather_perks(player)


def _chosen_map(player: Player, move: Move) -> ZooMap:
    return next(offered for offered in player.map_offer if offered.move is move)


def _keep_map(state: State, player: Player, zoo_map: ZooMap) -> None:
    give_map(player, zoo_map)
    state.note("map", player, name=zoo_map.id)


class ChooseMap(Together):
    decision: ClassVar[int] = 0

    def moves(self, state: State, player: Player) -> list[Move]:
        return [offered.move for offered in player.map_offer]

    def answer(self, state: State, player: Player, move: Move) -> None:
        player.map_aside = _chosen_map(player, move)

    def put_away(self, state: State, player: Player) -> None:
        assert player.map_aside is not None
        _keep_map(state, player, player.map_aside)
        player.map_aside = None


class DraftMap(Step):
    """The maps lie open, and the last seat without one picks."""

    decision: ClassVar[int] = 1

    def decider(self, state: State) -> int:
        return max([player.seat for player in state.players if player.map_offer])

    def moves(self, state: State, player: Player) -> list[Move]:
        return [offered.move for offered in player.map_offer]

    def resolve(self, state: State, player: Player, move: Move) -> None:
        _keep_map(state, player, _chosen_map(player, move))
        for other in state.players:
            other.map_offer = tuple([one for one in other.map_offer if one is not player.map])
        if player.seat:
            state.effect = self


class DealHands(Step):
    def resolve(self, state: State, player: Player, move: Move) -> None:
        for anyone in state.players:
            anyone.final_cards = tuple(piles.draw_final_cards(state, 2))
            piles.draw(state, anyone, CARDS_DEALT)
            for trigger, _ in anyone.perks.triggers:
                trigger.on_hand_dealt(state, anyone)
            anyone.owed = max(0, len(anyone.hand) - CARDS_KEPT)
        OpeningHand().ask(state)


class FirstTurn(Step):
    def resolve(self, state: State, player: Player, move: Move) -> None:
        state.reveals += 1  # the display is turned face up
        begin_turn(state, 1, 0)


def lay_out_base_projects(state: State, cards: list[Card]) -> None:
    state.base_projects = tuple(
        [
            ProjectInPlay(card, NO_SUPPORTERS, state.options.blocked_level(place))
            for place, card in enumerate(cards)
            if isinstance(card, Project)
        ]
    )


def by_number(cards: list[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=lambda card: card.number))


def _lay_table(
    options: Options,
    chance: Chance,
    deck: list[Card],
    final_deck: list[Card],
    base_projects: list[Card],
    tiles: list[Tile],
) -> State:
    edition = options.edition
    blank = edition.maps[BLANK_MAP]
    players = [Player(seat, blank, edition.standard_cards) for seat in range(options.players)]
    for player in players:
        player.appeal = options.start_appeal if options.solo else player.seat
        if not edition.draft:
            lay_out_actions(player, chance)
    state = State(options, players, chance.next_seed())
    state.tiles_at_5, state.tiles_at_8 = tuple(tiles[:2]), tuple(tiles[2:4])
    state.tiles_at_15 = tuple(tiles[4 : edition.tiles_laid])
    state.deck, state.final_deck = tuple(deck), tuple(final_deck)
    state.display = [None] * FOLDERS
    piles.fill_folders(state)  # waves do nothing yet
    lay_out_base_projects(state, base_projects[: options.base_projects])
    state.unused_projects = by_number(base_projects[options.base_projects :])
    state.stack.extend([FirstTurn(), DealHands()])
    if edition.draft:
        state.stack.append(BeginDraft())
    return state


def _offer_maps(state: State, maps: list[ZooMap], way: str) -> None:
    for player in state.players:
        if way == DEAL:
            player.map_offer = tuple(maps[2 * player.seat : 2 * player.seat + 2])
            player.owed = 1
        else:
            player.map_offer = tuple(maps[: len(state.players) + 1])
    state.effect = ChooseMap() if way == DEAL else DraftMap()


def _with_challenge(options: Options, challenge: Challenge) -> Options:
    return Options(
        options.edition,
        options.players,
        options.rules,
        options.peaceful,
        options.start_appeal,
        options.turn_limit,
        challenge,
    )


def _map_pool(
    edition: Edition, map_sets: tuple[str, ...], chance: Chance, used: tuple[str, ...] = ()
) -> list[ZooMap]:
    """The maps of those sets but the `used` ones, shuffled. Of two versions, a lot picks one."""
    spent = [edition.maps[name].version_of for name in used]
    versions: dict[str, list[ZooMap]] = {}
    for zoo_map in edition.maps.values():
        if zoo_map.set in map_sets and zoo_map.version_of not in spent:
            versions.setdefault(zoo_map.version_of, []).append(zoo_map)
    return chance.shuffle([chance.shuffle(group)[0] for group in versions.values()])


def _check_pool(pool: list[ZooMap], needed: int) -> None:
    if len(pool) < needed:
        raise fault("map_sets", "too_few_maps", found=len(pool), needed=needed)


def new_game(
    options: Options, seed: int, maps: list[str] | str, map_sets: tuple[str, ...]
) -> State:
    """`maps` has a map for each seat, or is `DEAL` or `DRAFT`. A challenge always deals."""
    chance, edition = Chance(seed), options.edition
    tiles = chance.shuffle(list(edition.tiles.values()))
    deck = chance.shuffle(list(edition.zoo_cards))
    base_projects = chance.shuffle(list(edition.base_projects))
    final_deck = chance.shuffle([c for c in edition.final_cards if c.in_solo or not options.solo])
    offered = _map_pool(edition, map_sets, chance)
    if isinstance(maps, str):
        _check_pool(offered, 2 * options.players if maps == DEAL else options.players + 1)
    if options.challenge is not None:
        _check_pool(offered, 2 * CHALLENGE_GAMES)
        options = _with_challenge(
            options, _using(options.challenge, offered, tiles[: edition.tiles_laid])
        )
    state = _lay_table(options, chance, deck, final_deck, base_projects, tiles)
    if isinstance(maps, str):
        _offer_maps(state, offered, maps)
    else:
        for player in state.players:
            give_map(player, edition.maps[maps[player.seat]])
    advance(state)
    return state


def _using(challenge: Challenge, maps: list[ZooMap], tiles: list[Tile]) -> Challenge:
    new_tiles = [tile.name for tile in tiles if tile.name not in challenge.tiles]
    return Challenge(
        challenge.scores,
        (*challenge.maps, maps[0].id, maps[1].id),
        (*challenge.tiles, *new_tiles),
        challenge.map_sets,
    )


def next_in_challenge(last: State) -> State:
    """Set the next game of a solo challenge up from what the finished game `last` has left."""
    challenge, player = last.options.challenge, last.players[0]
    if challenge is None:
        raise ValueError("this game is not part of a solo challenge")
    if not last.over:
        raise ValueError("this game of the challenge is not over yet")
    if len(challenge.scores) + 1 >= CHALLENGE_GAMES:
        raise ValueError("the challenge has had its three games")
    chance, edition = Chance(last.seed), last.options.edition
    unused = [tile for tile in edition.tiles.values() if tile.name not in challenge.tiles]
    used = [tile for tile in edition.tiles.values() if tile.name in challenge.tiles]
    tiles = chance.shuffle((chance.shuffle(unused) + chance.shuffle(used))[: edition.tiles_laid])
    offered = _map_pool(edition, challenge.map_sets, chance, challenge.maps)
    _check_pool(offered, 2)
    so_far = Challenge(
        (*challenge.scores, score(player)), challenge.maps, challenge.tiles, challenge.map_sets
    )
    options = _with_challenge(last.options, _using(so_far, offered, tiles))

    deck, final_deck = list(last.deck[last.drawn :]), list(last.final_deck)
    base_projects = chance.shuffle(list(last.unused_projects))
    left = {card.number for card in deck + final_deck + base_projects}
    state = _lay_table(options, chance, deck, final_deck, base_projects, tiles)
    everything = edition.zoo_cards + edition.base_projects + edition.final_cards
    state.out_of_play = by_number([c for c in everything if c.in_solo and c.number not in left])
    _offer_maps(state, offered, DEAL)
    advance(state)
    return state
