"""A study as one HTML page that loads nothing."""

from __future__ import annotations

import base64
import hashlib
import math
from collections import Counter
from dataclasses import dataclass
from functools import partial
from importlib.resources import files

from babel.numbers import format_decimal
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from arknova.engine.editions import FULL, MAP_SETS, edition
from arknova.engine.model.names import ACTIONS
from arknova.lab.report.findings import (
    FEWEST_DEALS,
    NOTABLE,
    SCORE_STEP,
    Question,
    Study,
    Subject,
)
from arknova.wording import Words, action_name, names

CARD_QUESTIONS = ("dealt", "final_card", "played", "supported")
MOST_BARS = 60


@dataclass(frozen=True, slots=True)
class Axis:
    low: float
    high: float

    def at(self, value: float) -> float:
        """In percent of the axis. What lies beyond it is drawn at its end."""
        return round(100 * min(1.0, max(0.0, (value - self.low) / (self.high - self.low))), 1)


def draw_report(study: Study, language: str = "en") -> str:
    """Raises ValueError for a language other than "en" and "de"."""
    words = Words(language, edition(study.match["marine_worlds"], MAP_SETS))
    environment = Environment(
        loader=PackageLoader(__package__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    style, script = (_read(name) for name in ("report.css", "report.js"))
    steps = [step for counts in study.scores.values() for step in counts]
    return environment.get_template("report.html").render(
        study=study,
        words=words,
        say=lambda key, **values: words(f"lab.report.{key}", **values),
        fixed=partial(_fixed, language),
        label=partial(_label, words),
        axis_of=_axis,
        shares=partial(_shares, range(min(steps), min(max(steps) + 1, min(steps) + MOST_BARS))),
        percent_axis=Axis(0, 1),
        style=Markup(style),
        script=Markup(script),
        policy=f"default-src 'none'; style-src {_source(style)}; script-src {_source(script)}",
        CARD_QUESTIONS=CARD_QUESTIONS,
        FEWEST_DEALS=FEWEST_DEALS,
        NOTABLE=NOTABLE,
    )


def _read(name: str) -> str:
    return (files(__package__) / name).read_text(encoding="utf-8")


def _source(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def _fixed(language: str, value: float, signed: bool = False) -> str:
    """Always one decimal, so that a column lines up."""
    if not math.isfinite(value):
        return "?"
    text = format_decimal(abs(value), "#,##0.0", locale=language)
    if abs(value) < 0.05:
        return text
    return f"−{text}" if value < 0 else f"+{text}" if signed else text


def _label(words: Words, question: str, subject: Subject) -> str:
    if isinstance(subject, tuple):
        return " → ".join(_label(words, question, action) for action in subject)
    if isinstance(subject, int):
        if question == "seat":
            return words(f"lab.report.seat_{subject}")
        return names.card_name(words, subject)
    if question == "map":
        name = names.map_name(words, subject)
        return name if name.endswith(f" {subject}") else f"{subject} · {name}"
    if question == "action_card":
        card = FULL.action_cards[subject]
        return action_name(words, ACTIONS[card.action], card.variant)
    if subject == "x-token":
        return words("lab.report.x_token_action")
    return names.name(words, subject, "action")


def _axis(question: Question) -> Axis:
    """Wide enough for every row that has the games to count."""
    solid = [finding.advantage for finding in question.findings if finding.verdict != "few"]
    ends = [abs(end) for advantage in solid for end in (advantage.low, advantage.high)]
    reach = max(ends or [2 * abs(finding.advantage.value) for finding in question.findings])
    reach = 5 * max(1, math.ceil(reach / 5))
    return Axis(-reach, reach)


def _shares(steps: range, counts: Counter[int]) -> list[tuple[int, int, float]]:
    """For each bar of a histogram: its lowest and highest score, and its share of the games."""
    total = counts.total()
    return [
        (step * SCORE_STEP, (step + 1) * SCORE_STEP - 1, counts[step] / total) for step in steps
    ]
