"""Hangs each legal move on the thing that it is about, and a reason on each dimmed thing."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Final

from markupsafe import escape

from arknova import wording
from arknova.engine.model.action_cards import ActionCard
from arknova.engine.model.cards import Project
from arknova.engine.model.names import Json
from arknova.tables import Sight
from arknova.web.table.decisions import Asking, subject_of, verb_of
from arknova.web.table.outlook import outlook
from arknova.web.table.projects import level_text
from arknova.web.table.shortcuts import shortcuts, unlocked_by
from arknova.wording import Words

# A display card is taken on the way to an action only when that is asked for.
_SECOND_THOUGHTS: Final = ("take", "snap")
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
            html += f' data-why="{escape(self.why)}"'
        return html


def _marked(control: Control, hinted: bool) -> Control:
    return replace(control, state=f"{control.state} hinted") if hinted else control


class Controls:
    """Only on a `live` table can anything be chosen; `hinted` moves are marked on any."""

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
    ) -> None:
        assert sight.view is not None
        self._sight = sight
        self._view: Json = sight.view
        self._words = words
        self._names = names
        self._asking = asking
        self._hinted = hinted
        self._legal = frozenset(sight.moves if live else ())
        self._by_subject: dict[str, list[str]] = defaultdict(list)
        for move in sight.moves if live else ():
            self._by_subject[subject_of(move)].append(move)
        self._hinted_subjects = set(map(subject_of, hinted))
        self.free_moves: Final = asking.free_moves
        self.shortcuts: Final = shortcuts(sight) if live else {}
        self._ahead: dict[str, list[str]] = defaultdict(list)
        for move in self.shortcuts:
            self._ahead[subject_of(move)].append(move)
        self._verbs = {*map(verb_of, (*self._legal, *self.shortcuts)), *asking.verbs}
        self._subjects = {*self._by_subject, *self._ahead} - {""}

    def has_verb(self, verbs: Iterable[str]) -> bool:
        """Whether a thing with one of these moves may be lit, dimmed or marked."""
        return bool(self._hinted) or not self._verbs.isdisjoint(verbs)

    def has_subject(self, subjects: Iterable[object]) -> bool:
        """Whether one of these cards, action cards or buildings is lit or marked."""
        named = self._subjects
        return bool(self._hinted) or (bool(named) and not named.isdisjoint(map(str, subjects)))

    def of(self, move: str, explain: bool = False) -> Control:
        """For a thing with one move. With `explain`, it is dimmed if the decision is about it."""
        control = self.nothing
        if move in self._legal:
            control = self._lit([move])
        elif move in self.shortcuts:
            control = self._with_shortcuts(control, [move])
        elif explain and verb_of(move) in self._asking.verbs:
            control = Control(why=self._reason(move), state=" dim")
        return _marked(control, move in self._hinted)

    def of_any(self, moves: Sequence[str]) -> Control:
        """For a thing that stands for several moves, of which it shows those that are possible."""
        legal = [move for move in moves if move in self._legal]
        ahead = [move for move in moves if move in self.shortcuts]
        if legal:
            control = self._lit(legal)
            if legal[0] in self.free_moves:
                control = replace(control, state=" free")
        elif ahead:
            control = self._with_shortcuts(self.nothing, ahead)
        elif moves and verb_of(moves[0]) in self._asking.verbs:
            control = Control(why=self._reason(moves[0]), state=" dim")
        else:
            control = self.nothing
        return _marked(control, any(move in self._hinted for move in moves))

    def draft(self, card: ActionCard) -> Control:
        """An action card on offer. Of one action, only one can be selected."""
        move = str(card.move)
        if move not in self._legal:
            return self.of(move, explain=True)
        extra = f' data-pick="keep" data-group="{card.action}" aria-pressed="false"'
        control = Control(({"move": move, "label": ""},), state=" lit", extra=extra)
        return _marked(control, move in self._hinted)

    def card(self, number: int, place: str) -> Control:
        moves, hinted = self._by_subject.get(str(number), []), str(number) in self._hinted_subjects
        if moves and (pick := self._asking.pick):
            mark = "keep" if pick.verb == "keep" else "away"
            if pick.others and self._hinted:
                hinted = not hinted  # the moves discard, but the person selects what stays
            control = Control(
                ({"move": moves[0], "label": ""},),
                state=" lit",
                extra=f' data-pick="{mark}" aria-pressed="false"',
            )
        elif any(move not in self.free_moves for move in moves):
            control = self._lit(moves)
        else:
            control = replace(self._unlit_card(number, place), choices=self._lit(moves).choices)
            if place == "stored" and moves:
                control = replace(control, state=" free")
            if place in ("hand", "display") and str(number) in self._ahead:
                control = self._with_shortcuts(control, self._ahead[str(number)])
        return _marked(control, hinted)

    def _unlit_card(self, number: int, place: str) -> Control:
        verb = self._asking.cards.get(place)
        move = f"{verb} {number}"
        in_reach = place in ("hand", "display")
        if (
            "support" in self._asking.verbs
            and in_reach
            and isinstance(self._words.edition.cards[number], Project)
        ):
            verb, move = "support", f"support {number} 2"
        refusals = [self._refusal(move)] if verb else []
        if in_reach and verb in (None, "play") and str(number) in self._view["cards"]:
            refusals += self._view["cards"][str(number)]["refusals"]
        # The engine's reason is that of one level, but the card is dimmed for all three.
        reasons = [
            self._words("table.project.none_to_release")
            if refusal["reason"] == "no-release"
            else self._worded(refusal)
            for refusal in filter(None, refusals)
        ]
        if verb and move in self._unlocked:
            reasons.append(self._possible_after(move))
        return Control(why="\n".join(dict.fromkeys(reasons)), state=" dim" * bool(verb))

    def action(self, name: str, owner: int) -> tuple[Control, Control]:
        """The card, which is played as it lies, and the button beside it for X-tokens."""
        moves = sorted(self._by_subject.get(name, []), key=lambda move: verb_of(move) != "action")
        hinted = name in self._hinted_subjects
        if "action" not in self._asking.verbs:
            return _marked(self._lit(moves) if moves else self.nothing, hinted), self.nothing
        if not moves:
            return _marked(Control(why=self._reason(name), state=" dim"), hinted), self.nothing
        ways = tuple(self._with_hint(self._way_to_use(move, name, owner)) for move in moves)
        if name in moves or (self._asking.kind == "repeat-action" and len(moves) == 1):
            card, ways = Control(ways[:1], state=" lit"), ways[1:]
        else:
            usable = verb_of(moves[0]) == "action"
            card = Control(ways, self._reason(name), " lit" if usable else " weak", " data-ask")
        beside = Control(ways, extra=" data-ask") if ways else self.nothing
        hinted_beside = any("hinted" in way for way in ways)
        return _marked(card, hinted and not hinted_beside), _marked(beside, hinted_beside)

    def building(self, cells: Sequence[str], residents: Sequence[int] = ()) -> Control:
        """An animal that is drawn in the building is released or moved by touching it."""
        control = self.nothing
        subjects = (cells[0], *map(str, residents))
        if moves := [move for each in subjects for move in self._by_subject.get(each, ())]:
            control = self._lit(moves)
        elif cells[0] in self._chosen_buildings:
            control = Control(state=" chosen")
        elif "house" in self._asking.verbs:
            control = Control(why=self._reason(f"house {cells[0]}"), state=" dim")
        return _marked(control, cells[0] in self._hinted_subjects)

    @cached_property
    def _chosen_buildings(self) -> list[str]:
        """By their first cells, those that are about to be moved or enlarged."""
        decision = self._view["decision"]
        if self._asking.kind == "extend-enclosure":
            return [decision["cell"]]
        return list(decision.get("at", ())) if self._asking.kind == "move-buildings" else []

    def resident(self, number: int) -> Control:
        """An animal that is drawn on the map."""
        moves = self._by_subject.get(str(number))
        return self._lit(moves) if moves else self.nothing

    def label(self, move: str) -> wording.Text | str:
        if verb_of(move) == "put-back":
            decision = self._view["decision"]
            building = decision["buildings"][decision["at"].index(move.split()[1])]
            return wording.name(self._words, building)
        if move == "break":
            does = self._view["action"]["outlook"]
            gain = "x_tokens" if "x_tokens" in does else "money"
            taking = self._words(f"table.actions.take_{gain}", count=does[gain])
            if self._view["solo"]:
                return taking
            return self._words("table.actions.and_break", taking=taking, count=does["strength"])
        return wording.move_label(self._words, move, self._view, self._names)

    def _lit(self, moves: list[str]) -> Control:
        ordered = sorted(moves, key=self.free_moves.__contains__)
        return Control(tuple(map(self._choice, ordered)), state=" lit")

    def _with_shortcuts(self, control: Control, moves: list[str]) -> Control:
        choices = sorted(
            [*map(self._choice, moves), *control.choices], key=lambda it: "aside" in it
        )
        if "aside" in choices[0]:
            return replace(control, choices=tuple(choices))
        # Spending X-tokens, and whatever cannot be undone, takes a second look.
        asks = "+" in choices[0]["first"] or ("final" in choices[0] and moves != ["end-turn"])
        return Control(tuple(choices), state=" ready", extra=" data-ask" * asks)

    def _choice(self, move: str) -> Json:
        choice: Json = {"move": move, "label": str(self.label(move))}
        shortcut, notes = self.shortcuts.get(move), []
        if move in self.free_moves or (shortcut and verb_of(move) in _SECOND_THOUGHTS):
            choice["aside"] = True
        if verb_of(move) == "support":
            _, number, level = move.split()
            notes.append(level_text(self._words, int(number), int(level)))
        if shortcut:
            choice["first"] = shortcut.first
        if shortcut and verb_of(shortcut.first) == "action":
            notes.append(self._starts(shortcut.first))
        if notes:
            choice["note"] = " ".join(notes)
        if shortcut.final if shortcut else self._sight.is_final(move):
            choice["final"] = True
        return self._with_hint(choice)

    def _starts(self, move: str) -> str:
        name, _, spent = move.partition("+")
        does = self._outlook(name, self._view["seat"], int(spent or 0))
        values = {"action": wording.name(self._words, name, "action"), "strength": does["strength"]}
        return self._words("table.actions.starts", count=int(spent or 0), **values)

    def _outlook(self, name: str, owner: int, x_tokens: int) -> Json:
        outlooks = self._view["borrowed_outlook"] or self._view["players"][owner]["outlook"]
        does: Json = outlooks[name][x_tokens]
        return does

    def _with_hint(self, choice: Json) -> Json:
        return {**choice, "hinted": True} if choice["move"] in self._hinted else choice

    def _way_to_use(self, move: str, name: str, owner: int) -> Json:
        words = self._words
        if verb_of(move) == "x-token":
            label, note = words("table.actions.x_token"), words("table.actions.x_token_note")
            aside = {} if self._asking.kind == "repeat-action" else {"aside": True}
            return {"move": move, "label": label, "note": note, "badge": "✕", **aside}
        x_tokens = int(move.partition("+")[2] or 0)
        lender = self._view["players"][owner]
        does = self._outlook(name, owner, x_tokens)
        choice = {
            "move": move,
            "badge": str(does["strength"]),
            "label": outlook(words, does, name in lender["upgraded"]),
            "note": words("table.actions.spend", strength=does["strength"], count=x_tokens),
        }
        return {**choice, "final": True} if self._sight.is_final(move) else choice

    @cached_property
    def _unlocked(self) -> dict[str, str]:
        return unlocked_by(self._sight, self.free_moves)

    def _possible_after(self, move: str) -> str:
        return self._words("table.possible_after", move=str(self.label(self._unlocked[move])))

    def _reason(self, move: str) -> str:
        if move in self._unlocked:
            return self._possible_after(move)
        refusal = self._refusal(move)
        return self._worded(refusal) if refusal else ""

    def _refusal(self, move: str) -> Json | None:
        game = self._sight.game
        refusal = game.why_not(move, self._sight.seat) if game else None
        return None if refusal is None or refusal.reason in _EMPTY_REASONS else refusal.describe()

    def _worded(self, refusal: Json) -> str:
        return str(wording.refusal(self._words, refusal, self._view["low_appeal"]))
