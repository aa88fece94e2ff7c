"""Rolls Kim's side: a fleet, a plan for it, as many people as the rest of the money equips, and dolphins."""

from collections.abc import Sequence
from itertools import cycle

from msgspec.structs import replace

from kitgen.dice import Dice
from kitgen.edition import Edition
from kitgen.game.gear import gear
from kitgen.scenarios.oil_rig.fleets import Buyer, buy_fleet, fleet_cost
from kitgen.scenarios.oil_rig.forces import Dolphin, Person, Vessel
from kitgen.scenarios.oil_rig.outfitting import Recruiter
from kitgen.scenarios.oil_rig.playbook import Plan, boat_roles, playbook
from kitgen.scenarios.oil_rig.rig import Rig
from kitgen.scenarios.oil_rig.terms import Terms


def attack_buyer(terms: Terms, edition: Edition) -> Buyer:
    book = playbook(edition)
    for_boarders = book.fewest_boarders * (terms.attacker_price + book.boarder_gear)
    per_hand = terms.attacker_price + book.sailor_gear
    return Buyer(
        "attacker", "K", terms.attack, terms.attack.budget - for_boarders, per_hand
    )


def attacker_numbers(terms: Terms) -> list[str]:
    """They start at the next ten after the defenders'."""
    first = terms.crew // 10 * 10 + 11
    return [str(first + index) for index in range(terms.attacker_counters)]


def roll_fleet(
    dice: Dice,
    stock: Sequence[Vessel],
    plan: Plan,
    terms: Terms,
    rig: Rig,
    edition: Edition,
) -> tuple[Vessel, ...]:
    buyer = replace(attack_buyer(terms, edition), wants=plan.wants, avoids=plan.avoids)
    fleet = buy_fleet(dice, stock, (dice / "count").pick(terms.attack.boats), buyer)
    if not fleet or sum(boat.hands for boat in fleet) > terms.attacker_counters:
        fleet = buy_fleet(dice, stock, terms.attack.boats[0], buyer)
    edges = (dice / "edges").pick(plan.edges)
    ways_up = rig.ramps if plan.by_ramp else rig.ladders
    goals = {
        edge: cycle([one.name for one in ways_up if one.facing == edge])
        for edge in edges
    }
    return tuple(
        replace(boat, start=edge, goal=next(goals[edge]))
        for boat, edge in zip(fleet, cycle(edges))
    )


def _passenger_seats(fleet: Sequence[Vessel]) -> list[str]:
    """Each boat's spare seats, in the order of filling: always in the boat that has the most left."""
    seats = [
        (left, boat.number)
        for boat in fleet
        for left in range(1, boat.hull.seats - boat.hands + 1)
    ]
    return [number for _, number in sorted(seats, key=lambda seat: -seat[0])]


def roll_attackers(
    dice: Dice, fleet: Sequence[Vessel], plan: Plan, recruiter: Recruiter, terms: Terms
) -> tuple[Person, ...]:
    book = recruiter.playbook
    sailors = [(job, boat.number) for boat in fleet for job in boat_roles(boat.gunners)]
    money = (
        terms.attack.budget - fleet_cost(fleet) - len(sailors) * terms.attacker_price
    )
    kept = sum(max(book.sailor_gear, book.role(job).outfit_cost) for job, _ in sailors)
    affordable = max(
        book.fewest_boarders,
        (money - kept) // (terms.attacker_price + book.boarder_gear),
    )
    seats = _passenger_seats(fleet)[
        : min(affordable, terms.attacker_counters - len(sailors))
    ]
    jobs = (plan.boarders or book.boarders).roles(dice / "roles", len(seats))
    money -= len(seats) * terms.attacker_price
    kept = min(kept, money - len(seats) * book.boarder_gear)
    # Shuffled, so that a counter's number tells nothing of its role or of how many there are.
    numbers = (dice / "numbers").shuffled(attacker_numbers(terms))
    people: list[Person] = []
    # Boarders shop first. Each takes his share of what is left, so one's change goes to the next.
    for group, reserve in ((list(zip(jobs, seats, strict=True)), kept), (sailors, 0)):
        needs = [book.role(job).outfit_cost for job, _ in group]
        for index, (job, boat) in enumerate(group):
            number, share = (
                numbers.pop(),
                (money - reserve) * needs[index] // sum(needs[index:]),
            )
            people.append(recruiter.hire(dice / number, number, job, share, None, boat))
            money -= people[-1].cost
    return tuple(sorted(people, key=lambda person: person.number))


def roll_dolphins(
    dice: Dice, fleet: Sequence[Vessel], terms: Terms, edition: Edition
) -> tuple[Dolphin, ...]:
    names = dice.sample(playbook(edition).dolphin_names, terms.dolphins.count)
    limpet, escorts = (
        gear(terms.dolphins.limpet, edition),
        zip(names, fleet, strict=False),
    )
    return tuple(
        Dolphin(f"F{at}", name, limpet, boat.number)
        for at, (name, boat) in enumerate(escorts, 1)
    )
