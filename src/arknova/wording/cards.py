"""What a card says: its passages for a face, and all of it as plain text."""

from dataclasses import dataclass

from arknova.engine.editions import BASE
from arknova.engine.model.cards import Animal, Card, FinalScoringCard, Level, Project, Sponsor
from arknova.engine.model.names import ICONS, SIZES, Json
from arknova.engine.model.record import Record
from arknova.wording import names
from arknova.wording.catalogue import Words
from arknova.wording.counts import counted
from arknova.wording.effects import condition, effect, effect_rule, printed_rule
from arknova.wording.text import Symbol, Text, joined, listed, symbol, tell, text


@dataclass(frozen=True, slots=True)
class Passage:
    """One thing that a card does, in a few words and as a whole rule.

    `kind` is "ability", "reef" or "solo" on an animal, "need" on a project or final scoring card,
    and on a sponsor "instant", "ongoing", "income" or "end-game".
    """

    kind: str
    short: Text
    rule: Text


def passages(words: Words, number: int, peaceful: bool = False) -> list[Passage]:
    """With `peaceful`, as in a solo game, an animal has only its abilities for such a game."""
    card = words.edition.cards[number]
    if isinstance(card, Animal):
        return _of_animal(words, card, peaceful)
    if isinstance(card, Sponsor):
        return _of_sponsor(words, card)
    return [Passage("need", project_need(words, number), _need_rule(words, card))]


def _of_animal(words: Words, animal: Animal, peaceful: bool) -> list[Passage]:
    replaced = peaceful and bool(animal.solo)
    abilities: list[Record | Json] = [*(animal.solo if replaced else animal.abilities)]
    if animal.flock:
        abilities.insert(0, {"kind": "flock-animal", "number": animal.flock})
    found = [Passage("ability", effect(words, one), effect_rule(words, one)) for one in abilities]
    if animal.reef is not None:
        found.append(Passage("reef", effect(words, animal.reef), effect_rule(words, animal.reef)))
    if not replaced:
        found += [
            Passage("solo", effect(words, one), effect_rule(words, one)) for one in animal.solo
        ]
    return found


def _of_sponsor(words: Words, sponsor: Sponsor) -> list[Passage]:
    at_once: list[Record | Json] = [*sponsor.at_once]
    if sponsor.building is not None:
        at_once.insert(0, {"kind": "unique-building", "building": sponsor.building.name})
    ongoing: list[Record | Json] = [*sponsor.ongoing]
    if sponsor.building is not None and sponsor.building.bonuses > 1:
        at_once.insert(1, {"kind": "double-bonuses"})
    if sponsor.building is not None and sponsor.building.aquarium:
        ongoing.insert(0, {"kind": "aquarium", "number": sponsor.building.spaces})
    if sponsor.tokens:
        at_once.append({"kind": "player-tokens", "tokens": sponsor.tokens})
    parts: dict[str, list[Record | Json]] = {
        "instant": at_once,
        "ongoing": ongoing,
        "income": [*sponsor.income],
        "end-game": [sponsor.end] if sponsor.end else [],
    }
    return [
        Passage(
            kind,
            joined(", ", [effect(words, one) for one in records]),
            joined(" ", [printed_rule(words, one) for one in records]),
        )
        for kind, records in parts.items()
        if records
    ]


def project_need(words: Words, number: int) -> Text:
    """What a project or a final scoring card counts or asks for, in a few words."""
    card = words.edition.cards[number]
    assert isinstance(card, Project | FinalScoringCard)
    if card.count is not None:
        return counted(words, card.count.describe(), several=True, short=True)
    assert isinstance(card, Project)
    kind, icon = _animal_asked_for(words, card)
    if kind == "release":
        icon = _released(words, card)
    return tell(words, f"faces.{kind}-need", icon=icon)


def release_need(words: Words, number: int, level: int) -> Text:
    """What one level of a release project asks for: "Release a predator of size 3"."""
    project = words.edition.cards[number]
    assert isinstance(project, Project)
    size = SIZES[project.levels[level].need]
    return tell(words, f"effects.need.release.{size}", animal=_released(words, project))


def _released(words: Words, project: Project) -> Text:
    icon = ICONS[project.releases]
    key = f"names.an-animal.{icon}"
    return text(Symbol(icon, words(key))) if key in words else symbol(words, icon)


def _animal_asked_for(words: Words, project: Project) -> tuple[str, Text]:
    if project.releases >= 0:
        return "release", symbol(words, ICONS[project.releases])
    return "breed", symbol(words, ICONS[project.breeds])


def _need_rule(words: Words, card: Card) -> Text:
    assert isinstance(card, Project | FinalScoringCard)
    if card.count is not None:
        things = counted(words, card.count.describe(), several=True)
        rule = tell(words, "faces.counts", counted=things)
    else:
        assert isinstance(card, Project)
        kind, icon = _animal_asked_for(words, card)
        rule = tell(words, f"faces.{kind}-rule", icon=icon)
    if isinstance(card, Project) and card.play_effect is not None:
        return text(
            rule, " ", tell(words, "effects.card.played", effect=effect(words, card.play_effect))
        )
    if isinstance(card, Project) and card.play_reputation:
        return text(rule, " ", tell(words, "faces.play-reputation", amount=card.play_reputation))
    return rule if card.in_solo else text(rule, " ", tell(words, "faces.not-solo"))


def kind_of(card: Card) -> str:
    if isinstance(card, Project):
        return "base-project" if card.base else "project"
    if isinstance(card, Animal):
        return "animal"
    return "sponsor" if isinstance(card, Sponsor) else "final-card"


def printed_gains(card: Animal | Sponsor | Level) -> dict[str, int]:
    appeal = 0 if isinstance(card, Level) else card.appeal
    gains = {"reputation": card.reputation, "conservation": card.conservation, "appeal": appeal}
    return {resource: amount for resource, amount in gains.items() if amount}


def _gains(words: Words, card: Animal | Sponsor | Level) -> Text:
    gains = [symbol(words, *gain) for gain in reversed(printed_gains(card).items())]
    return listed(words, gains) if gains else Text()


def _home(words: Words, animal: Animal) -> Text:
    homes = [tell(words, "faces.enclosure", size=animal.size)] if animal.standard else []
    if animal.aquarium:
        building = names.name(words, "aquarium")
        homes.append(tell(words, "faces.special", building=building, count=animal.spaces))
    if animal.special is not None:
        building = names.name(words, animal.special.name)
        homes.append(tell(words, "faces.special", building=building, count=animal.spaces))
    terrain = {"rock": animal.rock, "water": animal.water}
    beside = [tell(words, f"effects.place.{kind}", count=n) for kind, n in terrain.items() if n]
    return joined(", ", [listed(words, homes, "or"), *beside])


def _counted_level(words: Words, level: Level) -> Text:
    said = tell(words, "faces.level", need=level.need, gains=_gains(words, level))
    if level.effect is None:
        return said
    return tell(words, "effects.card.with-effect", level=said, effect=effect(words, level.effect))


def _levels(words: Words, card: Card) -> list[Text]:
    if isinstance(card, FinalScoringCard):
        return [
            tell(words, "faces.level", need=need, gains=symbol(words, "conservation", points))
            for points, need in enumerate(card.needs, 1)
        ]
    assert isinstance(card, Project)
    if card.breeds >= 0:
        return [_gains(words, level) for level in card.levels]
    return [
        _counted_level(words, level)
        if card.count is not None
        else tell(
            words,
            "faces.release-level",
            animal=words(f"names.animals.{SIZES[level.need]}", count=1),
            gains=_gains(words, level),
        )
        for level in card.levels
    ]


def card_text(
    words: Words, number: int, peaceful: bool = False, low_appeal: int | None = None
) -> str:
    """The whole card as plain sentences, for a screen reader or a search."""
    card = words.edition.cards[number]
    title = names.card_name(words, number)
    said = [f"{title}, {names.name(words, kind_of(card))}."]

    def add(key: str, value: object) -> None:
        if value:
            said.append(words(f"faces.says.{key}", value=str(value)))

    if isinstance(card, Animal):
        add("cost", symbol(words, "money", card.cost))
        if card.size and not card.standard:
            said.append(words("effects.card.size", size=card.size))
        add("home", _home(words, card))
    elif isinstance(card, Sponsor):
        add("level", card.level)
        if card.person and words.edition is not BASE:
            said.append(words("effects.card.person"))
    if isinstance(card, Animal | Sponsor):
        needs = [condition(words, each, low_appeal) for each in card.conditions]
        add("conditions", joined(", ", needs))
        add("icons", ", ".join(names.name(words, ICONS[icon]) for icon in card.all_icons))
        add("gains", _gains(words, card))
    for passage in passages(words, number, peaceful):
        if passage.kind == "need":
            said.append(str(passage.rule))
            add("levels", joined("; ", _levels(words, card)))
        elif passage.kind == "ability":
            said.append(f"{passage.short}: {passage.rule}")
        elif passage.kind == "reef":
            said.append(f"{names.name(words, 'reef')}: {passage.rule}")
        elif passage.kind == "solo":
            said.append(f"{words('faces.solo')} {passage.short}: {passage.rule}")
        else:
            said.append(f"{names.name(words, passage.kind)}: {passage.rule}")
    if card.wave:
        said.append(words("effects.card.wave"))
    return " ".join(said)
