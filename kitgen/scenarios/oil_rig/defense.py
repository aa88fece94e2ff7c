"""Rolls Rovelli's side: boats in their ramps, the crew at their posts, the garrison and the divers."""

from collections.abc import Sequence
from itertools import product
from string import ascii_lowercase

from msgspec.structs import replace

from kitgen.dice import Dice
from kitgen.edition import Edition
from kitgen.game.gear import gear
from kitgen.scenarios.oil_rig.fleets import Buyer, buy_fleet
from kitgen.scenarios.oil_rig.forces import Person, Vessel
from kitgen.scenarios.oil_rig.outfitting import Recruiter
from kitgen.scenarios.oil_rig.playbook import Doctrine, Playbook, boat_roles, playbook
from kitgen.scenarios.oil_rig.rig import Post, Rig
from kitgen.scenarios.oil_rig.terms import Garrison, Terms


def defense_buyer(terms: Terms, rig: Rig) -> Buyer:
    return Buyer("defender", "R", terms.defense, terms.defense.budget, ramps=rig)


def roll_boats(
    dice: Dice,
    stock: Sequence[Vessel],
    doctrine: Doctrine,
    terms: Terms,
    rig: Rig,
    edition: Edition,
) -> tuple[Vessel, ...]:
    least = terms.defense.budget * playbook(edition).least_spent_percent // 100
    buyer = replace(defense_buyer(terms, rig), wants=doctrine.wants)
    fleet = buy_fleet(dice, stock, terms.defense.boats[0], buyer, least)
    ramps = (dice / "ramps").shuffled(rig.ramps)
    return tuple(
        replace(boat, start=ramp.name) for boat, ramp in zip(fleet, ramps, strict=True)
    )


def _free_posts(dice: Dice, rig: Rig, kind: str) -> list[Post]:
    posts = [post for post in rig.posts if post.kind == kind]
    first = (dice / kind).below(len(posts))
    return posts[first:] + posts[:first]


def _posted(
    dice: Dice, jobs: Sequence[str], rig: Rig, book: Playbook
) -> list[tuple[str, Post | None, str]]:
    suited = {job: book.role(job).posts for job in jobs}
    kinds = dict.fromkeys(kind for posts in suited.values() for kind in posts)
    free = {kind: _free_posts(dice, rig, kind) for kind in kinds}
    return [
        (job, next(free[kind] for kind in suited[job] if free[kind]).pop(0), "")
        for job in jobs
    ]


def roll_crew(
    dice: Dice,
    boats: Sequence[Vessel],
    doctrine: Doctrine,
    recruiter: Recruiter,
    terms: Terms,
    rig: Rig,
) -> list[Person]:
    afloat = [
        (job, None, boat.number) for boat in boats for job in boat_roles(boat.gunners)
    ]
    jobs = doctrine.deck.roles(dice / "roles", terms.crew - len(afloat))
    on_deck = _posted(dice / "posts", jobs, rig, recruiter.playbook)
    # Shuffled, so that a counter's number tells nothing of its role.
    berths = (dice / "numbers").shuffled([*on_deck, *afloat])
    return [
        recruiter.hire(dice / number, str(number), job, terms.crew_money, post, boat)
        for number, (job, post, boat) in enumerate(berths, 1)
    ]


def suggest_stand_in(dice: Dice, crew: Sequence[Person], book: Playbook) -> Person:
    """The crewman for Rovelli to replace. He is worth too many points to risk in the front line."""
    sheltered = [
        person
        for person in crew
        if person.post and person.post.kind in book.rovelli_posts
    ]
    return dice.pick(
        [person for person in sheltered if book.role(person.role).suits_rovelli]
    )


def as_rovelli(person: Person, terms: Terms) -> Person:
    """He takes over the counter, the post and the gear."""
    own = terms.rovelli
    return replace(
        person,
        name=own.name,
        skills=dict(own.skills),
        disposition=own.disposition,
        rovelli=True,
    )


def _soldier(
    dice: Dice,
    number: str,
    job: str,
    inside: str,
    issue: Garrison,
    recruiter: Recruiter,
) -> Person:
    name, disposition = recruiter.character(dice / number, issue.dispositions)
    carried = tuple(gear(item, recruiter.edition) for item in issue.gear)
    return Person(
        number, name, job, dict(issue.skills), carried, disposition, None, inside
    )


def roll_bunker_men(
    dice: Dice, recruiter: Recruiter, terms: Terms, rig: Rig
) -> tuple[Person, ...]:
    places = product(
        (bunker.name for bunker in rig.bunkers), ascii_lowercase[: terms.bunker.men]
    )
    return tuple(
        _soldier(dice, at + man, "Bunker guard", at, terms.bunker, recruiter)
        for at, man in places
    )


def roll_cupola_gunners(
    dice: Dice, recruiter: Recruiter, terms: Terms, rig: Rig
) -> tuple[Person, ...]:
    names = [cupola.name for cupola in rig.cupolas]
    return tuple(
        _soldier(dice, name, "Cupola gunner", name, terms.cupola, recruiter)
        for name in names
    )


def diver_numbers(terms: Terms) -> list[str]:
    return [f"D{number}" for number in range(1, terms.diver_counters + 1)]


def roll_diver_posts(dice: Dice, terms: Terms, rig: Rig) -> dict[str, Post]:
    """Where each diver counter starts, whether or not there is a diver under it."""
    return dict(
        zip(diver_numbers(terms), _free_posts(dice, rig, "water"), strict=False)
    )


def roll_divers(
    dice: Dice, posts: dict[str, Post], recruiter: Recruiter, terms: Terms
) -> tuple[Person, ...]:
    count = (dice / "count").d6()
    numbers = sorted((dice / "numbers").sample(posts, count))
    return tuple(
        recruiter.hire(dice / number, number, job, terms.diver_money, posts[number])
        for number, job in zip(
            numbers, recruiter.playbook.divers.roles(dice / "roles", count), strict=True
        )
    )
