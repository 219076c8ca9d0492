"""The log: events as sentences, grouped by turn, with every gain and its cause."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Final

from arknova.engine.model.names import ACTIONS, Json
from arknova.wording.actions import action_card_name
from arknova.wording.catalogue import Words
from arknova.wording.deeds import Deed, alike, deeds_in
from arknova.wording.effects import effect
from arknova.wording.glossary import name
from arknova.wording.names import a_building, action, card, map_name, player, source
from arknova.wording.text import Keyword, SeatName, Text, Value, listed, symbol, tell, text

_CHAPTERS: Final = {"turn": "turn", "break": "break", "final-scoring": "scoring"}
_PLAIN_SOURCES: Final = frozenset({*ACTIONS, "turn", "set-up", "break", "building"})
# Their sentences have no player as subject.
_IMPERSONAL: Final = frozenset(
    {
        "refill", "discard-display", "reshuffle", "project-leaves", "break", "final-scoring",
        "game-over", "wave", "table-bot-failed", "table-turn-restarted",
    }
)  # fmt: skip
_WITHOUT_CAUSE: Final = frozenset(
    {
        "refill",
        "reshuffle",
        "break-called",
        "use-token",
        "wave",
        "reef",
        "use-tile",
        "camouflage",
        "mark",
    }
)
_DONE_TO_ANOTHER: Final = frozenset(
    {"venom", "constriction", "hypnosis", "pilfer-money", "pilfer-card", "action", "x-token-action"}
)


@dataclass(frozen=True, slots=True)
class Line:
    """`other` is the seat that it was done to, and `index` the place of its first event."""

    text: Text
    kind: str
    seat: int | None
    other: int | None
    index: int


@dataclass(frozen=True, slots=True)
class Chapter:
    """`kind` is "setup", "turn", "break" or "scoring"; a break has the turn that called it."""

    kind: str
    turn: int
    seat: int | None
    heading: Text
    lines: list[Line]


def log(
    words: Words,
    events: Sequence[Json],
    names: Sequence[str] = (),
    you: int | None = None,
    maps: Sequence[str | None] = (),
) -> list[Chapter]:
    """Tell events, as `events_for` gives them, to the seat `you`.

    With each seat's map in `maps`, the maps and their bonuses are called by name.
    """
    teller = _Teller(words, names, you, maps)
    starts = [i for i, event in enumerate(events) if i == 0 or event["kind"] in _CHAPTERS]
    chapters, turn = [], 0
    for start, stop in zip(starts, [*starts[1:], len(events)], strict=False):
        first = events[start]
        opened = first["kind"] in _CHAPTERS
        kind = _CHAPTERS.get(first["kind"], "setup" if _in_set_up(first) else "turn")
        turn = first["amount"] if first["kind"] == "turn" else turn
        seat = first["seat"] if kind == "turn" else None
        who = Text() if seat is None else player(words, seat, names)
        heading = who
        if opened or kind == "setup":
            heading = tell(words, f"log.heading.{kind}", turn=turn, who=who)
        lines = list(teller.lines(deeds_in(events, start + opened, stop)))
        chapters.append(Chapter(kind, turn, seat, heading, lines))
    return chapters


def sentence(words: Words, event: Json, names: Sequence[str] = (), you: int | None = None) -> Text:
    """Tell one event by itself."""
    gains = {event["name"]: event["amount"]} if event["kind"] == "gain" else {}
    return next(_Teller(words, names, you).lines([Deed(event, 0, gains=gains)])).text


def _in_set_up(event: Json) -> bool:
    return event.get("source") == "set-up" or event["kind"].startswith("table-")


@dataclass(frozen=True, slots=True)
class _Teller:
    words: Words
    names: Sequence[str]
    you: int | None
    maps: Sequence[str | None] = ()

    def lines(self, deeds: Iterable[Deed]) -> Iterator[Line]:
        runs: list[list[Deed]] = []
        for deed in deeds:
            gain = deed.event["kind"] == "gain"
            if gain and runs and alike(runs[-1][0].event, deed.event, "kind", "seat"):
                runs[-1].append(deed)
            else:
                runs.append([deed])
        for run in runs:
            event = run[0].event
            told = self._gains(run) if event["kind"] == "gain" else self._deed(run[0])
            yield Line(told, event["kind"], event["seat"], event.get("other"), run[0].index)

    def _subject(self, seat: int | None) -> Text:
        if seat is None:
            return tell(self.words, "log.host")
        if seat == self.you:
            return text(SeatName(seat, self.words("log.you")))
        return player(self.words, seat, self.names)

    def _amounts(self, deed: Deed) -> Text:
        return listed(self.words, [symbol(self.words, *gain) for gain in deed.gains.items()])

    def _map_of(self, event: Json) -> str | None:
        return self.maps[event["seat"]] if self.maps and event["seat"] is not None else None

    def _caused(self, what: Text, event: Json) -> Text:
        if event["source"] == "map" and (map_id := self._map_of(event)):
            return text(what, " (", map_name(self.words, map_id), ")")
        return text(what, " (", source(self.words, event["source"]), ")")

    def _gains(self, run: list[Deed]) -> Text:
        seat = run[0].event["seat"]
        gains = [self._caused(self._amounts(deed), deed.event) for deed in run]
        what = tell(self.words, "log.gain", gains=listed(self.words, gains), you=seat == self.you)
        return text(self._subject(seat), " ", what, ".")

    def _deed(self, deed: Deed) -> Text:
        words, event = self.words, deed.event
        kind, you = event["kind"], self.you is not None and event["seat"] == self.you
        sold = kind == "discard" and deed.gains.keys() == {"money"}
        if sold:
            what = tell(words, "log.sell", you=you, gains=self._amounts(deed), **self._values(deed))
        elif kind == "uncover" and (map_id := self._map_of(event)):
            space = words.edition.maps[map_id].left_edge[event["amount"]]
            key = "log.uncover-income" if space.income else "log.uncover-once"
            what = tell(words, key, you=you, bonus=effect(words, space.bonus))
        else:
            what = tell(words, f"log.{self._key(event)}", you=you, **self._values(deed))
        if _shows_cause(event):
            what = self._caused(what, event)
        if deed.gains and not sold:
            what = tell(words, "log.and-gain", deed=what, gains=self._amounts(deed), you=you)
        if kind in _IMPERSONAL:
            return text(what, ".")
        return text(self._subject(event["seat"]), " ", what, ".")

    def _key(self, event: Json) -> str:
        kind: str = event["kind"]
        if kind in _DONE_TO_ANOTHER and event.get("other", -1) == self.you:
            return f"to-you.{kind}"
        if kind in ("action", "x-token-action", "table-to-bot") and "other" in event:
            return f"of-another.{kind}"
        if kind == "in-vain":
            key = f"in-vain.{event['name']}"
            return key if f"log.{key}" in self.words else "in-vain.anything"
        if kind in ("task", "special-assignment"):
            return f"{kind}.{event['name']}"
        if kind in ("discard-final", "draw-final", "take-base-project") and None in event["cards"]:
            return f"unseen.{kind}"
        return kind

    def _values(self, deed: Deed) -> dict[str, Value]:
        words, event, kind = self.words, deed.event, deed.event["kind"]
        amount = event.get("amount", 0)
        values: dict[str, Value] = {"amount": amount, "count": amount, "price": Text()}
        if deed.paid is not None:
            price = symbol(words, deed.paid["name"], deed.paid["amount"])
            key, you = f"log.price.{deed.paid['name']}", event["seat"] == self.you
            values["price"] = tell(words, key, price=price, you=you)
        if "cards" in event:
            values["count"] = count = len(event["cards"])
            if None in event["cards"]:
                values["cards"] = tell(words, "log.cards", count=count)
            else:
                values["cards"] = listed(words, [card(words, each) for each in event["cards"]])
        if "other" in event:
            values["other"] = player(words, event["other"], self.names)
        if kind == "support":
            values["level"] = words(f"names.level.{amount}")
        elif kind == "enlarge":
            values["size"] = words.edition.buildings[event["name"]].size
        elif kind == "table-bot-failed":
            values["who"] = player(words, event["seat"], self.names)
        if "name" in event:
            values["name"] = self._named(kind, event["name"], amount)
        return values

    def _named(self, kind: str, named: str, amount: int) -> Value:
        match kind:
            case "pay" | "waste":
                return symbol(self.words, named, amount)
            case "map":
                return map_name(self.words, named)
            case "build" | "move-animal" | "cut-down" | "enlarge" | "lift" | "put-back":
                return a_building(self.words, named)
            case "action-card":
                return text(Keyword(action_card_name(self.words, named)))
            case "take-back":
                return name(self.words, named, "task")
            case "use-tile":
                return name(self.words, named, "tile")
            case "partner-zoo" | "claim":
                return name(self.words, named)
            case "university" | "tile":
                return name(self.words, named, kind)
        return action(self.words, named) if named in ACTIONS else ""


def _shows_cause(event: Json) -> bool:
    kind, cause = event["kind"], event["source"] or "turn"
    if kind == "build" and event["name"] == f"sponsor-{cause}":
        return False
    return kind not in _WITHOUT_CAUSE and cause not in _PLAIN_SOURCES
