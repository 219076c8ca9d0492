"""What the API takes and answers, as OpenAPI describes it."""

from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from arknova.tables import Options, SeatPlan
from arknova.tables.errors import Reason
from arknova.tables.model import STAND_IN, Minutes, Pace, Status


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class NewSeat(Body):
    """A person whose token goes to the maker, a bot, or a seat for a guest."""

    name: str | None = None
    bot: str | None = Field(None, examples=["expert"])
    open: bool = False

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if (self.name is not None) + (self.bot is not None) + self.open != 1:
            raise Reason("seat_kind")
        return self


class GameOptions(Body):
    maps: list[str] | str | None = Field(
        None, description='A map for each seat as listed, "deal" or "draft". Map A by default.'
    )
    rules: Literal["published", "kurzregel"] = "published"
    peaceful: bool = False
    start_appeal: int = Field(20, description="The solo difficulty.")
    turn_limit: int = 100
    marine_worlds: bool = Field(False, description="Play with the expansion.")
    map_sets: list[str] = Field(["base"], description="The sets that maps are dealt from.")

    def options(self) -> Options:
        values = self.model_dump(exclude={"seats", "seed", "position", "fresh_shuffle", "deal"})
        values |= {key: tuple(each) for key, each in values.items() if isinstance(each, list)}
        return Options(**values)


class NewTable(GameOptions):
    seats: list[NewSeat]
    challenge: bool = Field(False, description="The solo challenge of three games.")
    shuffle_seats: bool = Field(True, description="Draw the playing order by lot.")
    hints: bool = Field(False, description="Allow hints although several people play.")
    guided: bool = False
    pace: Pace = Field("instant", description="Whether bots pause between their moves.")
    minutes_to_decide: Minutes = Field(
        None, description="After these, the others may hand a seat to a bot. Null is a live game."
    )
    announce: bool = Field(False, description="Tell the server's --notify URLs who has to decide.")
    seed: int | None = Field(None, description="Marks the game as assisted.")
    position: dict[str, Any] | None = Field(None, description="Start here; marks it as assisted.")
    fresh_shuffle: bool = Field(False, description="Shuffle the decks of `position` anew.")
    deal: str | None = Field(None, description="Play this deal, with one named seat.")

    def plans(self) -> list[SeatPlan]:
        return [SeatPlan(seat.name, seat.bot) for seat in self.seats]


class Join(Body):
    invitation: str
    name: str


class AtVersion(Body):
    version: int


class Play(AtVersion):
    move: str | list[str] | None = Field(None, description="A move, or a list played all or none.")
    moves: list[str] | None = Field(None, description="Another spelling for a list in `move`.")

    @model_validator(mode="after")
    def _one_spelling(self) -> Self:
        if (self.move is None) == (self.moves is None):
            raise Reason("move_or_moves")
        return self

    def listed(self) -> list[str]:
        return [self.move] if isinstance(self.move, str) else self.move or self.moves or []


class HandOver(Body):
    seat: int | None = Field(None, description="Your own by default, or one of `idle`.")
    bot: str = STAND_IN


class Claim(BaseModel):
    token: str | None = None
    seat: int | None = Field(None, description="The place in playing order.")


class Created(BaseModel):
    id: str
    invitation: str
    invitation_url: str
    seats: list[Claim] = Field(description="In the order of the request.")


class Reference(BaseModel):
    id: str


class Player(BaseModel):
    name: str | None
    bot: str | None
    open: bool
    stand_in: str | None = Field(description="The bot that plays for this person now.")
    resigned: bool
    invited: bool = Field(description="This person has yet to accept the rematch.")
    assisted: bool = Field(description="This person had help.")


class Ending(BaseModel):
    scores: list[int]
    winners: list[int]
    by_resignation: bool


class State(BaseModel):
    version: int
    seat: int | None
    status: Status
    over: bool
    view: dict[str, Any] | None = Field(description="Null until no seat is open.")
    moves: list[str]
    can_undo: bool
    can_take_back: bool
    idle: list[int] = Field(description="Seats that you may hand to a bot.")
    deadline: float | None = Field(description="When `minutes_to_decide` run out, in Unix seconds.")
    seats: list[Player] = Field(description="In playing order.")
    assisted: bool
    result: Ending | None
    successor: str | None = Field(description="The rematch or the challenge's next game.")


class TurnLog(BaseModel):
    number: int
    seat: int | None
    moves: int
    events: list[dict[str, Any]]


class Moment(BaseModel):
    turn: int
    step: int
    steps: int
    exact: bool = Field(description="False if today's rules cannot repeat the turn.")
    view: dict[str, Any] | None
    events: list[dict[str, Any]]


class Refused(BaseModel):
    detail: str = Field(description="The cause, in the language of Accept-Language.")
    key: str = Field("", description="The cause, for programs.")
    values: dict[str, str | int] = {}
