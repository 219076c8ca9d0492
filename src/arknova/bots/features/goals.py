"""Network inputs for what the cards in hand would do for projects, sponsors and each other."""

from __future__ import annotations

from typing import Final, final

from arknova.bots.evaluation.prospects import Prospect, Prospects, has_supported, times_among
from arknova.bots.evaluation.valuation import Valuation
from arknova.bots.evaluation.worth import card_worth
from arknova.bots.features.contents import Contents
from arknova.bots.features.writer import FEW, FeatureWriter, Steps
from arknova.engine.model.cards import Animal, FinalScoringCard, Project, Sponsor
from arknova.engine.model.counts import Count
from arknova.engine.model.names import CONTINENTS, ICONS
from arknova.engine.model.player import Player
from arknova.engine.model.state import ProjectInPlay, State
from arknova.engine.rules.actions.projects import EDGE_SPACES, reached
from arknova.engine.rules.conditions import HasIcons
from arknova.engine.rules.effects.counts import Animals, Different, Icons, SponsorsPlayed

ICON_COUNT: Final = len(ICONS)
ZERO_BY_ICON: Final = [0] * ICON_COUNT
CONTINENT_COUNT: Final = len(CONTINENTS)
LEVELS: Final = Steps(1, 2, 3, 4)


@final
class Coming:
    """What the animals and sponsors in hand would add that lack at most one condition."""

    def __init__(self, prospects: Prospects) -> None:
        self.icons: Final = ZERO_BY_ICON.copy()
        self.sizes: Final = [0, 0, 0]
        self.sponsors = 0
        for prospect in prospects.animals:
            card = prospect.card
            if prospect.missing <= 1 and isinstance(card, Animal):
                self.sizes[card.size_class] = self.sizes[card.size_class] + 1
                self._add(card.all_icons)
        for prospect in prospects.sponsors:
            card = prospect.card
            if prospect.missing <= 1 and isinstance(card, Sponsor):
                self.sponsors += 1
                self._add(card.all_icons)

    def _add(self, icons: tuple[int, ...]) -> None:
        for icon in icons:
            # Compiled, `+=` on a list's item is slower.
            self.icons[icon] = self.icons[icon] + 1

    def adds_to(self, count: Count, player: Player) -> int:
        if isinstance(count, Icons):
            return self.icons[count.icon]
        if isinstance(count, Animals):
            return self.sizes[count.size]
        if isinstance(count, Different):
            new = 0
            for icon in count.icons:
                if self.icons[icon] and not player.icons[icon]:
                    new += 1
            return new
        return self.sponsors if isinstance(count, SponsorsPlayed) else 0


def _conservation(card: Project, in_play: ProjectInPlay | None, count: int) -> int:
    """That of the best open level which `count` reaches."""
    for index, level in enumerate(card.levels):
        if count >= level.need and (in_play is None or in_play.is_open(index)):
            return level.conservation
    return 0


@final
class ProjectSums:
    """Conservation from the counting projects that are open to a player, as the count grows."""

    def __init__(self, state: State, player: Player, coming: Coming | None) -> None:
        self.now = 0
        self.with_hand = 0
        self.one_more = 0
        self.two_more = 0
        self.utmost = 0
        self.within_reach = 0
        self.by_waiting = 0
        self.by_partner_zoo = 0
        self.contested = 0
        if len(player.map_bonuses) < EDGE_SPACES:
            for project in state.base_projects:
                self.add(state, player, coming, project.card, project)
            for project in state.projects:
                self.add(state, player, coming, project.card, project)

    def add(
        self,
        state: State,
        player: Player,
        coming: Coming | None,
        card: Project,
        in_play: ProjectInPlay | None,
    ) -> None:
        counted = card.count
        if counted is None or (in_play is not None and has_supported(player, in_play)):
            return
        count = reached(state, player, card, in_play is not None and card.base)
        later = count if coming is None else count + coming.adds_to(counted, player)
        now = _conservation(card, in_play, count)
        with_hand = now if later == count else _conservation(card, in_play, later)
        one_more = _conservation(card, in_play, later + 1)
        self.now += now
        self.with_hand += with_hand
        self.one_more += one_more
        self.two_more += _conservation(card, in_play, later + 2)
        self.utmost += _conservation(card, in_play, 99)
        self.within_reach += 1 if with_hand else 0
        if now:
            self.by_waiting += with_hand - now
        if coming is None:
            return
        icon = counted.icon if isinstance(counted, Icons) else ICON_COUNT
        if icon < CONTINENT_COUNT and not times_among(icon, player.partner_zoos):
            self.by_partner_zoo = max(self.by_partner_zoo, one_more - with_hand)
        if with_hand and in_play is not None:
            for rival in state.players:
                racing = rival is not player and not has_supported(rival, in_play)
                if racing and _conservation(card, in_play, counted.of(state, rival)) == with_hand:
                    self.contested += with_hand

    def write(self, row: FeatureWriter, whose: str) -> None:
        row.group(whose, "projects")
        row.put("now", self.now)
        row.put("one_more", self.one_more)
        row.put("two_more", self.two_more)
        row.put("utmost", self.utmost)
        row.steps("within_reach", self.within_reach, FEW)


def write_goals(
    row: FeatureWriter, contents: Contents, state: State, player: Player, value: Valuation
) -> None:
    prospects = value.prospects
    coming = Coming(prospects)
    sums = ProjectSums(state, player, coming)
    releases, breedings = 0, 0
    for prospect in prospects.projects:
        card = prospect.card
        assert isinstance(card, Project)
        if card.count is not None:
            if not prospect.in_play and prospect.points:
                sums.add(state, player, coming, card, None)
        elif prospect.missing and prospect.points:
            if card.releases >= 0:
                releases += min(1, coming.icons[card.releases])
            else:
                breedings += min(1, player.icons[card.breeds] + coming.icons[card.breeds])
    sums.write(row, "own")
    row.put("with_hand", sums.with_hand)
    row.put("by_waiting", sums.by_waiting)
    row.put("by_partner_zoo", sums.by_partner_zoo)
    row.put("contested", sums.contested)
    row.put("releases_coming", releases)
    row.put("breedings_near", breedings)
    _final_cards(row, contents, player, value, coming)
    _triggers(row, player, prospects, coming)


def _final_cards(
    row: FeatureWriter, contents: Contents, player: Player, value: Valuation, coming: Coming
) -> None:
    best, with_hand, one_more = 0, 0, 0
    row.group("own", "final_cards")
    for index, count in enumerate(value.final_counts):
        card = player.final_cards[index]
        assert isinstance(card, FinalScoringCard)
        later = count + coming.adds_to(card.count, player)
        best = max(best, card.conservation_for(count))
        with_hand = max(with_hand, card.conservation_for(later))
        one_more = max(one_more, card.conservation_for(later + 1))
        row.mark(contents.final_card_index[card.number], min(8, 8 * count // card.needs[-1]))
    row.contents("progress", contents.final_cards)
    row.steps("level", best, LEVELS)
    row.put("with_hand", with_hand)
    row.put("one_more", one_more)


def _triggered(sponsor: Sponsor, coming: Coming) -> float:
    total = 0.0
    for trigger in card_worth(sponsor).triggers:
        total += trigger.worth * coming.icons[trigger.icon]
    return total


def _unlocked(player: Player, ranked: list[Prospect], coming: Coming) -> float:
    """The points of cards that lack only icons which other cards in hand have."""
    total = 0.0
    for prospect in ranked:
        card, missing = prospect.card, prospect.missing
        if missing and isinstance(card, (Animal, Sponsor)):
            for condition in card.conditions:
                if isinstance(condition, HasIcons):
                    icon = condition.icon
                    own = times_among(icon, card.all_icons) if prospect.missing == 1 else 0
                    lacking = max(0, condition.number - player.icons[icon])
                    missing -= min(lacking, coming.icons[icon] - own)
            if missing <= 0:
                total += prospect.points
    return total


def _triggers(row: FeatureWriter, player: Player, prospects: Prospects, coming: Coming) -> None:
    played, in_hand = 0.0, 0.0
    for sponsor in player.sponsors:
        played += _triggered(sponsor, coming)
    for prospect in prospects.sponsors:
        if prospect.missing <= 1 and isinstance(prospect.card, Sponsor):
            in_hand += _triggered(prospect.card, coming)
    row.group("hand")
    row.points("triggers", played)
    row.points("triggers_in_hand", in_hand)
    row.points("animals_unlocked", 0.5 * _unlocked(player, prospects.animals, coming))
    row.points("sponsors_unlocked", 0.5 * _unlocked(player, prospects.sponsors, coming))
