"""What the engine can record of a move, and who may know it."""

from typing import Final

from arknova.engine.model.names import Json

# Every event has `kind`, `seat` and `source`. These are the kinds, with what else each has.
KINDS: Final[dict[str, str]] = {
    "map": "name: the map chosen",
    "turn": "amount: the number of the turn that begins",
    "action": "name; amount: its strength; other: the card's owner, if it is borrowed",
    "x-token-action": "name; other: the card's owner, if it is borrowed",
    "repeat": "name: the action that a multiplier token repeats",
    "gain": "name: money, appeal, conservation, reputation or x-tokens; amount",
    "waste": "name; amount: what a gain lost to a limit",
    "pay": "name: money or x-tokens; amount",
    "draw": "cards, secret: from the deck into the hand",
    "take": "cards: openly into the hand, from the display, the deck or the base projects",
    "take-base-project": "cards, secret",
    "look": "cards, secret: drawn to choose among them",
    "reveal": "cards: turned up for all",
    "keep": "cards, secret unless they were revealed",
    "discard": "cards, secret unless they were revealed: from the hand or from those on offer",
    "discard-final": "cards, secret: a final scoring card goes under its pile",
    "discard-display": "cards: out of the display",
    "refill": "cards: new in the display",
    "reshuffle": "amount: the cards of the discard pile that became the deck",
    "pouch": "cards, secret",
    "play": "cards: the animal or sponsor; cells: an animal's buildings, if it has any",
    "build": "name; cells",
    "move-animal": "cards; name: its new house, of which a zoo has one",
    "empty": "cells: the enclosure that was emptied",
    "task": "name; amount: the workers placed",
    "partner-zoo": "name",
    "university": "name",
    "support": "cards: the project; amount: the level, from 0",
    "use-token": "cards: the sponsor that gives up a player token",
    "uncover": "amount: the left-edge space, from 0",
    "release": "cards: the animal; amount: the appeal lost",
    "project-leaves": "cards",
    "donate": "amount: its price",
    "upgrade": "name",
    "hire": "amount: the workers now hired",
    "tile": "name",
    "special-assignment": "name: small or large",
    "multiplier": "name: the action card that gets the token",
    "venom": "name: the action card that gets the token; other: its owner",
    "constriction": "name: the action card that gets the token; other: its owner",
    "slot": "name: the action card; amount: its new slot, 1 or 5",
    "hypnosis": "other: the target",
    "pilfer-money": "amount; other: the victim",
    "pilfer-card": "cards, secret; other: the victim",
    "break-steps": "amount",
    "break-called": "",
    "break": "the break begins",
    "income": "this seat's income begins",
    "end-triggered": "amount: the turns still to be played",
    "final-scoring": "the gains of the final scoring follow",
    "game-over": "",
    "in-vain": "name: the kind of effect that had nothing to do, or why it spared other",
    "action-card": "name: an alternative action card that was kept in the draft",
    "wave": "amount: the cards washed away, which discard-display or take events name",
    "mark": "cards",
    "reef": "cards: the reef dwellers that give their effects",
    "under-deck": "cards: passed over in a search",
    "draw-final": "cards, secret: final scoring cards",
    "use-tile": "name: the kept tile that leaves the game",
    "camouflage": "amount: the conditions ignored by it",
    "take-back": "name: the task that a worker leaves",
    "copy": "cards: the sea animal whose ability is copied; amount: which one, from 0",
    "send-away": "cards: the person who leaves the zoo",
    "cut-down": "name; cells",
    "enlarge": "name: the new type; cells: all of its cells",
    "lift": "name; cells: where the building stood",
    "put-back": "name; cells; amount: which of the buildings lifted and not yet back, from 0",
    "rescue": "cards",
    "store": "cards, secret",
    "retrieve": "cards, secret",
    "claim": "name: the continent whose marker is removed",
    "conceal": "amount: the numbers now concealed",
    "strengthen": "amount: the strength that the next action gains",
}


def events_for(events: list[Json], seat: int | None) -> list[Json]:
    """The events as `seat` may know them, with None for each card that it did not see."""
    return [
        {**event, "cards": [None] * len(event["cards"])}
        if "seen_by" in event and seat not in event["seen_by"]
        else event
        for event in events
    ]
