"""A club as its members see it."""

from dataclasses import dataclass, field

from arknova.tables import Listed, Table


@dataclass(frozen=True, slots=True)
class Member:
    """Someone who has left stays, not `active`, because past games name them."""

    id: int
    name: str
    founder: bool
    active: bool


@dataclass(frozen=True, slots=True)
class Club:
    """A club for one of its members, who is `me`. `seasons` has the start of each."""

    id: str
    name: str
    invitation: str = field(repr=False)
    seasons: tuple[float, ...]
    everyone: dict[int, Member]
    me: Member

    @property
    def members(self) -> list[Member]:
        return [member for member in self.everyone.values() if member.active]

    @property
    def season(self) -> int:
        return len(self.seasons)


@dataclass(frozen=True, slots=True)
class Placing:
    """One seat of a finished game. `rank` is 1 for the best; equal seats share one."""

    member: int | None
    name: str | None
    bot: str | None
    score: int
    rank: int
    resigned: bool
    rated: bool


@dataclass(frozen=True, slots=True)
class ClubGame:
    """A finished game. It outlasts its table, whose id is then None."""

    table_id: str | None
    season: int
    finished: float
    placings: tuple[Placing, ...]

    @property
    def rated_ranks(self) -> dict[int, int]:
        """The rank of each member who is rated in this game, or nothing if fewer than two are."""
        rated = [(each.member, each.rank) for each in self.placings if each.member and each.rated]
        ranks = dict(rated)
        return ranks if len(ranks) == len(rated) > 1 else {}


@dataclass(frozen=True, slots=True)
class ClubTable:
    """A table that is waiting or running, and the members who have not sat down at it."""

    table: Table
    club: Club
    maker: str
    seated: dict[int, int]
    """The member at each seat that has one."""
    invited: tuple[Member, ...]
    declined: tuple[Member, ...]

    @property
    def mine(self) -> tuple[int, ...]:
        return tuple(seat for seat, member in self.seated.items() if member == self.club.me.id)

    @property
    def listed(self) -> Listed:
        return Listed(self.table, self.mine)

    @property
    def not_asked(self) -> list[Member]:
        asked = {*self.seated.values(), *(member.id for member in self.invited)}
        return [member for member in self.club.members if member.id not in asked]
