"""All that an event has recorded, as ledger.json holds it. A key that is not declared here is damage."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

from kitgen.errors import InputError, quoted
from kitgen.event.deal.terms import FINAL, RESERVE, Terms
from kitgen.scenarios.declaration import Scenario

Winner = Literal["1", "2", "draw", "none"]
"""A seat, a draw, or nobody because both forfeited."""


def badge_number(badge: str) -> int:
    """The id that a badge can serve as, or 0."""
    return (
        int(badge) if badge.isascii() and badge.isdecimal() and len(badge) < 10 else 0
    )


class Player(Struct, forbid_unknown_fields=True):
    id: Annotated[int, Meta(ge=1)]
    name: str
    badge: str = ""
    dropped: bool = False
    left_out: str = ""
    """Why the sign-up sheet did not enter them, until they are restored."""
    penalty: int = 0

    @property
    def aside(self) -> str:
        """The badge, if that is not the id, to follow the name."""
        return (
            f", badge {self.badge}"
            if self.badge.lstrip("0") not in ("", str(self.id))
            else ""
        )

    @property
    def label(self) -> str:
        """What tells two players of one name apart."""
        return f"#{self.id}{self.aside}"

    def __str__(self) -> str:
        return f"{self.name} ({self.label})"


def unaccented(name: str) -> str:
    """In lower case and without accents, for matching and sorting names."""
    letters = unicodedata.normalize(
        "NFKD", name.casefold().translate(str.maketrans("łøđ", "lod", "'’"))
    )
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def players_called(typed: str, players: Sequence[Player]) -> list[Player]:
    """Those with this id, or else this name, or else these words in their name, accents and order aside."""
    if number := re.fullmatch(r"#? ?([0-9]{1,10})", typed.strip()):
        return [player for player in players if player.id == int(number[1])]
    words = set(re.findall(r"\w+", unaccented(typed)))
    named = [
        (player, set(re.findall(r"\w+", unaccented(player.name)))) for player in players
    ]
    return (
        [player for player in players if player.name == typed]
        or [player for player, own in named if own == words]
        or [player for player, own in named if words and words <= own]
    )


class Game(Struct, frozen=True, forbid_unknown_fields=True):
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
    def seats_as_text(self) -> tuple[str, ...]:
        return tuple(map(str, self.seats))

    @property
    def margin_as_text(self) -> str:
        return (
            "forfeit"
            if self.forfeit
            else ""
            if self.margin is None
            else f"{self.margin:.12g}"
        )


class Round(Struct, frozen=True, forbid_unknown_fields=True):
    games: list[Game]
    bye: int | None = None
    on_reserve: bool = False

    @property
    def finished(self) -> bool:
        return all(game.winner for game in self.games)

    @property
    def games_by_player(self) -> dict[int, Game]:
        return {player: game for game in self.games for player in game.seats}

    @property
    def players(self) -> set[int]:
        return {*self.games_by_player, *([self.bye] if self.bye else [])}


def in_a_sentence(stage_name: str) -> str:
    return "the final" if stage_name == FINAL else stage_name


class Stage(Struct, frozen=True):
    """A round or the final, with its players and the rules that it is played by. It is not stored."""

    name: str
    played: Round
    kit_name: str
    scenario: Scenario
    turn_cap: int
    margin_rule: str
    players: Mapping[int, Player]

    @property
    def flag(self) -> str:
        """How a command is given this stage."""
        return f"--round {self.name.split()[-1]}"

    def file(self, ending: str = ".csv") -> str:
        return f"results/{self.name.replace(' ', '-')}{ending}"

    def seated(self, game: Game) -> list[Player]:
        return [self.players[each] for each in game.seats]


class Ledger(Struct, forbid_unknown_fields=True):
    players: list[Player]
    rounds: list[Round] = []
    final: Round | None = None
    commitment: str = ""
    committed: Terms | None = None
    beacon_value: str = ""
    earlier_beacon_values: list[str] = []
    rounds_before_beacon: int = 0
    """Those paired before a value was entered. Their lists name no kit, so it can still be corrected."""
    tables_printed: int = 0
    log: list[str] = []
    """What the organizer has done, in words."""
    begun_by: Literal[1, 2] = 1
    """The release whose defaults the event keeps: its ranking, editions, rules and margins."""
    format: Literal[1, 2] = 2

    def __post_init__(self) -> None:
        ids = {player.id for player in self.players}
        if len(ids) < len(self.players):
            raise ValueError("two players have one id")
        if bool(self.commitment) != bool(self.committed):
            raise ValueError("half of its commitment is missing")
        for name, played in self.stages.items():
            tables = [game.table for game in played.games]
            if len(played.players) < 2 * len(tables) + (played.bye is not None):
                raise ValueError(f"{name} seats a player twice")
            if (
                not tables
                or tables != list(range(1, len(tables) + 1))
                or not played.players <= ids
            ):
                raise ValueError(
                    f"{name} lacks a table, or seats somebody who is not a player"
                )

    @property
    def stages(self) -> dict[str, Round]:
        """All that has been paired, by name: "round 1" and so on, then "final"."""
        rounds = {
            f"round {number}": played for number, played in enumerate(self.rounds, 1)
        }
        return rounds | {FINAL: self.final} if self.final else rounds

    @property
    def latest(self) -> str:
        """The name of the stage that was paired last, or ""."""
        return next(reversed(self.stages), "")

    @property
    def unfinished(self) -> str:
        """The name of the stage that is being played, or ""."""
        return next(
            (name for name, played in self.stages.items() if not played.finished), ""
        )

    @property
    def kits_played(self) -> dict[str, str]:
        return {
            name: RESERVE if played.on_reserve else name
            for name, played in self.stages.items()
        }

    def put(self, name: str, played: Round) -> None:
        """Replace a stage, or add the next one."""
        if name == FINAL:
            self.final = played
        else:
            number = int(name.split()[1])
            self.rounds[number - 1 : number] = [played]

    @property
    def active(self) -> list[Player]:
        return [player for player in self.players if not player.dropped]

    def player(self, typed: str) -> Player:
        """The one player with this id or name."""
        found = players_called(typed, self.players)
        if len(found) > 1:
            raise InputError(
                f"{quoted(typed)} could be {' or '.join(map(str, found[:5]))}. Give the id."
            )
        if not found:
            wanted = f"id {typed}" if typed.isdecimal() else f"name {quoted(typed)}"
            raise InputError(
                f"No player has the {wanted}. `kitgen event players` lists them."
            )
        return found[0]
