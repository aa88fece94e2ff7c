"""These checks read a game's journal, and name whatever in it breaks the rules."""

from collections import defaultdict
from collections.abc import Iterator

from kitgen.game.rules.movement import (
    MOVEMENT,
    SQUARE,
    inches_by_phase,
    squares_by_phase,
)
from kitgen.playtester.geometry import distance
from kitgen.playtester.journal import Journal, Move
from kitgen.playtester.people import Person

_SLACK = 0.06
"""A lane on the outside of a curve is a little longer than the middle one."""


def broken_rules(journal: Journal) -> list[str]:
    """List every breach of the rules that hold in all games. It should be empty."""
    return [*_bad_moves(journal), *_bad_attacks(journal), *_second_shots(journal)]


def _bad_moves(journal: Journal) -> Iterator[str]:
    moved = set()
    for move in journal.moves:
        when = f"in turn {move.turn}, phase {move.phase}"
        if (move.thing, move.turn, move.phase) in moved:
            yield f"{move.thing} moved twice {when}"
        moved.add((move.thing, move.turn, move.phase))
        if move.through_wall:
            yield f"{move.thing} entered a wall {when}"
        if _went_too_far(move):
            yield f"{move.thing} moved too far for {move.speed:g} mph {when}"


def _went_too_far(move: Move) -> bool:
    if isinstance(move.thing, Person):
        (x1, y1), (x2, y2) = move.path[0]
        squares = max(abs(x2 - x1), abs(y2 - y1)) / SQUARE
        return squares > squares_by_phase(move.speed)[move.phase - 1] + 1e-6
    inches = sum(distance(*start, *end) for start, end in move.path)
    allowed = inches_by_phase(move.speed)[move.phase - 1] * (1 + _SLACK)
    swing = max(move.thing.reach, 0.6)
    if move.speed <= MOVEMENT.slow.pivot_speed:
        swing *= 2  # A pivot may swing a counter right round its corner.
    return inches > allowed + swing * move.turnings


def _bad_attacks(journal: Journal) -> Iterator[str]:
    for attack in journal.attacks:
        when = f"in turn {attack.turn}, phase {attack.phase}"
        if attack.through_wall:
            yield f"{attack.shooter} fired through a wall {when}"
        if attack.shooter_was_out:
            yield f"{attack.shooter} fired while out of the fight {when}"
        if attack.gun.shots < 0:
            yield f"{attack.shooter} fired more shots than the {attack.gun} holds"


def _second_shots(journal: Journal) -> Iterator[str]:
    """Find each person or weapon that fired in two phases, or for two people."""
    phases = defaultdict(set)
    users = defaultdict(set)
    for attack in journal.attacks:
        phases[attack.shooter, attack.turn].add(attack.phase)
        users[attack.gun, attack.turn].add((attack.shooter, attack.phase))
    for (shooter, turn), fired_in in phases.items():
        if len(fired_in) > 1:
            yield f"{shooter} fired twice in turn {turn}"
    for (gun, turn), fired_by in users.items():
        if len(fired_by) > 1:
            yield f"the {gun} fired twice in turn {turn}"
