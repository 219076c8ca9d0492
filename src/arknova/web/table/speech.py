"""The table's names and explanations in one language and edition, worked out once.

A term is one of `arknova.wording.terms`, one with its group (`university:hand-limit`), a bonus
(`bonus:money-5`), or one of the table's own under `table.terms`.
"""

from collections.abc import Iterable
from functools import cache
from typing import Final

from markupsafe import Markup

from arknova import wording
from arknova.drawing.emblems import bonus_name
from arknova.engine.model.cards import Animal
from arknova.engine.model.edition import Edition
from arknova.engine.model.names import ACTIONS, TASKS, Json
from arknova.engine.model.step import Effect
from arknova.engine.rules.effects.gains import CONSERVATION_BONUSES, REPUTATION_BONUSES
from arknova.tables import Sight
from arknova.wording import Words

_OWN_TERMS: Final = (
    "hand", "appeal-income", "solo-rounds", "water-cell", "rock-cell", "needs-build-2",
)  # fmt: skip


def _bonuses(edition: Edition) -> list[Effect]:
    bonuses = [*REPUTATION_BONUSES.values(), *[tile.effect for tile in edition.tiles.values()]]
    for zoo_map in edition.maps.values():
        bonuses += [*zoo_map.bonuses.values(), *[space.bonus for space in zoo_map.left_edge]]
        sockets = zoo_map.partner_zoo_bonuses + zoo_map.university_bonuses + zoo_map.worker_bonuses
        bonuses += filter(None, sockets + zoo_map.pair_bonuses)
    return [*bonuses, CONSERVATION_BONUSES[max(CONSERVATION_BONUSES)]]


class Speech:
    def __init__(self, words: Words) -> None:
        self.words: Final = words
        glossary = {
            term: (wording.name(words, term), wording.explain(words, term))
            for term in wording.terms(words.edition)
        }
        universities = [tile.name for tile in words.edition.universities.values()]
        groups = {
            "university": universities,
            "tile": [*words.edition.tiles],
            "task": TASKS,
            "action": ACTIONS,
        }
        for group, terms in groups.items():
            for term in terms:
                entry = wording.name(words, term, group), wording.explain(words, term, group)
                glossary[f"{group}:{term}"] = entry
        for bonus in _bonuses(words.edition):
            entry = str(wording.effect(words, bonus)), str(wording.effect_rule(words, bonus))
            glossary[f"bonus:{bonus_name(bonus.describe())}"] = entry
        for term in _OWN_TERMS:
            glossary[term] = words(f"table.terms.{term}.name"), words(f"table.terms.{term}.text")
        self.glossary: Final[dict[str, tuple[str, str]]] = glossary

    @staticmethod
    @cache
    def of(words: Words) -> "Speech":
        return Speech(words)

    def name(self, term: str) -> str:
        return self.glossary[term][0]

    def card(self, number: int) -> str:
        return wording.card_name(self.words, number)

    def mention(self, number: int) -> Markup:
        """A card's name that enlarges to the card."""
        return Markup('<span class="card-name" data-card="{}">{}</span>').format(
            number, self.card(number)
        )

    def effect(self, effect: Json) -> wording.Text:
        return wording.effect(self.words, effect)

    def effect_rule(self, effect: Json) -> wording.Text:
        return wording.effect_rule(self.words, effect)

    def source(self, source: int | str) -> wording.Text:
        return wording.source(self.words, source)

    def action_card(self, action: str, variant: int) -> str:
        return wording.action_name(self.words, action, variant)

    def addition(self, action: str, variant: int, side: int, short: bool = False) -> wording.Text:
        return wording.action_addition(self.words, action, variant, side, short=short)

    def reef(self, dwellers: Iterable[int]) -> list[tuple[int, Json]]:
        """Those of these cards that have a reef effect, each with it."""
        cards = (self.words.edition.cards[number] for number in dwellers)
        return [
            (card.number, card.reef.describe())
            for card in cards
            if isinstance(card, Animal) and card.reef is not None
        ]

    def reef_set_off(self, number: int, dwellers: Iterable[int]) -> str:
        """What playing this card would set off; empty unless it is a reef dweller."""
        if not self.reef([number]):
            return ""
        effects = self.reef([*dwellers, number])
        lines = [f"{self.card(card)}: {self.effect(effect)}" for card, effect in effects]
        return "\n".join([self.words("table.zoo.sets_off"), *lines])

    def map_name(self, map_id: str) -> str:
        """With its number, as two versions of a map have one name."""
        name = wording.map_name(self.words, map_id)
        return name if map_id in name.split() else f"{map_id} · {name}"

    def map_ability(self, map_id: str) -> str:
        return str(wording.map_ability(self.words, map_id))


def seat_names(words: Words, sight: Sight, bot_names: str) -> list[str]:
    """People by their names, bots by their level, numbered where two would be alike."""
    plain = [seat.name or words(f"{bot_names}.{seat.bot}") for seat in sight.table.seats]
    return [
        f"{name} {plain[: index + 1].count(name)}" if plain.count(name) > 1 else name
        for index, name in enumerate(plain)
    ]
