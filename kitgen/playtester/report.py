"""A report counts the outcomes of many games, and says how sure its figures are."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import sqrt
from statistics import median, stdev

import msgspec
from msgspec import Struct

from kitgen.playtester.match import Outcome

CAVEAT = "These are simulated games between simple tactics. No people have played them."
ALWAYS_LEFT_OUT = (
    "swerves, controlled skids, T-stops and bootleggers, which no tactic tries",
    "stray shots, area sweeps, aimed weapons on automatic, and concussion from rams",
    "breaches in walls, bouncing grenades, and oil or spikes underfoot",
    "a passenger taking the wheel, and anyone leaving a car on foot",
)
_DEVIATIONS = 1.96
"""A margin of this many standard errors holds the true rate 19 times in 20."""
_PADDING = _DEVIATIONS * _DEVIATIONS


class Results(Struct):
    """These are the results of one car, or of one car against another."""

    games: int = 0
    wins: int = 0
    draws: int = 0

    @property
    def losses(self) -> int:
        return self.games - self.wins - self.draws

    def count(self, seat: int, winner: int | None) -> None:
        self.games += 1
        self.wins += winner == seat
        self.draws += winner is None


class BroughtCar(Struct, frozen=True):
    """This is how a player's own car did."""

    name: str
    seat: str
    results: Results
    against: dict[str, Results]
    """By the name of the other seat's car, if that seat drives one."""
    downfalls: dict[str, int]
    """What stopped it, and how often, with the commonest first."""


class Report(Struct, frozen=True):
    """These are the results of a playtest. `str(report)` gives them in words."""

    scenario: str
    seats: tuple[str, ...]
    kits: int
    games: int
    wins: list[int]
    """In seat order."""
    draws: int
    margins: list[float]
    """Each seat's true share of wins is within this of its share, 19 times in 20."""
    median_turns: float
    cars: dict[str, Results]
    endings: dict[str, int]
    brought: list[BroughtCar]
    chores: dict[str, float]
    """The counter moves, and the rolls of each kind, in an average game."""
    left_out: list[str]
    options: dict[str, str]
    caveat: str = CAVEAT

    def to_json(self) -> bytes:
        return msgspec.json.encode(self) + b"\n"

    def __str__(self) -> str:
        from kitgen.playtester.report_text import report_text

        return report_text(self)


def likeliest_share(wins: int, games: int) -> float:
    """Give the middle of a share's range of error, by Agresti and Coull's method.

    It adds about two wins and two losses, so that even a clean sweep has a range.
    """
    return (wins + _PADDING / 2) / (games + _PADDING)


def margin_of(wins: int, games: int) -> float:
    """Give the margin of error of a share of wins."""
    share = likeliest_share(wins, games)
    return _DEVIATIONS * sqrt(share * (1 - share) / (games + _PADDING))


class Tally:
    """This adds up outcomes as they come. `brought` tells which seats bring a car."""

    def __init__(self, seats: Sequence[str], brought: Sequence[bool] = ()) -> None:
        self.seats = tuple(seats)
        self.brought = [seat for seat, brings in enumerate(brought) if brings]
        self.winners: defaultdict[int, Counter[int | None]] = defaultdict(Counter)
        """For each kit, this counts the wins of each seat."""
        self.turns: list[int] = []
        self.endings: Counter[str] = Counter()
        self.chores: Counter[str] = Counter()
        self.left_out: dict[str, None] = dict.fromkeys(ALWAYS_LEFT_OUT)
        self.dealt: defaultdict[str, Results] = defaultdict(Results)
        self.own_names: dict[int, str] = {}
        self.own: defaultdict[int, Results] = defaultdict(Results)
        self.against: defaultdict[tuple[int, str], Results] = defaultdict(Results)
        self.downfalls: defaultdict[int, Counter[str]] = defaultdict(Counter)

    def add(self, outcome: Outcome, kit_number: int = 0) -> None:
        self.winners[kit_number][outcome.winner] += 1
        self.turns.append(outcome.turns)
        self.endings[outcome.ending] += 1
        self.chores.update(outcome.chores)
        self.left_out.update(dict.fromkeys(outcome.left_out))
        for seat, name in enumerate(outcome.cars):
            if seat in self.brought:
                self._add_own(outcome, seat)
            elif name:
                self.dealt[name].count(seat, outcome.winner)

    def _add_own(self, outcome: Outcome, seat: int) -> None:
        self.own_names[seat] = outcome.cars[seat]
        self.own[seat].count(seat, outcome.winner)
        for other, name in enumerate(outcome.cars):
            if other != seat and name:
                self.against[seat, name].count(seat, outcome.winner)
        if outcome.winner != seat and outcome.downfalls[seat]:
            self.downfalls[seat][outcome.downfalls[seat]] += 1

    def report(self, scenario: str, options: dict[str, str]) -> Report:
        games = len(self.turns)
        winners: Counter[int | None] = Counter()
        for kit in self.winners.values():
            winners.update(kit)
        seats = range(len(self.seats))
        return Report(
            scenario=scenario,
            seats=self.seats,
            kits=len(self.winners),
            games=games,
            wins=[winners[seat] for seat in seats],
            draws=winners[None],
            margins=[round(self._margin(seat, winners[seat]), 4) for seat in seats],
            median_turns=median(self.turns),
            cars=self._cars(),
            endings=dict(self.endings.most_common()),
            brought=[self._brought_car(seat) for seat in self.brought],
            chores={
                kind: round(total / games, 1)
                for kind, total in self.chores.most_common()
            },
            left_out=list(self.left_out),
            options=options,
        )

    def _margin(self, seat: int, wins: int) -> float:
        """Give a seat's margin, which is wider if the kits differ greatly."""
        margin = margin_of(wins, len(self.turns))
        shares = [kit[seat] / kit.total() for kit in self.winners.values()]
        if len(shares) < 2:
            return margin
        return max(margin, _DEVIATIONS * stdev(shares) / sqrt(len(shares)))

    def _cars(self) -> dict[str, Results]:
        cars = dict(sorted(self.dealt.items()))
        for seat in self.brought:
            name = self.own_names[seat]
            if name in cars:
                name += f" (brought by {self.seats[seat]})"
            cars[name] = self.own[seat]
        return cars

    def _brought_car(self, seat: int) -> BroughtCar:
        against = {
            name: results
            for (owner, name), results in sorted(self.against.items())
            if owner == seat
        }
        return BroughtCar(
            self.own_names[seat],
            self.seats[seat],
            self.own[seat],
            against,
            dict(self.downfalls[seat].most_common()),
        )
