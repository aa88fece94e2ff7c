"""Checks that each scenario's playtest can be believed.

`terms` are those of `play_game`: `cars`, `tactics` and `options`.
"""

from itertools import cycle, islice

from msgspec.structs import asdict, replace

from kitgen.playtester.invariants import broken_rules
from kitgen.playtester.journal import Journal
from kitgen.playtester.report import margin_of
from kitgen.playtesting import play_game


def journal_of(kit, number=0, **terms):
    journal = Journal()
    play_game(kit, number, journal=journal, **terms)
    return journal


def assert_rules_hold(kits, games, **terms):
    """No game breaks an invariant, and keeping a journal changes none."""
    for number, kit in enumerate(islice(cycle(kits), games)):
        journal = Journal()
        outcome = play_game(kit, number, journal=journal, **terms)
        assert broken_rules(journal) == [], f"game {number} of {kit.code}"
        assert play_game(kit, number, **terms) == outcome


def assert_secret_is_kept(kit, other_rolls, reveals, number=0, **terms):
    """A game runs the same with a secret changed, up to the line that reveals it.

    `other_rolls` is the kit's model with the secret changed, and `reveals` tells
    whether a line of the log discloses it. The number of lines compared is returned.
    """
    lines = journal_of(kit, number, **terms).lines
    others = journal_of(replace(kit, rolled=other_rolls), number, **terms).lines
    for count, (line, other) in enumerate(zip(lines, others, strict=False)):
        if reveals(line) or reveals(other):
            return count
        assert line == other
    assert len(lines) == len(others)
    return len(lines)


def score(kits, games, seat=0, **terms):
    """Give a seat's share of games of the kits in turn, with a draw as half."""
    points = 0
    for number, kit in enumerate(islice(cycle(kits), games)):
        winner = play_game(kit, number, **terms).winner
        points += 0.5 if winner is None else winner == seat
    return points / games


def margin(games):
    """Give the margin of error of an even share of this many games."""
    return margin_of(games // 2, games)


def assert_twin_wins_half(kits, games, car, **terms):
    share = score(kits, games, cars=(car, car), **terms)
    assert abs(share - 0.5) <= 1.3 * margin(games)


def assert_no_worse(better_score, worse_score, games):
    """The score that should be better is not lower by more than chance explains."""
    assert better_score >= worse_score - margin(games)


def with_more_armor(car, times=2):
    points = {side: points * times for side, points in asdict(car.armor).items()}
    return replace(car, armor=replace(car.armor, **points))


def with_shots(car, shots):
    """Load each of a car's weapons that needs ammunition with this many shots."""
    mounts = [
        replace(mount, loaded=shots) if mount.shots else mount for mount in car.mounts
    ]
    return replace(car, mounts=tuple(mounts))
