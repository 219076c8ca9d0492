"""A review's verdicts and what follows from them, in words for one reader."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from babel import Locale

from arknova.coach import Consequence, Outlook, Verdict
from arknova.engine.model.names import Json
from arknova.web.coach.words import named, plan, reasons
from arknova.wording import Text, Words, move_label
from arknova.wording.names import card, player
from arknova.wording.text import Value, capitalised, joined, tell, text

_NAMED_CHOICES: Final = ("choose-map", "draft-map", "opening-hand", "hand-limit", "final-card")


@dataclass(frozen=True, slots=True)
class Side:
    """One of two turns that are set side by side, and what only this one has."""

    plan: Text
    reasons: dict[str, Text]


@dataclass(frozen=True, slots=True)
class Row:
    label: Text
    played: str
    better: str


class Narrator:
    """Speaks about `seat`, and says "you" to the reader if the seat is theirs."""

    def __init__(self, words: Words, names: Sequence[str], seat: int, reader: int | None) -> None:
        self.words: Final = words
        self.names: Final = names
        self.seat: Final = seat
        self._reader: Final = reader

    def tell(self, key: str, about: int | None = None, /, **values: Value) -> Text:
        """A sentence whose `{who}` is that seat, by default the reviewed one."""
        about = self.seat if about is None else about
        return tell(
            self.words, f"coach.{key}", who=self.who(about), you=about == self._reader, **values
        )

    def who(self, seat: int) -> Text:
        if seat == self._reader:
            return tell(self.words, "coach.you")
        return player(self.words, seat, self.names)

    def count(self, turn: int) -> int:
        """The number of a turn among those of its player."""
        return -(-turn // len(self.names))

    def turn(self, turn: int, seat: int | None = None, form: str = "of") -> Text:
        """ "your 14th turn" or, in the form `in`, "in your 14th turn"."""
        count = self.count(turn)
        ending = Locale(self.words.language).ordinal_form(count)
        return self.tell(f"turn.{form}", seat, nth=self.words(f"coach.nth.{ending}", n=count))

    def place(self, verdict: Verdict, form: str = "of") -> Text:
        """Which turn or choice a verdict is about."""
        if verdict.choice is None:
            return self.turn(verdict.turn, form=form)
        kind = verdict.choice if verdict.choice in _NAMED_CHOICES else "other"
        if kind == "other" and not verdict.turn:
            kind = "set-up"
        return self.tell(f"choice.{form}.{kind}", round=self.count(verdict.turn))

    def turn_title(self, turn: int) -> Text:
        return capitalised(self.turn(turn))

    def title(self, verdict: Verdict) -> Text:
        return capitalised(self.place(verdict))

    def summary(self, verdict: Verdict) -> Text:
        return plan(self.words, verdict.moves, self.names)

    def beginning(self, verdict: Verdict) -> Text:
        """What both turns begin with."""
        return (
            plan(self.words, verdict.moves[: verdict.kept], self.names) if verdict.kept else Text()
        )

    def sides(self, verdict: Verdict, view: Json) -> tuple[Side, Side]:
        """The played turn and the better one, from where they part. `view` has the seat's map."""
        hint, contrast = verdict.better, verdict.contrast
        assert hint is not None and contrast is not None
        lines = (verdict.moves[verdict.kept :], (*hint.moves, *hint.then))
        if all(move.startswith("discard ") for line in lines for move in line):
            lines = (
                tuple(m for m in lines[0] if m not in lines[1]) or lines[0],
                tuple(m for m in lines[1] if m not in lines[0]) or lines[1],
            )
        view = {**view, "deciding": [self.seat], "decision": {"kind": None}}
        told = [plan(self.words, line, self.names, view) for line in lines]
        if str(told[0]) == str(told[1]):
            # They differ in something that a summary leaves out, such as a building's place.
            parting = next((two for two in zip(*lines, strict=False) if two[0] != two[1]), ())
            for index, move in enumerate(parting):
                told[index] = joined(
                    ". ", [told[index], move_label(self.words, move, view, self.names)]
                )
        return (
            Side(told[0], reasons(self.words, contrast.played, self.names, compared=True)),
            Side(told[1], reasons(self.words, contrast.better, self.names, compared=True)),
        )

    def horizon(self, outlook: Outlook) -> Text:
        if outlook.ended == outlook.deals:
            return self.tell("later.when.end")
        later = self.tell(f"later.when.{outlook.turns}")
        return self.tell("later.when.either", later=later) if outlook.ended else later

    def why(self, outlook: Outlook | None, against: str = "played") -> Text:
        """The weightiest consequence in favour, against the `played` turn or `second` hint."""
        each = next((c for c in (outlook.consequences if outlook else ()) if c.in_favour), None)
        if outlook is None or each is None:
            return Text()
        values = {"when": self.horizon(outlook), "deals": outlook.deals, **self._values(each)}
        values["instead"] = self.tell(f"later.against.{against}")
        if each.is_amount:
            return capitalised(self.tell(f"later.amount.{each.what}", **values))
        if each.rival is not None:
            thing = self.tell(f"later.taken.{each.what}", **values)
            return capitalised(self.tell(f"later.left.{against}", thing=thing, **values))
        thing = self.tell(f"later.thing.{each.what}", **values)
        return capitalised(self.tell("later.had", thing=thing, **values))

    def heading(self, outlook: Outlook) -> Text:
        return capitalised(self.horizon(outlook))

    def rows(self, outlook: Outlook) -> list[Row]:
        def figure(each: Consequence, value: float) -> str:
            if each.is_amount:
                return self.words.number(value)
            return self.words("coach.later.of", count=int(value), deals=outlook.deals)

        return [
            Row(self._label(each), figure(each, each.other), figure(each, each.this))
            for each in outlook.consequences
        ]

    def _label(self, each: Consequence) -> Text:
        values = self._values(each)
        if each.is_amount:
            return self.tell(f"later.mean.{each.what}", **values)
        if each.rival is None:
            return capitalised(self.tell(f"later.thing.{each.what}", **values))
        thing = self.tell(f"later.taken.{each.what}", **values)
        return self.tell("later.takes", thing=thing, **values)

    def _values(self, each: Consequence) -> dict[str, Value]:
        values: dict[str, Value] = {
            "this": self.words.number(each.this),
            "other": self.words.number(each.other),
        }
        if each.card is not None:
            values["card"] = card(self.words, each.card)
        if each.rival is not None:
            values["rival"] = player(self.words, each.rival, self.names)
        if each.name is not None:
            counted = each.what == "worker"
            values["name"] = text(each.name) if counted else named(self.words, each.what, each.name)
        return values
