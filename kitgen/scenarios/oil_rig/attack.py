"""Rolls Kim's side: his fleet, the people whom his money equips, and his dolphins."""

from collections.abc import Sequence
from itertools import cycle

from msgspec import Struct
from msgspec.structs import replace

from kitgen.dice import Dice
from kitgen.edition import Edition
from kitgen.game.gear import gear
from kitgen.scenarios.oil_rig.fleets import Buyer, buy_fleet, fleet_cost
from kitgen.scenarios.oil_rig.forces import Dolphin, Recruit, Vessel
from kitgen.scenarios.oil_rig.outfitting import Recruiter
from kitgen.scenarios.oil_rig.playbook import (
    Muster,
    Plan,
    Playbook,
    boat_roles,
    playbook,
)
from kitgen.scenarios.oil_rig.rig import Rig
from kitgen.scenarios.oil_rig.terms import RigTerms

_SQUAD_ROLES = 3
"""A plan's squads have this many roles, which further boats repeat."""


class _Berth(Struct, frozen=True):
    """A job to fill, and the boat in which it is done."""

    job: str
    boat: str


def attack_buyer(terms: RigTerms, edition: Edition) -> Buyer:
    """Describe Kim at the boatyard, with money set aside for his fewest boarders."""
    book = playbook(edition)
    for_boarders = book.fewest_boarders * (terms.attacker_price + book.boarder_gear)
    return Buyer(
        side="attacker",
        letter="K",
        terms=terms.attack,
        money=terms.attack.budget - for_boarders,
        per_hand=terms.attacker_price + book.sailor_gear,
    )


def attacker_numbers(terms: RigTerms) -> list[str]:
    """List Kim's counters, which start at the next ten after the defenders'."""
    first = terms.crew // 10 * 10 + 11
    return [str(first + index) for index in range(terms.attacker_counters)]


def roll_fleet(
    dice: Dice,
    stock: Sequence[Vessel],
    plan: Plan,
    terms: RigTerms,
    rig: Rig,
    edition: Edition,
) -> tuple[Vessel, ...]:
    """Buy the plan's boats, and give each an edge to start from and a way aboard."""
    buyer = replace(attack_buyer(terms, edition), wants=plan.wants, avoids=plan.avoids)
    count = plan.boats or (dice / "count").pick(terms.attack.boats)
    fleet = buy_fleet(dice, stock, count, buyer)
    if not fleet or sum(boat.hands for boat in fleet) > terms.attacker_counters:
        fleet = buy_fleet(dice, stock, terms.attack.boats[0], buyer)
    edges = (dice / "edges").pick(plan.edges)
    ways_up = rig.ramps if plan.by_ramp else rig.ladders
    goals = {}
    for edge in edges:
        goals[edge] = cycle([way.name for way in ways_up if way.facing == edge])
    return tuple(
        replace(boat, start=edge, goal=next(goals[edge]))
        for boat, edge in zip(fleet, cycle(edges))
    )


def _passenger_seats(fleet: Sequence[Vessel]) -> list[str]:
    """List the spare seats by boat, always taking from the boat with the most left."""
    seats = []
    for boat in fleet:
        spare = boat.hull.seats - boat.hands
        seats += [(left, boat.number) for left in range(1, spare + 1)]
    seats.sort(key=lambda seat: -seat[0])
    return [number for _, number in seats]


def _hire_all(
    dice: Dice,
    berths: Sequence[_Berth],
    money: int,
    numbers: list[str],
    recruiter: Recruiter,
) -> list[Recruit]:
    """Share the money out by each role's need. One man's change goes to the next."""
    needs = [recruiter.playbook.role(berth.job).outfit_cost for berth in berths]
    people = []
    for index, berth in enumerate(berths):
        number = numbers.pop()
        share = money * needs[index] // sum(needs[index:])
        person = recruiter.hire(
            dice / number, number, berth.job, share, inside=berth.boat
        )
        people.append(person)
        money -= person.cost
    return people


def _mixed_boarders(
    dice: Dice, seats: Sequence[str], money: int, plan: Plan, book: Playbook, wage: int
) -> list[_Berth]:
    """Fill as many seats as the money allows, with a role drawn for each."""
    count = max(book.fewest_boarders, money // (wage + book.boarder_gear))
    jobs = (plan.boarders or book.boarders).roles(dice, len(seats[:count]))
    return [_Berth(job, boat) for job, boat in zip(jobs, seats, strict=False)]


def _squads(
    dice: Dice,
    seats: Sequence[str],
    money: int,
    roles: Muster,
    book: Playbook,
    wage: int,
) -> list[_Berth]:
    """Fill as many seats as the money allows, with one role for each boat.

    Those in one boat then have the same weapon and skill, and can fire as a volley.
    """
    boats = list(dict.fromkeys(seats))
    jobs = dict(zip(boats, cycle(roles.roles(dice, _SQUAD_ROLES)), strict=False))
    berths: list[_Berth] = []
    for boat in seats:
        money -= wage + book.role(jobs[boat]).outfit_cost
        if money < 0 and len(berths) >= book.fewest_boarders:
            break
        berths.append(_Berth(jobs[boat], boat))
    return berths


def roll_attackers(
    dice: Dice,
    fleet: Sequence[Vessel],
    plan: Plan,
    recruiter: Recruiter,
    terms: RigTerms,
) -> tuple[Recruit, ...]:
    """Hire the boats' hands, and as many boarders as the money and the seats allow."""
    book = recruiter.playbook
    sailors = []
    for boat in fleet:
        sailors += [_Berth(job, boat.number) for job in boat_roles(boat.gunners)]
    money = terms.attack.budget - fleet_cost(fleet)
    money -= len(sailors) * terms.attacker_price
    for_sailors = sum(
        max(book.sailor_gear, book.role(berth.job).outfit_cost) for berth in sailors
    )

    seats = _passenger_seats(fleet)[: terms.attacker_counters - len(sailors)]
    spare = money - for_sailors
    wage = terms.attacker_price
    if plan.squads:
        boarders = _squads(dice / "roles", seats, spare, plan.squads, book, wage)
    else:
        boarders = _mixed_boarders(dice / "roles", seats, spare, plan, book, wage)
    money -= len(boarders) * terms.attacker_price
    for_sailors = min(for_sailors, money - len(boarders) * book.boarder_gear)

    # Shuffled, so that a counter's number tells nothing of its role or of the total.
    numbers = (dice / "numbers").shuffled(attacker_numbers(terms))
    people = _hire_all(dice, boarders, money - for_sailors, numbers, recruiter)
    money -= sum(person.cost for person in people)
    people += _hire_all(dice, sailors, money, numbers, recruiter)
    return tuple(sorted(people, key=lambda person: person.number))


def roll_dolphins(
    dice: Dice, fleet: Sequence[Vessel], terms: RigTerms, edition: Edition
) -> tuple[Dolphin, ...]:
    """Name the dolphins, and start each beside one of the first boats."""
    names = dice.sample(playbook(edition).dolphin_names, terms.dolphins.count)
    limpet = gear(terms.dolphins.limpet, edition)
    escorts = zip(names, fleet, strict=False)
    return tuple(
        Dolphin(f"F{index}", name, limpet, boat.number)
        for index, (name, boat) in enumerate(escorts, 1)
    )
