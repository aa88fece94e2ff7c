"""All that an event has recorded, as ledger.json holds it."""

from operator import attrgetter
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from kitgen.event.deal.terms import KNOCKOUT, RESERVE, Terms, knockout_stages
from kitgen.reading import UserFile

Winner = Literal["1", "2", "draw", "none"]
"""A seat, a draw, or nobody because both forfeited."""


def badge_number(badge: str) -> int:
    """Give the id that a badge can serve as, or 0."""
    if badge.isascii() and badge.isdecimal() and len(badge) < 10:
        return int(badge)
    return 0


class Participant(Struct, forbid_unknown_fields=True):
    """Somebody who signed up, whether or not they are playing."""

    id: Annotated[int, Meta(ge=1)]
    name: str
    badge: str = ""
    dropped: bool = False
    """They are seated no more. So is anyone who is left out or disqualified."""
    left_out: str = ""
    """Why they were not entered, until they are restored."""
    penalty: int = 0
    disqualified: bool = False
    checked_in: bool = False
    cars: dict[str, UserFile] = {}
    """Their own designs, by the name of the scenario that each is for."""

    @property
    def aside(self) -> str:
        """The badge, to follow the name, unless it is the id."""
        if self.badge.lstrip("0") in ("", str(self.id)):
            return ""
        return f", badge {self.badge}"

    @property
    def label(self) -> str:
        """What tells two players of one name apart."""
        return f"#{self.id}{self.aside}"

    def __str__(self) -> str:
        return f"{self.name} ({self.label})"


class TableGame(Struct, frozen=True, forbid_unknown_fields=True):
    """Two players at one table, and their result once it is in."""

    table: int
    seats: tuple[int, int]
    winner: Winner | None = None
    margin: Annotated[float, Meta(ge=0)] | None = None
    forfeit: bool = False
    """The loser did not play."""

    @property
    def was_played(self) -> bool:
        return bool(self.winner) and not self.forfeit

    @property
    def winner_id(self) -> int | None:
        if self.winner == "1":
            return self.seats[0]
        if self.winner == "2":
            return self.seats[1]
        return None

    def opponent_of(self, player: int) -> int:
        first, second = self.seats
        return second if player == first else first

    @property
    def seats_as_text(self) -> tuple[str, ...]:
        return tuple(map(str, self.seats))

    @property
    def margin_as_text(self) -> str:
        if self.forfeit:
            return "forfeit"
        return "" if self.margin is None else f"{self.margin:.12g}"


class Round(Struct, frozen=True, forbid_unknown_fields=True):
    """The games of one round, or of one stage of the knockout."""

    games: list[TableGame]
    bye: int | None = None
    on_reserve: bool = False
    qualified: tuple[int, ...] = ()
    """In the knockout, who had earned a seat when it was paired or last confirmed."""
    tie_dice: str = ""
    """The name of the dice that break ties in the standings after this round."""
    blank_margins_tie: bool = False
    """A result without a margin ties with any margin, as it did before format 3."""

    @property
    def finished(self) -> bool:
        return all(map(attrgetter("winner"), self.games))

    @property
    def games_by_player(self) -> dict[int, TableGame]:
        return {player: game for game in self.games for player in game.seats}

    @property
    def players(self) -> set[int]:
        """Everyone who has a seat or the bye."""
        players = {player for game in self.games for player in game.seats}
        if self.bye:
            players.add(self.bye)
        return players


class Scoring(Struct, frozen=True, forbid_unknown_fields=True):
    """How a scenario's games are decided. `Scenario` explains each field."""

    margin: str
    at_turn_cap: str
    draws: bool
    largest_margins: tuple[int | None, ...]


class OrderChoices(Struct, frozen=True, forbid_unknown_fields=True):
    """What was chosen for the last print order, which the next one keeps."""

    printing: dict[str, tuple[bool | int | str, bool | int | str]] = {}
    """For each print option: what event.toml said then, and what was chosen instead."""
    boxes_owned: dict[str, int] = {}
    extra_kits: tuple[str, ...] = ()
    """The reserve and the stages of the knockout that are printed too."""


class LogEntry(Struct, frozen=True, forbid_unknown_fields=True, array_like=True):
    time: str
    """The local date and time, or "" for an entry from before format 3."""
    text: str


class Ledger(Struct, forbid_unknown_fields=True):
    players: list[Participant]
    rounds: list[Round] = []
    knockout: dict[str, Round] = {}
    """The stages that have been paired, by name and in order of play."""
    ranking: Literal["points", "score"] = "points"
    """It follows event.toml until the first pairing, which fixes it."""
    default_rules: dict[str, bool | int] = {}
    """The rules options that hold where event.toml is silent, whatever the release."""
    scoring: dict[str, Scoring] = {}
    """By scenario. It is kept from the commitment on, whatever the release."""
    commitment: str = ""
    committed: Terms | None = None
    beacon_value: str = ""
    earlier_beacon_values: list[str] = []
    rounds_before_beacon: int = 0
    """Those paired before a value was entered. Their lists name no kit."""
    order: OrderChoices = field(default_factory=OrderChoices)
    tables_printed: int = 0
    ended: bool = False
    """The deal has been revealed, so nothing more can be paired."""
    log: list[LogEntry] = []
    undoable: int = 0
    """How many of the log's last entries an undo would take back."""
    format: Literal[3] = 3

    def __post_init__(self) -> None:
        ids = {player.id for player in self.players}
        if len(ids) < len(self.players):
            raise ValueError("two players have one id")
        if bool(self.commitment) != bool(self.committed):
            raise ValueError("half of its commitment is missing")
        planned = knockout_stages(KNOCKOUT.get(self.first_knockout, 0))
        if list(self.knockout) != planned[: len(self.knockout)]:
            raise ValueError("its knockout is out of order")
        for name, played in self.stages.items():
            _check_round(name, played, ids)

    @property
    def first_knockout(self) -> str:
        """The name of the stage that the knockout began with, or ""."""
        return next((name for name in KNOCKOUT if name in self.knockout), "")

    @property
    def stages(self) -> dict[str, Round]:
        """All that has been paired, by name: "round 1" and so on, then the knockout."""
        numbered = enumerate(self.rounds, 1)
        return {f"round {n}": played for n, played in numbered} | self.knockout

    @property
    def latest(self) -> str:
        """The name of the stage that was paired last, or ""."""
        return next(reversed(self.stages), "")

    @property
    def unfinished(self) -> str:
        """The name of the stage that is being played, or ""."""
        for name, played in self.stages.items():
            if not played.finished:
                return name
        return ""

    @property
    def kits_played(self) -> dict[str, str]:
        """The name of each stage's kit, by the name of the stage."""
        return {
            name: RESERVE if played.on_reserve else name
            for name, played in self.stages.items()
        }

    @property
    def active(self) -> list[Participant]:
        return [player for player in self.players if not player.dropped]

    @property
    def by_points(self) -> bool:
        return self.ranking == "points"

    def put(self, name: str, played: Round) -> None:
        """Replace a stage, or add the next one."""
        if name in KNOCKOUT:
            self.knockout[name] = played
        else:
            number = round_number(name)
            self.rounds[number - 1 : number] = [played]


def round_number(name: str) -> int:
    """Give the 2 of "round 2"."""
    return int(name.split()[1])


def _check_round(name: str, played: Round, ids: set[int]) -> None:
    tables = [game.table for game in played.games]
    players = played.players
    if len(players) < 2 * len(tables) + (played.bye is not None):
        raise ValueError(f"{name} seats a player twice")
    if not tables or tables != list(range(1, len(tables) + 1)):
        raise ValueError(f"{name} lacks a table")
    if name in KNOCKOUT and 2 * len(tables) != KNOCKOUT[name]:
        raise ValueError(f"the {name} has the wrong number of tables")
    if not players.union(played.qualified) <= ids:
        raise ValueError(f"{name} seats somebody who is not a player")
