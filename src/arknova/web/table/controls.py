"""Hangs each legal move on the thing that it is about, and a reason on each dimmed thing."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Final

from markupsafe import Markup

from arknova import wording
from arknova.engine.cards.card import Project
from arknova.engine.cards.catalogue import CARDS
from arknova.engine.names import ACTIONS, Json
from arknova.tables import Sight
from arknova.web.table.decisions import Asking
from arknova.web.table.outlook import outlook
from arknova.web.table.projects import level_text
from arknova.wording import Words

_CARD_VERBS: Final = frozenset(
    "play take snap keep discard sell harbor pouch dig move release support".split()  # noqa: SIM905
)
_ACTION_VERBS: Final = frozenset({"x-token", "upgrade", "multiplier", "slot-1", "slot-5"})
# They name the decision, not a rule, and would only puzzle.
_EMPTY_REASONS: Final = frozenset({"not-now", "not-deciding", "not-in-hand"})


@dataclass(frozen=True, slots=True)
class Control:
    """In a template it becomes the thing's attributes. `state` adds to its classes.

    `choices` are the `Choice`s of dom.js. `extra` are further attributes.
    """

    choices: tuple[Json, ...] = ()
    why: str = ""
    state: str = ""
    extra: str = ""

    @property
    def final(self) -> bool:
        asked = [choice for choice in self.choices if "aside" not in choice]
        return bool(asked) and all("final" in choice for choice in asked)

    def __html__(self) -> str:
        html = self.extra
        if self.choices:
            data = json.dumps(self.choices, ensure_ascii=False, separators=(",", ":"))
            html += " data-choices='{}'".format(
                data.replace("&", "&amp;").replace("'", "&#39;").replace("<", "&lt;")
            )
        if self.why:
            html += Markup(' data-why="{}"').format(self.why).__str__()
        return html


def verb_of(move: str) -> str:
    first = move.split()[0].partition("+")[0]
    return "action" if first in ACTIONS else first


class Controls:
    """With `live` false nothing can be chosen, and only the `hinted` moves are lit."""

    nothing: Final = Control()

    def __init__(
        self,
        sight: Sight,
        words: Words,
        names: Sequence[str],
        asking: Asking,
        *,
        live: bool,
        hinted: Collection[str],
        picking: str | None,
    ) -> None:
        assert sight.view is not None
        self._sight = sight
        self._view: Json = sight.view
        self._words = words
        self._names = names
        self._asking = asking
        self._live = live
        self._hinted = hinted
        self._picking = picking
        self._legal = frozenset(sight.moves if live else hinted)
        self._by_subject: dict[str | int, list[str]] = defaultdict(list)
        for move in sight.moves if live else hinted:
            verb, parts = verb_of(move), move.split()
            if verb in _CARD_VERBS:
                self._by_subject[int(parts[1])].append(move)
            elif verb == "action":
                self._by_subject[move.partition("+")[0]].append(move)
            elif verb in _ACTION_VERBS or verb in ("house", "empty"):
                self._by_subject[parts[1]].append(move)

    def of(self, move: str, explain: bool = False) -> Control:
        """For a thing with one move. With `explain`, it is dimmed if the decision is about it."""
        if move in self._legal:
            return self._lit([move])
        if explain and verb_of(move) in self._asking.verbs:
            return self._dimmed(move)
        return self.nothing

    def card(self, number: int, place: str) -> Control:
        moves = self._by_subject.get(number, [])
        if moves and self._picking:
            mark = "keep" if self._picking == "keep" else "away"
            choices = tuple({"move": move, "label": ""} for move in moves)
            hinted = any(move in self._hinted for move in moves) != (
                self._asking.kind == "opening-hand"
            )
            state = " lit hinted" if hinted and self._hinted else " lit"
            return Control(choices, state=state, extra=f' data-pick="{mark}" aria-pressed="false"')
        if any(verb_of(move) != "harbor" for move in moves):
            return self._lit(moves)
        verb = self._asking.cards.get(place) if self._live and self._legal else None
        if "support" in self._asking.verbs and place in ("hand", "display"):
            verb = "support" if isinstance(CARDS[number], Project) else None
        why = self._reason(f"{verb} {number}{' 2' if verb == 'support' else ''}") if verb else ""
        known = self._view["cards"].get(str(number))
        if known and verb in (None, "play"):
            reasons = [str(wording.refusal(self._words, each)) for each in known["refusals"]]
            why = "\n".join(dict.fromkeys(filter(None, [why, *reasons])))
        choices = self._lit(moves).choices if moves else ()
        hinted = any(move in self._hinted for move in moves)
        return Control(choices, why, " hinted" if hinted else " dim" if verb else "")

    def action(self, name: str, owner: int) -> Control:
        moves = self._by_subject.get(name, [])
        if not moves:
            return self._dimmed(name) if "action" in self._asking.verbs else self.nothing
        moves = sorted(moves, key=lambda move: verb_of(move) != "action")
        verbs = set(map(verb_of, moves))
        if "action" not in self._asking.verbs or not self._live:
            return self._lit(moves)
        choices = tuple(self._way_to_use(move, name, owner) for move in moves)
        why = "" if name in moves else self._reason(name)
        state = " lit" if "action" in verbs or self._asking.kind == "repeat-action" else " weak"
        return Control(choices, why, state + self._hint(moves), " data-ask")

    def building(self, cells: Sequence[str]) -> Control:
        moves = [move for cell in cells for move in self._by_subject.get(cell, [])]
        if moves:
            return self._lit(moves)
        if "house" in self._asking.verbs and self._live and self._legal:
            return Control(why=self._reason(f"house {cells[0]}"), state=" dim")
        return self.nothing

    def label(self, move: str) -> wording.Text:
        return wording.move_label(self._words, move, self._view, self._names)

    def _lit(self, moves: list[str]) -> Control:
        if not self._live:
            return Control(state=" lit hinted")
        ordered = sorted(moves, key=lambda move: verb_of(move) == "harbor")
        return Control(tuple(map(self._choice, ordered)), state=" lit" + self._hint(moves))

    def _hint(self, moves: Iterable[str]) -> str:
        return " hinted" if any(move in self._hinted for move in moves) else ""

    def _choice(self, move: str) -> Json:
        choice: Json = {"move": move, "label": str(self.label(move))}
        if verb_of(move) == "harbor":
            choice["aside"] = True
        if verb_of(move) == "support":
            _, number, level = move.split()
            choice["note"] = level_text(self._words, int(number), int(level))
        if self._sight.is_final(move):
            choice["final"] = True
        return choice

    def _way_to_use(self, move: str, name: str, owner: int) -> Json:
        words = self._words
        if verb_of(move) == "x-token":
            label, note = words("table.actions.x_token"), words("table.actions.x_token_note")
            aside = {} if self._asking.kind == "repeat-action" else {"aside": True}
            return {"move": move, "label": label, "note": note, "badge": "✕", **aside}
        x_tokens = int(move.partition("+")[2] or 0)
        lender = self._view["players"][owner]
        choice = {
            "move": move,
            "badge": str(lender["strengths"][name] + x_tokens),
            "label": outlook(words, self._view, owner, name, x_tokens),
            "note": words("table.actions.spend", count=x_tokens),
        }
        return {**choice, "final": True} if self._sight.is_final(move) else choice

    def _dimmed(self, move: str) -> Control:
        if not (self._live and self._legal):
            return self.nothing
        return Control(why=self._reason(move), state=" dim")

    def _reason(self, move: str) -> str:
        game = self._sight.game
        refusal = game.why_not(move, self._sight.seat) if game else None
        if refusal is None or refusal.reason in _EMPTY_REASONS:
            return ""
        return str(wording.refusal(self._words, refusal))
