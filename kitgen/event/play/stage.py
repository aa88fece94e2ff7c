"""A round or a stage of the knockout, with all that is needed to print and score it."""

import re
from collections.abc import Mapping

from msgspec import Struct

from kitgen.errors import OptionError, quoted
from kitgen.event.deal.terms import KNOCKOUT
from kitgen.event.play.ledger import Participant, Round, Scoring, TableGame
from kitgen.scenarios.declaration import Scenario


def stage_name(typed: str) -> str:
    """Turn what follows --round into a name such as "round 2" or "semifinal"."""
    plain = re.sub(r"[ -]|s$", "", typed.strip().lower()).removeprefix("round")
    if plain in KNOCKOUT:
        return plain
    if re.fullmatch("[0-9]{1,9}", plain):
        return f"round {int(plain)}"
    wanted = "a round's number, quarterfinal, semifinal or final"
    raise OptionError(f"--round must be {wanted}, not {quoted(typed)}.", "round")


def in_a_sentence(name: str) -> str:
    """Give a stage's name with the article that it needs, as in "the final"."""
    return f"the {name}" if name in KNOCKOUT else name


def round_flag(name: str) -> str:
    """Spell a stage as a command takes it."""
    return f"--round {name.split()[-1]}"


def scoring_of(scenario: Scenario) -> Scoring:
    return Scoring(
        scenario.margin, scenario.at_turn_cap, scenario.draws, scenario.largest_margins
    )


def outcome(game: TableGame, players: Mapping[int, Participant]) -> str:
    """Say how a game ended, as in "Ann (#1) beat Bo (#2) by 4"."""
    first, second = (players[each] for each in game.seats)
    if game.winner is None:
        return f"{first} plays {second}"
    if game.winner == "draw":
        return f"{first} and {second} drew"
    if game.winner_id is None:
        return f"{first} and {second} both forfeited"
    loser = players[game.opponent_of(game.winner_id)]
    margin = f" by {game.margin_as_text}" if game.margin_as_text else ""
    return f"{players[game.winner_id]} beat {loser}{margin}"


class Stage(Struct, frozen=True):
    """One stage's games, players and rules. It is put together anew, never stored."""

    name: str
    played: Round
    kit_name: str
    scenario: Scenario
    turn_cap: int
    scoring: Scoring
    players: Mapping[int, Participant]

    @property
    def is_knockout(self) -> bool:
        return self.name in KNOCKOUT

    @property
    def seating(self) -> tuple[object, ...]:
        """Who sits where and on which kit, without the results."""
        played = self.played
        return [game.seats for game in played.games], played.bye, played.on_reserve

    @property
    def stem(self) -> str:
        """How the names of the stage's files begin."""
        return self.name.replace(" ", "-")

    def file(self, ending: str = ".csv") -> str:
        """Name one of the stage's files: by default, its result sheet."""
        return f"results/{self.stem}{ending}"

    def seated(self, game: TableGame) -> list[Participant]:
        return [self.players[each] for each in game.seats]

    def largest_margin(self, seat: int) -> int:
        """Give the most that a winner can have in a seat, counted from 0."""
        return self.scoring.largest_margins[seat] or self.turn_cap
