"""Draws the table as HTML and SVG, for the live game and for any page that shows one."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any, Final

from markupsafe import Markup

from arknova.engine.editions import edition_of
from arknova.engine.model import names
from arknova.engine.model.names import Json
from arknova.engine.rules import tracks
from arknova.tables import LoggedTurn, Sight
from arknova.web.cards import face
from arknova.web.rendering import COMMON
from arknova.web.table import facts, prompt, score_sheet, universities
from arknova.web.table import tracks as table_tracks
from arknova.web.table.decisions import WORKER_VERBS
from arknova.web.table.extras import Extras
from arknova.web.table.holdings import holdings
from arknova.web.table.housing import housing_changes
from arknova.web.table.log import read_log
from arknova.web.table.outlook import outlook
from arknova.web.table.planning import Wishes
from arknova.web.table.projects import project_tile
from arknova.web.table.scene import Scene, face_rules
from arknova.web.table.sorting import sort_keys
from arknova.wording import Words


def free_workers(player: Json) -> int:
    return int(player["workers"] - sum(player["workers_out"].values()))


TEMPLATES: Final = COMMON.extended(
    APPEAL_INCOME=tracks.INCOME,
    CONTINENTS=names.CONTINENTS,
    FOLDER_SPACES=table_tracks.FOLDER_SPACES,
    ON_THE_SIDE=("harbor", "strengthen", "kept-sponsor", "sell", "exchange", "discard-to-play"),
    MILESTONES=table_tracks.MILESTONES,
    along=table_tracks.along,
    break_pay=table_tracks.break_pay,
    before_scoring=score_sheet.before_scoring,
    beyond_track=score_sheet.beyond_track,
    other_conservation=score_sheet.other_conservation,
    holdings=holdings,
    ACTIONS=names.ACTIONS,
    WORKER_VERBS=WORKER_VERBS,
    facts=facts,
    free_workers=free_workers,
    milestone_rewards=table_tracks.milestone_rewards,
    option_sign=prompt.option_sign,
    outlook=outlook,
    project_tile=project_tile,
    question=prompt.question,
    remarks=prompt.remarks,
    scored_by=score_sheet.scored_by,
    solo_round_length=table_tracks.solo_round_length,
    still_free=universities.still_free,
    universities_behind=universities.universities_behind,
    university_moves=universities.university_moves,
    sort_keys=sort_keys,
    target_number=tracks.target_number,
)


@dataclass(frozen=True, slots=True)
class Drawing:
    """`html` is the element `#table`; `table/room.html` makes a page of the whole."""

    html: Markup
    table_id: str
    title: str
    icon: str
    tab: str
    home: int
    head: Markup


def words_at(sight: Sight, language: str) -> Words:
    return Words(language).for_edition(edition_of(sight.view or {}))


def draw_table(
    sight: Sight,
    language: str,
    turns: Sequence[LoggedTurn] = (),
    *,
    live: bool = False,
    extras: Extras | None = None,
    curtain: int | None = None,
    held: Collection[str] = (),
    wishes: Wishes | None = None,
    earlier: Callable[[int | None], Sequence[LoggedTurn]] | None = None,
    history: Sequence[LoggedTurn] | None = None,
    rival: int | None = None,
) -> Drawing:
    """Draw what `sight` sees, with `turns` as its log. Only a `live` table can be played on.

    Parts whose marks are `held` are left out, for a page that shows them already. Where
    `turns` are only the last two, `earlier` reads the last so many, or with None all. A replay
    gives all turns up to its moment as `history`. With `rival`, no other rival's zoo is drawn.
    """
    words = words_at(sight, language)
    scene = Scene(
        sight,
        words,
        read_log(words, sight, turns, earlier),
        live=live,
        extras=extras or Extras(),
        curtain=curtain,
        held=held,
        wishes=wishes or Wishes(),
        housing=housing_changes(sight.table.id, history or turns, earlier),
        rival=rival,
    )
    # Called as a macro, the template does not repeat its imports for every drawing.
    macros: Any = TEMPLATES.environment(language).get_template("table/table.html").module
    html = macros.table(scene)
    tab = "zoo" if scene.tab in ("", "same") else scene.tab
    return Drawing(
        html, sight.table.id, scene.title, scene.icon, tab, scene.home, scene.extras.head
    )


def draw_discard_pile(view: Json, words: Words) -> Markup:
    seen = [number for number in reversed(view["discard_seen"]) if number]
    faces = [(number, face(number, words, "compact", **face_rules(view))) for number in seen]
    unseen = view["discard_size"] - len(seen)
    return TEMPLATES.render("table/discard_pile.html", words.language, faces=faces, unseen=unseen)
