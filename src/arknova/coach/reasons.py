"""What a turn gains, costs, prepares and denies: the difference between two positions."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Final, Literal

from arknova.bots.evaluation import clock
from arknova.bots.evaluation.prospects import (
    NONE_KNOWN,
    Known,
    Prospect,
    Prospects,
    card_prospect,
    project_prospect,
)
from arknova.bots.evaluation.worth import POINTS_PER_CONSERVATION
from arknova.engine.model.cards import FinalScoringCard
from arknova.engine.model.names import ACTIONS, APPEAL, CONTINENTS, UNIVERSITIES, Json
from arknova.engine.model.player import Player
from arknova.engine.model.state import NOT_TRIGGERED, State
from arknova.engine.rules import piles
from arknova.engine.rules.actions.projects import in_play
from arknova.engine.rules.flow.scoring import final_card_worth
from arknova.engine.rules.tracks import RANGE
from arknova.engine.views.outlook import income_outlook

MOST_OF_A_KIND: Final = 3
# In points: from here on, a card is one that its taker would really want.
WANTED: Final = 1.5
STRONGEST: Final = 5


@dataclass(frozen=True, slots=True)
class Reason:
    """One fact about a turn. docs/coach.md lists each `what`, and which other fields it uses."""

    kind: Literal["gains", "costs", "prepares", "denies"]
    what: str
    amount: int = 0
    card: int | None = None
    name: str | None = None
    rival: int | None = None


def reasons(before: State, after: State, seat: int, known: Known) -> tuple[Reason, ...]:
    prepared = dict.fromkeys(_prepared(before, after, seat, known))
    denied = {(each.what, each.card, each.name): each for each in _denied(before, after, seat)}
    return (
        *_changes(before, after, seat, known),
        *islice(prepared, MOST_OF_A_KIND),
        *islice(denied.values(), MOST_OF_A_KIND),
    )


def income(state: State, player: Player) -> int:
    """The money that a break would pay."""
    sources: list[Json] = income_outlook(state, player)
    return sum(source.get("money", 0) for source in sources)


def _final_scoring(state: State, player: Player) -> int:
    """About the points that the sponsors and the best final scoring card would bring now."""
    points = POINTS_PER_CONSERVATION * max(
        (
            final_card_worth(state, player, card)
            for card in player.final_cards
            if isinstance(card, FinalScoringCard)
        ),
        default=0,
    )
    for end in filter(None, (sponsor.end for sponsor in player.sponsors)):
        rate = 1 if end.resource == APPEAL else POINTS_PER_CONSERVATION
        points += rate * end.count.of(state, player)
    return round(points)


def _changes(before: State, after: State, seat: int, known: Known) -> Iterator[Reason]:
    was, now = before.players[seat], after.players[seat]
    amounts = {
        "conservation": now.conservation - was.conservation,
        "appeal": now.appeal - was.appeal,
        "reputation": now.reputation - was.reputation,
        "money": now.money - was.money,
        "x-tokens": now.x_tokens - was.x_tokens,
    }
    if not after.over and clock.breaks_left(after, clock.turns_left(after, now)):
        amounts["income"] = income(after, now) - income(before, was)
    if before.turn and not after.over and now.final_cards == was.final_cards:
        amounts["final-scoring"] = _final_scoring(after, now) - _final_scoring(before, was)
    for what, amount in amounts.items():
        if amount:
            yield Reason("gains" if amount > 0 else "costs", what, abs(amount))
    for action, name in enumerate(ACTIONS):
        if (now.upgraded & ~was.upgraded) >> action & 1:
            yield Reason("gains", "upgrade", name=name)
    if now.workers > was.workers:
        yield Reason("gains", "worker", now.workers - was.workers)
    if now.hand_limit() > was.hand_limit():
        yield Reason("gains", "hand-limit", now.hand_limit())
    for sponsor in now.sponsors[len(was.sponsors) :]:
        if sponsor.ongoing:
            yield Reason("gains", "ongoing", card=sponsor.number)
    new = [card for card in now.hand if card not in was.hand] if before.turn else []
    yield from (Reason("gains", "card", card=each.number) for each in new if known[each.number])
    if unseen := sum(not known[card.number] for card in new):
        yield Reason("gains", "cards", unseen)
    if after.break_in == 0 < before.break_in and not before.options.solo:
        yield Reason("gains", "break")


def _prepared(before: State, after: State, seat: int, known: Known) -> Iterator[Reason]:
    was, now = before.players[seat], after.players[seat]
    turns = clock.turns_left(after, now)
    if not turns or not before.turn:
        return
    old, new = Prospects(before, was, known, turns), Prospects(after, now, known, turns)
    earlier = {each.card.number: each for each in (*old.animals, *old.sponsors, *old.projects)}

    def had(prospect: Prospect) -> Prospect | None:
        return earlier.get(prospect.card.number)

    for animal in new.animals:
        then = had(animal)
        if animal.housed and not (then and then.housed):
            yield Reason("prepares", "home", card=animal.card.number)
        elif then and then.price > was.money and animal.price <= now.money and not animal.missing:
            yield Reason("prepares", "price", card=animal.card.number)
    for project in new.projects:
        then = had(project)
        closer = then and (project.missing < then.missing or project.points > then.points)
        if closer and project.worth and project.missing <= 2:
            what = "project-nearer" if project.missing else "project"
            yield Reason("prepares", what, project.missing, card=project.card.number)
    for card in (*new.animals, *new.sponsors):
        then = had(card)
        if then and then.missing and not card.missing:
            yield Reason("prepares", "conditions", card=card.card.number)
        elif then and card.price < then.price:
            yield Reason("prepares", "discount", then.price - card.price, card=card.card.number)
    built = {building.cells for building in was.buildings}
    for spare in new.spare:
        if spare.cells not in built:
            yield Reason("prepares", "room", spare.type.size)
    if RANGE[now.reputation] > RANGE[was.reputation]:
        yield Reason("prepares", "range", RANGE[now.reputation])
    strongest = now.actions[STRONGEST - 1]
    if strongest != was.actions[STRONGEST - 1]:
        yield Reason("prepares", "strength", STRONGEST, name=ACTIONS[strongest])


def _denied(before: State, after: State, seat: int) -> Iterator[Reason]:
    if after.turn != before.turn or not before.turn:
        return
    if before.last_turns == NOT_TRIGGERED != clock.last_turns(after):
        yield Reason("denies", "time")
    for rival in before.players:
        if rival.seat != seat:
            yield from _denied_to(before, after, seat, rival)


def _denied_to(before: State, after: State, seat: int, rival: Player) -> Iterator[Reason]:
    was, now, them = before.players[seat], after.players[seat], after.players[rival.seat]
    turns = clock.turns_left(before, rival)
    for project in (*before.base_projects, *before.projects):
        card, left = project.card, in_play(after, project.card.number)
        hoped = project_prospect(before, rival, card, project, NONE_KNOWN, turns)
        remains = left and project_prospect(after, them, card, left, NONE_KNOWN, turns).worth
        if hoped.missing <= 1 and hoped.worth > (remains or 0.0):
            yield Reason("denies", "project", card=card.number, rival=rival.seat)
    for shown in piles.displayed(before, RANGE[rival.reputation]):
        wanted = card_prospect(before, rival, shown, NONE_KNOWN, turns).worth >= WANTED
        if wanted and shown not in after.display:
            yield Reason("denies", "card", card=shown.number, rival=rival.seat)
    if (them.venom, them.constriction) != (rival.venom, rival.constriction):
        token = "venom" if them.venom != rival.venom else "constriction"
        yield Reason("denies", "token", name=token, rival=rival.seat)
    if after.break_in == 0:
        surplus = len(them.hand) - them.hand_limit()
        if surplus > 0 and before.break_in:
            yield Reason("denies", "hand", surplus, rival=rival.seat)
    elif them.free_workers():
        for continent in set(now.partner_zoos) - {*was.partner_zoos, *rival.partner_zoos}:
            yield Reason("denies", "partner-zoo", name=CONTINENTS[continent], rival=rival.seat)
        for university in set(now.universities) - {*was.universities, *rival.universities}:
            yield Reason("denies", "university", name=UNIVERSITIES[university], rival=rival.seat)
