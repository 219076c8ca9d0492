"""The board's edits. Each is a short text, such as "set 0 money 23" or "add -1 display 401"."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Final

from arknova.engine.model.cards import Sponsor
from arknova.engine.model.grid import INDEX
from arknova.engine.model.names import ACTIONS, TASKS
from arknova.engine.rules import tracks
from arknova.tables.errors import Invalid
from arknova.web.editor import piles, zoos
from arknova.web.editor.draft import TABLE, Change, Draft, EditorError, new_player

ERASER: Final = "erase"
MOST_MONEY: Final = 999
FINAL_CARD_DISCARD_AT: Final = 10
_PLAYER_RANGES: Final = {
    "money": (0, MOST_MONEY),
    "appeal": (0, tracks.MOST_APPEAL),
    "conservation": (0, tracks.MOST_CONSERVATION),
    "reputation": (1, tracks.MOST_REPUTATION),
    "x_tokens": (0, tracks.MOST_X_TOKENS),
    "workers": (1, tracks.MOST_WORKERS),
    "donated": (0, 99),
    **{f"workers_out.{task}": (0, tracks.MOST_WORKERS) for task in TASKS},
}
_FLAGS: Final = ("marine_worlds", "peaceful", "over")
_TABLE_LISTS: Final = ("partner_zoos", "universities", "bonus_tiles")
_PLAYER_LISTS: Final = (
    "upgraded", "partner_zoos", "universities", "map_bonuses", "kept_tiles", "continents_claimed",
    "tokens",
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class Board:
    """A draft and what the page has open. `tab` is "game", a seat or "result".

    `tool` is the building being placed, or `ERASER`, and `marked` the cells tapped for it so far.
    """

    draft: Draft
    tab: str = "game"
    tool: str = ""
    marked: int = 0

    @property
    def seat(self) -> int | None:
        return next((seat for seat in self.draft.seats if str(seat) == self.tab), None)


def edited(board: Board, edit: str) -> Board:
    """Raises Invalid, which says why, for an edit that is unknown or leads to no position."""
    match edit.split():
        case []:
            return board
        case ["new"]:
            return Board(Draft.blank())
        case ["tab", tab]:
            return Board(board.draft, tab)
        case ["tool", tool]:
            return replace(board, tool=tool, marked=0)
        case ["cell", cell] if cell in INDEX and board.seat is not None:
            return _tapped(board, board.seat, cell)
        case [verb, owner, *rest] if verb in _EDITS and _is_owner(board.draft, owner):
            change, (apply, words) = Change(board.draft), _EDITS[verb]
            if len(rest) == words:
                apply(change, int(owner), *rest)
                return _next_tool(Board(change.done(), board.tab, board.tool), board.draft)
    raise EditorError("unknown_edit")


def _is_owner(draft: Draft, text: str) -> bool:
    return text in map(str, (TABLE, *draft.seats))


def _number(text: str) -> int:
    if len(text) > 9 or not text.removeprefix("-").isdecimal():
        raise EditorError("no_number")
    return int(text)


def _require(condition: object) -> None:
    if not condition:
        raise EditorError("unknown_edit")


def _next_tool(board: Board, before: Draft) -> Board:
    """A new sponsor's unique building is the next thing to place."""
    if board.seat is None or board.seat not in before.seats:
        return board
    had = {building.name for building in zoos.palette(before, board.seat)}
    new = [each.name for each in zoos.palette(board.draft, board.seat) if each.name not in had]
    return replace(board, tool=new[0]) if len(new) == 1 else board


def _tapped(board: Board, seat: int, cell: str) -> Board:
    change, marked = Change(board.draft), 0
    standing = zoos.building_on(change, seat, cell)
    tools = {building.name: building for building in zoos.palette(board.draft, seat)}
    if standing and board.tool == ERASER:
        change.at(seat, "buildings").remove(standing)
    elif standing:
        zoos.fill_next(change, standing)
    elif board.tool in tools:
        marked = zoos.mark(change, seat, tools[board.tool], board.marked, 1 << INDEX[cell])
    else:
        raise EditorError("no_tool")
    return replace(board, draft=change.done(), marked=marked)


def range_of(draft: Draft, owner: int, key: str) -> tuple[int, int]:
    """The least and the most that a number of the position can be."""
    players = len(draft.seats)
    if owner == TABLE:
        ranges = {
            "turn": (1, tracks.SOLO_TURNS if players == 1 else 999),
            "to_move": (0, players - 1),
            "start_appeal": (0, tracks.MOST_APPEAL),
            "donations": (0, len(draft.view["donation_prices"]) - 1),
        }
        if players > 1:
            ranges |= {"break_in": (1, draft.view["break_length"]), "last_turns": (0, players)}
    else:
        sponsors = [draft.edition.cards[number] for number in draft.get(owner, "sponsors")]
        ranges = _PLAYER_RANGES | {
            f"counters.{card.number}": (0, card.tokens or 2)
            for card in sponsors
            if isinstance(card, Sponsor)
        }
        ranges |= {f"variants.{action}": (0, 99) for action in ACTIONS}
    _require(key in ranges)
    return ranges[key]


def number_at(draft: Draft, owner: int, key: str) -> int:
    name, _, inner = key.partition(".")
    value = draft.get(owner, name)
    return int((value.get(inner) if inner else value) or 0)


def _set(change: Change, owner: int, key: str, text: str) -> None:
    draft, value = change.draft, _number(text)
    least, most = range_of(draft, owner, key)
    if not least <= value <= most:
        raise EditorError("off_track", least=least, most=most)
    name, _, inner = key.partition(".")
    if not inner:
        change.put(owner, name, value or None if name == "last_turns" else value)
    elif value:
        change.at(owner, name)[inner] = value
    else:
        change.at(owner, name).pop(inner, None)
    if name in ("appeal", "conservation"):
        change.drop(owner, "before_scoring")
    if name in ("workers", "workers_out"):
        _check_workers(change, owner)
    if name == "conservation":
        _settle_final_cards(change)


def _check_workers(change: Change, seat: int) -> None:
    if sum(change.at(seat, "workers_out").values()) > change.at(seat, "workers"):
        raise EditorError("workers")


def _settle_final_cards(change: Change) -> None:
    """Everybody has discarded a final scoring card once a player has reached 10 conservation."""
    seats = change.draft.seats
    chosen = any(change.at(seat, "conservation") >= FINAL_CARD_DISCARD_AT for seat in seats)
    if chosen == change.at(TABLE, "final_cards_chosen"):
        return
    change.put(TABLE, "final_cards_chosen", chosen)
    for seat in seats:
        cards = change.at(seat, "final_cards")
        if chosen and len(cards) > 1 and None in cards:
            cards.remove(None)
        elif not chosen and len(cards) == 1:
            cards.append(None)


def _step(change: Change, owner: int, key: str, by: str) -> None:
    least, most = range_of(change.draft, owner, key)
    value = number_at(change.draft, owner, key) + _number(by)
    _set(change, owner, key, str(max(least, min(most, value))))


def _flag(change: Change, owner: int, key: str) -> None:
    _require(owner == TABLE and key in _FLAGS)
    change.put(TABLE, key, not change.at(TABLE, key))
    if key == "over":
        change.drop(TABLE, "last_turns")
        for seat in change.draft.seats:
            change.drop(seat, "before_scoring")
    if key == "marine_worlds" and not change.at(TABLE, key):
        change.drop(TABLE, "universities")
        if not change.at(TABLE, "bonus_tiles").get("reputation"):
            change.at(TABLE, "bonus_tiles").pop("reputation", None)
        try:
            change.done()
        except Invalid:
            raise EditorError("marine_worlds") from None
    elif key == "marine_worlds":
        # The expansion's tile takes the place of the base game's.
        for tiles in change.at(TABLE, "bonus_tiles").values():
            tiles[:] = ["kept-sponsor" if tile == "sponsor" else tile for tile in tiles]
        change.drop(TABLE, "universities")


def _rules(change: Change, owner: int, rules: str) -> None:
    change.put(TABLE, "rules", rules)


def _players(change: Change, owner: int, text: str) -> None:
    draft, count = change.draft, _number(text)
    _require(1 <= count <= 4)
    if count == len(draft.seats):
        return
    players = change.position["players"]
    players[:] = [*players, *(new_player() for _ in range(count))][:count]
    for key in ("break_in", "last_turns", "donations", "turn", "challenge", "over", "winners"):
        change.drop(TABLE, key)
    change.put(TABLE, "to_move", min(draft.get(TABLE, "to_move"), count - 1))
    below, above = draft.get(TABLE, "base_projects"), draft.get(TABLE, "projects")
    below, above = below[: max(3, count)], above[: max(2, count)]
    supporters = {
        project: [seat if seat is not None and seat < count else None for seat in levels]
        for project, levels in draft.get(TABLE, "supporters").items()
        if int(project) in below + above
    }
    change.position.update(base_projects=below, projects=above, supporters=supporters)


def _map(change: Change, seat: int, map_id: str) -> None:
    _require(seat != TABLE)
    starting = Draft({"players": [{"map": map_id}], "packs": change.draft.get(TABLE, "packs")}).get(
        0, "buildings"
    )
    zoos.change_map(change, seat, map_id, starting)


def _slot(change: Change, seat: int, action: str, slot: str) -> None:
    _require(seat != TABLE and action in ACTIONS and 1 <= _number(slot) <= len(ACTIONS))
    actions = change.at(seat, "actions")
    actions.remove(action)
    actions.insert(int(slot) - 1, action)


def _list_at(change: Change, owner: int, key: str) -> list[Any]:
    name, _, inner = key.partition(".")
    _require(name in (_TABLE_LISTS if owner == TABLE else _PLAYER_LISTS))
    value = change.at(owner, name)
    _require(isinstance(value, dict) == bool(inner))
    found: list[Any] = value.setdefault(inner, []) if inner else value
    return found


def _toggle(change: Change, owner: int, key: str, name: str) -> None:
    values = _list_at(change, owner, key)
    value = _number(name) if key == "map_bonuses" else name
    if value in values:
        values.remove(value)
        return
    if key.startswith("bonus_tiles."):
        for tiles in change.at(TABLE, "bonus_tiles").values():
            tiles[:] = [tile for tile in tiles if tile != value]
    _append(change, owner, key, value)


def _append(change: Change, owner: int, key: str, value: str | int) -> None:
    """Unlike a toggle, this can add a second copy."""
    values = _list_at(change, owner, key)
    most = {"bonus_tiles.5": 2, "bonus_tiles.8": 2, "bonus_tiles.reputation": 1}
    if owner != TABLE:
        most = {"partner_zoos": 4, "universities": 3}
    if len(values) >= most.get(key, 9):
        raise EditorError("too_many", count=len(values))
    values.append(value)


def _add(change: Change, owner: int, name: str, card: str) -> None:
    pile = piles.pile_of(change.draft, owner, name)
    piles.add(change, pile, None if card == "unknown" else _number(card))


def _remove(change: Change, owner: int, name: str, card: str) -> None:
    pile = piles.pile_of(change.draft, owner, name)
    if card == "unknown":
        piles.remove_unknown(change, pile)
    elif _number(card) in pile.cards(change.draft):
        piles.remove(change, int(card))


def _following(draft: Draft, seat: int | None) -> int | None:
    """Nobody, then each player in turn, then nobody again."""
    following = 0 if seat is None else seat + 1
    return following if following in draft.seats else None


def _support(change: Change, owner: int, project: str, level: str) -> None:
    draft = change.draft
    in_play = draft.get(TABLE, "base_projects") + draft.get(TABLE, "projects")
    _require(_number(project) in in_play and level in ("0", "1", "2"))
    levels = change.at(TABLE, "supporters").setdefault(str(int(project)), [None] * 3)
    levels[int(level)] = _following(draft, levels[int(level)])


def _mark(change: Change, owner: int, card: str) -> None:
    draft, number = change.draft, _number(card)
    marker = next((seat for seat in draft.seats if number in draft.get(seat, "marks")), None)
    if marker is not None:
        change.at(marker, "marks").remove(number)
    if (seat := _following(draft, marker)) is not None:
        change.at(seat, "marks").append(number)


# By verb: what applies the edit, and how many words follow its owner.
_EDITS: Final[dict[str, tuple[Callable[..., None], int]]] = {
    "set": (_set, 2),
    "step": (_step, 2),
    "flag": (_flag, 1),
    "rules": (_rules, 1),
    "players": (_players, 1),
    "map": (_map, 1),
    "slot": (_slot, 2),
    "toggle": (_toggle, 2),
    "append": (_append, 2),
    "add": (_add, 2),
    "remove": (_remove, 2),
    "support": (_support, 2),
    "mark": (_mark, 1),
}
