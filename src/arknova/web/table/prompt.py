"""The prompt's sentence and the remarks under it."""

from math import ceil
from typing import Final

from markupsafe import Markup

from arknova import wording
from arknova.drawing import art
from arknova.drawing.emblems import bonus_name, emblem
from arknova.drawing.tiles import shape
from arknova.engine.rules.tracks import SOLO_TURNS
from arknova.web.cards import rich
from arknova.web.table.log import marker
from arknova.web.table.scene import Scene

_SIGNS: Final = {
    "draw": "card",
    "refill": "card",
    "give-card": "card",
    "flock": "herbivore",
    "hire": "worker",
    "extra-workers": "worker",
    "take-card": "card",
    "no-task": "determination",
    "hunt": "hunter",
    "search": "search-deck",
    "dive": "scuba-dive",
    "small": "small-animal",
    "large": "large-animal",
}


def question(scene: Scene) -> Markup | str:
    if scene.extras.question is not None:
        return scene.extras.question
    if scene.result:
        return _verdict(scene)
    if scene.curtain is not None:
        return scene.words("table.curtain.title", name=scene.names[scene.curtain])
    if scene.planning:
        return scene.words("table.plan.question")
    if scene.pick and scene.pick.others:
        return scene.words("table.pick.opening", count=scene.pick.most)
    # While a bot stands in, the seat's owner reads about it as the others do.
    asked = scene.view if scene.moves else {**scene.view, "seat": None}
    return rich(wording.prompt(scene.words, asked, scene.names))


def _verdict(scene: Scene) -> str:
    assert scene.result is not None
    words, winners = scene.words, scene.result.winners
    if len(scene.names) == 1:
        if scene.result.by_resignation:
            return words("table.end.given_up")
        key = "table.end.solo_won" if winners else "table.end.solo_lost"
        return words(key, score=scene.result.scores[0])
    if winners == (scene.seat,) and len(scene.sight.mine) == 1:
        return words("table.end.you_win")
    return words("table.end.wins", count=len(winners), names=[scene.names[at] for at in winners])


def remarks(scene: Scene) -> list[Markup | str]:
    """The line under the prompt's sentence."""
    words, view, entries = scene.words, scene.view, scene.log.entries
    if scene.result:
        return []
    if scene.planning:
        return [rich(wording.prompt(words, {**view, "seat": None}, scene.names))]
    remarks: list[Markup | str] = []
    if view["last_turns"] is not None:
        urgent = Markup('<span class="badge urgent">{}</span>')
        remarks.append(urgent.format(words("table.last_turns", count=view["last_turns"])))
    if view["solo"] and view["turn"] and scene.live:
        short = max(0, -scene.player["score"])
        key = "table.solo_turn" if short else "table.solo_turn_met"
        remarks.append(words(key, turn=view["turn"], turns=SOLO_TURNS, count=short))
    if scene.live and not scene.sight.mine and scene.curtain is None:
        remarks.append(words("table.watching"))
    if scene.seconds_left is not None:
        remarks.append(_time_left(scene, scene.seconds_left))
    if scene.live and scene.sight.can_undo and not scene.moves:
        remarks.append(words("table.may_change"))
    if view["venom_due"] and scene.asking.kind in ("choose-action", "end-turn"):
        remarks.append(words("table.venom_due", count=view["venom_due"]))
    waiting = view["pending"] + view["after_finishing"]
    own_effects = view["in_break"] or view["to_move"] == scene.seat
    if waiting and own_effects and scene.moves and not scene.effects:
        effects = [rich(wording.effect(words, entry["effect"])) for entry in waiting]
        remarks.append(words.html("table.still_to_come", effects=effects))
    if scene.site:
        hint = Markup('<span class="mouse-only">{}</span><span class="touch-only">{}</span>')
        remarks.append(hint.format(words("table.build.by_mouse"), words("table.build.by_touch")))
    elif scene.pick and not scene.staged and not scene.draft:
        hint = Markup('<span class="touch-only">{}</span>')
        remarks.append(hint.format(words("table.pick.by_touch")))
    elif scene.asking.kind == "choose-action":
        fresh = [entry for entry in entries if entry.key in scene.log.fresh]
        remarks += [line for entry in fresh for line in entry.news][:2]
    elif scene.live and not scene.moves and entries and entries[0].last_line:
        remarks.append(entries[0].last_line)
    return remarks


def _time_left(scene: Scene, seconds: int) -> str:
    if not seconds:
        return scene.words("table.clock.over")
    minutes = ceil(seconds / 60)
    if minutes < 2 * 60:
        return scene.words("table.clock.minutes", count=minutes)
    if minutes < 2 * 24 * 60:
        return scene.words("table.clock.hours", count=minutes // 60)
    return scene.words("table.clock.days", count=minutes // (24 * 60))


def option_sign(scene: Scene, move: str) -> Markup:
    """The picture on the button of a move that belongs to no thing on the table, if it has one."""
    verb, _, subject = move.partition(" ")
    decision = scene.decision
    if verb == "target":
        return marker(int(subject))
    if verb == "choose":
        effect = decision["effects"][scene.moves_with(verb).index(move)]
        return Markup() if effect["kind"] == "gain" else emblem(bonus_name(effect))
    if verb == "put-back":
        return shape(decision["buildings"][decision["at"].index(subject)], scene.edition)
    sign = _SIGNS.get(verb) or subject or verb
    return (
        emblem(sign)
        if verb == "tile" or (sign in art.ICONS and verb not in ("money", "appeal"))
        else Markup()
    )
