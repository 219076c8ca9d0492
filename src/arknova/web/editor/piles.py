"""The places where the board's cards lie: finding cards for them, adding and removing."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Final

from arknova.engine.model.cards import Animal, Card, FinalScoringCard, Project, Sponsor
from arknova.engine.model.names import PET
from arknova.engine.model.state import FOLDERS
from arknova.web.editor import zoos
from arknova.web.editor.draft import TABLE, Change, Draft, EditorError
from arknova.web.site.card_search import plain

TABLE_PILES: Final = ("display", "base_projects", "projects", "discard")
PLAYER_PILES: Final = ("zoo", "hand", "final_cards", "rescued", "stored", "pouched")
WITH_UNKNOWN: Final = ("hand", "final_cards")
MOST_FOUND: Final = 12
_MOST: Final = {"display": FOLDERS, "rescued": 3, "stored": 3, "final_cards": 6, "hand": 40}
_UNSEEN_PILES: Final = ("deck", "final_deck", "out_of_play")
_SPELLED_OUT: Final = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


@dataclass(frozen=True, slots=True)
class Pile:
    """`name` is a key of the position, or "zoo" for the played animals and sponsors."""

    owner: int
    name: str

    def cards(self, draft: Draft) -> list[int | None]:
        cards: list[int | None]
        if self.name == "zoo":
            cards = draft.get(self.owner, "animals") + draft.get(self.owner, "sponsors")
        elif self.name == "pouched":
            cards = [card for under in draft.get(self.owner, "pouched").values() for card in under]
        else:
            cards = draft.get(self.owner, self.name)
        return cards if self.name in WITH_UNKNOWN else [card for card in cards if card]

    def most(self, draft: Draft) -> int:
        if self.name == "base_projects":
            return max(3, len(draft.seats))
        if self.name == "projects":
            return int(draft.view["project_limit"])
        return _MOST.get(self.name, len(draft.edition.cards))

    def takes(self, card: Card) -> bool:
        match self.name:
            case "zoo":
                return isinstance(card, Animal | Sponsor)
            case "rescued":
                return isinstance(card, Animal) and PET not in card.icons
            case "final_cards":
                return isinstance(card, FinalScoringCard)
            case "base_projects":
                return card.is_base()
            case "projects":
                return isinstance(card, Project)
            case "hand" | "stored" | "pouched" | "discard":
                return not isinstance(card, FinalScoringCard)
        return not isinstance(card, FinalScoringCard) and not card.is_base()


def pile_of(draft: Draft, owner: int, name: str) -> Pile:
    pile = Pile(owner, name)
    if pile not in all_piles(draft):
        raise EditorError("unknown_edit")
    return pile


def all_piles(draft: Draft) -> Iterator[Pile]:
    yield from (Pile(TABLE, name) for name in TABLE_PILES)
    yield from (Pile(seat, name) for seat in draft.seats for name in PLAYER_PILES)


def places(draft: Draft) -> dict[int, Pile]:
    """Where each card lies that the board shows."""
    return {card: pile for pile in all_piles(draft) for card in pile.cards(draft) if card}


def find(draft: Draft, pile: Pile, query: str, language: str) -> list[Card]:
    """The cards for `pile` with all of `query` in a name or the number, the likeliest first."""
    terms, there = plain(query).split(), pile.cards(draft)
    fitting = [
        card
        for card in draft.edition.cards.values()
        if pile.takes(card)
        and card.number not in there
        and (card.in_solo or len(draft.seats) > 1)
        and all(term in _names(card) for term in terms)
    ]

    def rank(card: Card) -> tuple[bool, bool, bool, bool, str]:
        own, whole = plain(card.names[language]), f"| {' '.join(terms)}"
        return (
            f"{whole} |" not in _names(card),
            not f"| {own}".startswith(whole),
            whole not in _names(card),
            not all(f" {term}" in _names(card) for term in terms),
            own,
        )

    fitting.sort(key=rank)
    # There are so few of these that all can be shown before a letter is typed.
    if pile.name in ("final_cards", "base_projects"):
        return fitting
    return fitting[:MOST_FOUND] if terms else []


@cache
def _names(card: Card) -> str:
    """The number and the names between bars, with each umlaut both ways: "lowe" and "loewe"."""
    names = [str(card.number), *(name.casefold() for name in card.names.values())]
    names += [name.translate(_SPELLED_OUT) for name in names]
    return f"| {' | '.join(plain(name).strip() for name in names)} |"


def add(change: Change, pile: Pile, number: int | None) -> None:
    """A card that lies elsewhere moves. None is an unknown card."""
    draft = change.draft
    card = None if number is None else draft.edition.cards.get(number)
    if not (pile.takes(card) if card else number is None and pile.name in WITH_UNKNOWN):
        raise EditorError("unknown_edit")
    there = pile.cards(draft)
    if card and number in there:
        return
    names_unknown = pile.name == "final_cards" and card is not None and None in there
    if len(there) >= pile.most(draft) and not names_unknown:
        raise EditorError("pile_full", count=pile.most(draft))
    if card:
        remove(change, card.number)
    if pile.name == "zoo":
        _play(change, pile.owner, card)
    elif pile.name == "pouched":
        change.at(pile.owner, "pouched").setdefault("map", []).append(number)
    elif pile.name == "display":
        change.put(TABLE, "display", [*there, number])
    else:
        cards = change.at(pile.owner, pile.name)
        if names_unknown:
            cards.remove(None)
        cards.insert(0 if pile.name == "projects" else len(cards), number)


def _play(change: Change, seat: int, card: Card | None) -> None:
    if isinstance(card, Animal):
        change.at(seat, "animals").append(card.number)
        zoos.house(change, seat, card)
    elif isinstance(card, Sponsor):
        change.at(seat, "sponsors").append(card.number)
        if card.tokens:
            change.at(seat, "counters")[str(card.number)] = card.tokens


def remove_unknown(change: Change, pile: Pile) -> None:
    if pile.name in WITH_UNKNOWN and None in (cards := change.at(pile.owner, pile.name)):
        cards.remove(None)


def remove(change: Change, number: int) -> None:
    """Take a card off the board, with all that lies on it or under it."""
    draft = change.draft
    for name in (*TABLE_PILES, *_UNSEEN_PILES):
        _strike(change, TABLE, name, number)
    change.at(TABLE, "supporters").pop(str(number), None)
    for seat in draft.seats:
        for name in ("animals", "sponsors", "hand", "final_cards", "rescued", "stored"):
            _strike(change, seat, name, number)
        for name in ("known", "marks"):
            _strike(change, seat, name, number)
        if str(number) in draft.get(seat, "counters"):
            change.at(seat, "counters").pop(str(number), None)
        if draft.get(seat, "pouched"):
            under = {
                holder: [card for card in cards if card != number]
                for holder, cards in change.at(seat, "pouched").items()
                if holder != str(number)
            }
            change.put(seat, "pouched", {holder: cards for holder, cards in under.items() if cards})
        card = draft.edition.cards.get(number)
        if isinstance(card, Sponsor) and card.building:
            zoos.pull_down(change, seat, card.building.name)


def _strike(change: Change, owner: int, name: str, number: int) -> None:
    if number in change.draft.get(owner, name):
        change.put(owner, name, [card for card in change.at(owner, name) if card != number])
