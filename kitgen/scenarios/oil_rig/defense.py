"""Rolls Rovelli's side: his boats, his crew at their posts, the garrison and divers."""

from collections.abc import Sequence
from string import ascii_lowercase

from msgspec import Struct
from msgspec.structs import replace

from kitgen.dice import Dice
from kitgen.edition import Edition
from kitgen.game.gear import gear
from kitgen.scenarios.oil_rig.fleets import Buyer, buy_fleet
from kitgen.scenarios.oil_rig.forces import Recruit, Vessel
from kitgen.scenarios.oil_rig.outfitting import Recruiter
from kitgen.scenarios.oil_rig.playbook import Doctrine, Playbook, boat_roles, playbook
from kitgen.scenarios.oil_rig.rig import Rig, StartingPost
from kitgen.scenarios.oil_rig.terms import Garrison, RigTerms


class _Assignment(Struct, frozen=True):
    """A job to fill, at a post on the rig or in a boat."""

    job: str
    post: StartingPost | None = None
    boat: str = ""


def defense_buyer(terms: RigTerms, rig: Rig) -> Buyer:
    """Describe Rovelli at the boatyard. His boats must float in the ramps."""
    return Buyer("defender", "R", terms.defense, terms.defense.budget, ramps=rig)


def roll_boats(
    dice: Dice,
    stock: Sequence[Vessel],
    doctrine: Doctrine,
    terms: RigTerms,
    rig: Rig,
    edition: Edition,
) -> tuple[Vessel, ...]:
    """Buy the doctrine's boats, and put one in each ramp."""
    least = terms.defense.budget * playbook(edition).least_spent_percent // 100
    buyer = replace(defense_buyer(terms, rig), wants=doctrine.wants)
    fleet = buy_fleet(dice, stock, terms.defense.boats[0], buyer, least)
    ramps = (dice / "ramps").shuffled(rig.ramps)
    return tuple(
        replace(boat, start=ramp.name) for boat, ramp in zip(fleet, ramps, strict=True)
    )


def _posts_in_turn(dice: Dice, rig: Rig, kind: str) -> list[StartingPost]:
    """List the rig's posts of one kind, going round from a rolled start."""
    posts = [post for post in rig.posts if post.kind == kind]
    first = (dice / kind).below(len(posts))
    return posts[first:] + posts[:first]


def _assign_posts(
    dice: Dice, jobs: Sequence[str], rig: Rig, book: Playbook
) -> list[_Assignment]:
    """Give each job in turn the next free post of the kind that suits it best."""
    free: dict[str, list[StartingPost]] = {}
    assignments = []
    for job in jobs:
        for kind in book.role(job).posts:
            if kind not in free:
                free[kind] = _posts_in_turn(dice, rig, kind)
            if free[kind]:
                assignments.append(_Assignment(job, free[kind].pop(0)))
                break
    return assignments


def roll_crew(
    dice: Dice,
    boats: Sequence[Vessel],
    doctrine: Doctrine,
    recruiter: Recruiter,
    terms: RigTerms,
    rig: Rig,
) -> list[Recruit]:
    """Hire the boats' hands, and fill the rest of the crew by the doctrine."""
    afloat = []
    for boat in boats:
        for job in boat_roles(boat.gunners):
            afloat.append(_Assignment(job, boat=boat.number))
    jobs = doctrine.deck.roles(dice / "roles", terms.crew - len(afloat))
    on_deck = _assign_posts(dice / "posts", jobs, rig, recruiter.playbook)
    # Shuffled, so that a counter's number tells nothing of its role.
    assignments = (dice / "numbers").shuffled([*on_deck, *afloat])
    return [
        recruiter.hire(
            dice / number, str(number), one.job, terms.crew_money, one.post, one.boat
        )
        for number, one in enumerate(assignments, 1)
    ]


def suggest_stand_in(dice: Dice, crew: Sequence[Recruit], book: Playbook) -> Recruit:
    """Pick a crewman under cover for Rovelli, who is worth too much to risk."""
    candidates = []
    for person in crew:
        sheltered = person.post and person.post.kind in book.rovelli_posts
        if sheltered and book.role(person.role).suits_rovelli:
            candidates.append(person)
    return dice.pick(candidates)


def as_rovelli(person: Recruit, terms: RigTerms) -> Recruit:
    """Put Rovelli in a crewman's place, with that man's counter, post and gear."""
    rovelli = terms.rovelli
    return replace(
        person,
        name=rovelli.name,
        skills=dict(rovelli.skills),
        disposition=rovelli.disposition,
        rovelli=True,
    )


def _soldier(
    dice: Dice,
    number: str,
    job: str,
    inside: str,
    issue: Garrison,
    recruiter: Recruiter,
) -> Recruit:
    """Make a man of the garrison, whose skills and gear the scenario lays down."""
    name, disposition = recruiter.character(dice / number, issue.dispositions)
    carried = tuple(gear(item, recruiter.edition) for item in issue.gear)
    skills = dict(issue.skills)
    return Recruit(number, name, job, skills, carried, disposition, inside=inside)


def roll_bunker_men(
    dice: Dice, recruiter: Recruiter, terms: RigTerms, rig: Rig
) -> tuple[Recruit, ...]:
    men = []
    for bunker in rig.bunkers:
        for letter in ascii_lowercase[: terms.bunker.men]:
            number = bunker.name + letter
            job = "Bunker guard"
            man = _soldier(dice, number, job, bunker.name, terms.bunker, recruiter)
            men.append(man)
    return tuple(men)


def roll_cupola_gunners(
    dice: Dice, recruiter: Recruiter, terms: RigTerms, rig: Rig
) -> tuple[Recruit, ...]:
    names = [cupola.name for cupola in rig.cupolas]
    return tuple(
        _soldier(dice, name, "Cupola gunner", name, terms.cupola, recruiter)
        for name in names
    )


def diver_numbers(terms: RigTerms) -> list[str]:
    return [f"D{number}" for number in range(1, terms.diver_counters + 1)]


def roll_diver_posts(dice: Dice, terms: RigTerms, rig: Rig) -> dict[str, StartingPost]:
    """Choose where each diver counter starts, whether or not a diver is under it."""
    posts = _posts_in_turn(dice, rig, "water")
    return dict(zip(diver_numbers(terms), posts, strict=False))


def roll_divers(
    dice: Dice, posts: dict[str, StartingPost], recruiter: Recruiter, terms: RigTerms
) -> tuple[Recruit, ...]:
    """Hire 1d divers, under counters that are picked at random."""
    count = (dice / "count").d6()
    numbers = sorted((dice / "numbers").sample(posts, count))
    jobs = recruiter.playbook.divers.roles(dice / "roles", count)
    return tuple(
        recruiter.hire(dice / number, number, job, terms.diver_money, posts[number])
        for number, job in zip(numbers, jobs, strict=True)
    )
