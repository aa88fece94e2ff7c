"""Rolls an oil rig kit: both forces, and the sharks and frenzies to come."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from kitgen.designs.boatyard import boats_on_offer
from kitgen.dice import Dice
from kitgen.edition import Edition
from kitgen.errors import InputError
from kitgen.game.boats import boat_look
from kitgen.game.catalogue import our_parts
from kitgen.game.parts import Weapon
from kitgen.reading import UserFile
from kitgen.scenarios.declaration import Rules
from kitgen.scenarios.oil_rig import SCENARIO, attack, defense
from kitgen.scenarios.oil_rig.fleets import (
    Buyer,
    fleet_cost,
    refuse_useless_boats,
    stock,
)
from kitgen.scenarios.oil_rig.forces import BoatCounter, Dolphin, Recruit, Vessel
from kitgen.scenarios.oil_rig.outfitting import Recruiter
from kitgen.scenarios.oil_rig.playbook import Doctrine, Duty, Plan, playbook
from kitgen.scenarios.oil_rig.rig import Rig, StartingPost
from kitgen.scenarios.oil_rig.sea import Frenzy, Kill, SeaLife, roll_frenzy, roll_kill
from kitgen.scenarios.oil_rig.terms import RigTerms


class Setting(Struct, frozen=True):
    """This holds what no die decides. Open pages use it alone, so they cannot leak."""

    jaws: bool
    flipper: bool
    davy_jones: bool
    terms: RigTerms
    rig: Rig
    sea: SeaLife
    cupola_weapon: Weapon
    duties: dict[str, Duty]
    defense_counters: tuple[BoatCounter, ...]
    attack_counters: tuple[BoatCounter, ...]
    """One for every boat that Kim might have bought."""

    @property
    def boat_counters(self) -> tuple[BoatCounter, ...]:
        return *self.defense_counters, *self.attack_counters


class RigRolls(Struct, frozen=True):
    """An oil rig kit holds both forces, and the sharks to come."""

    crew: tuple[Recruit, ...]
    bunker_men: tuple[Recruit, ...]
    cupola_gunners: tuple[Recruit, ...]
    divers: tuple[Recruit, ...]
    diver_posts: dict[str, StartingPost]
    defense_boats: tuple[Vessel, ...]
    attack_boats: tuple[Vessel, ...]
    attackers: tuple[Recruit, ...]
    dolphins: tuple[Dolphin, ...]
    attack_total: int
    plan: Plan
    kills: tuple[Kill, ...]
    frenzies: tuple[Frenzy, ...]
    setting: Setting
    edition: int
    doctrine: str
    """Empty in edition 1."""
    stand_in: Recruit
    """The crewman whom Rovelli replaces, who plays if the defender picks another."""


def _refuse_short_stock(buyer: Buyer, boats: Sequence[Vessel], file_name: str) -> None:
    count = buyer.terms.boats[0]
    cheapest = sorted(buyer.price(boat) for boat in boats)[:count]
    if len(cheapest) < count or sum(cheapest) > buyer.money:
        raise InputError(
            f"{file_name} leaves the {buyer.side} without {count} boats "
            "that he can afford together. "
            "Give your boats new names, so that ours stay on offer."
        )


# Pricing the boatyard takes as long as the roll, and no die changes it.
@lru_cache(maxsize=16)
def _stocks(garage: UserFile | None, edition: Edition) -> dict[str, tuple[Vessel, ...]]:
    """List the boats that the defender and the attacker may buy, by side."""
    terms = edition.load("terms.toml", RigTerms)
    rig = edition.load("rig.toml", Rig)
    buyers = [defense.defense_buyer(terms, rig), attack.attack_buyer(terms, edition)]
    offers = boats_on_offer(garage, edition)
    refuse_useless_boats(offers, buyers)
    stocks = {}
    for buyer in buyers:
        stocks[buyer.side] = stock(offers, buyer)
        if garage:
            _refuse_short_stock(buyer, stocks[buyer.side], garage.name)
    return stocks


def _counters(boats: Sequence[Vessel]) -> tuple[BoatCounter, ...]:
    return tuple(BoatCounter(boat.number, boat_look(boat)) for boat in boats)


@lru_cache(maxsize=16)
def _setting(
    jaws: bool,
    flipper: bool,
    davy_jones: bool,
    garage: UserFile | None,
    edition: Edition,
) -> Setting:
    terms = edition.load("terms.toml", RigTerms)
    stocks = _stocks(garage, edition)
    duties = {}
    for role in playbook(edition).roles:
        duties[role.duty.name] = role.duty
        if role.without_sharks and not jaws:
            duties[role.duty.name] = role.without_sharks
    return Setting(
        jaws=jaws,
        flipper=flipper,
        davy_jones=davy_jones,
        terms=terms,
        rig=edition.load("rig.toml", Rig),
        sea=edition.load("sea-life.toml", SeaLife),
        cupola_weapon=our_parts(edition).weapon.find(terms.cupola.weapon),
        duties=duties,
        defense_counters=_counters(stocks["defender"]),
        attack_counters=_counters(stocks["attacker"]),
    )


def boxed_setting(garage: UserFile | None = None) -> Setting:
    """Give the newest edition's setting with every option on, as the box shows it."""
    newest = Edition(SCENARIO.name, SCENARIO.newest_edition)
    return _setting(True, True, True, garage, newest)


def _roll_kills(dice: Dice, setting: Setting) -> tuple[Kill, ...]:
    if not setting.jaws:
        return ()
    numbers = range(1, setting.sea.kills + 1)
    return tuple([roll_kill(dice / number, setting.sea) for number in numbers])


def _roll_frenzies(dice: Dice, setting: Setting) -> tuple[Frenzy, ...]:
    if not setting.jaws:
        return ()
    turns = range(1, setting.terms.last_turn + 1)
    return tuple([roll_frenzy(dice / turn, turn) for turn in turns])


def roll(dice: Dice, rules: Rules, edition: Edition) -> RigRolls:
    """Roll Rovelli's side, then Kim's, then the sea life that the options allow."""
    garage = rules.files.get("garage")
    setting = _setting(
        bool(rules.values["jaws"]),
        bool(rules.values["flipper"]),
        bool(rules.values["davy_jones"]),
        garage,
        edition,
    )
    stocks = _stocks(garage, edition)
    terms = setting.terms
    rig = setting.rig
    book = playbook(edition)
    recruiter = Recruiter(terms.dispositions, edition)

    doctrine = (dice / "doctrine").pick(book.doctrines or [Doctrine("", book.deck)])
    boats = defense.roll_boats(
        dice / "defense boats", stocks["defender"], doctrine, terms, rig, edition
    )
    crew = defense.roll_crew(dice / "crew", boats, doctrine, recruiter, terms, rig)
    stand_in = defense.suggest_stand_in(dice / "crew" / "rovelli", crew, book)
    crew[crew.index(stand_in)] = defense.as_rovelli(stand_in, terms)
    bunker_men = defense.roll_bunker_men(dice / "bunkers", recruiter, terms, rig)
    gunners = defense.roll_cupola_gunners(dice / "cupolas", recruiter, terms, rig)

    plan = (dice / "plan").pick(book.plans)
    fleet = attack.roll_fleet(
        dice / "attack boats", stocks["attacker"], plan, terms, rig, edition
    )
    attackers = attack.roll_attackers(dice / "attackers", fleet, plan, recruiter, terms)
    wages = sum(terms.attacker_price + person.cost for person in attackers)
    dolphins: tuple[Dolphin, ...] = ()
    if setting.flipper:
        dolphins = attack.roll_dolphins(dice / "dolphins", fleet, terms, edition)

    # Divers are named last, so that leaving them out changes nobody else's name.
    diver_posts = {}
    divers: tuple[Recruit, ...] = ()
    if setting.davy_jones:
        diver_posts = defense.roll_diver_posts(dice / "diver posts", terms, rig)
        divers = defense.roll_divers(dice / "divers", diver_posts, recruiter, terms)

    return RigRolls(
        crew=tuple(crew),
        bunker_men=bunker_men,
        cupola_gunners=gunners,
        divers=divers,
        diver_posts=diver_posts,
        defense_boats=boats,
        attack_boats=fleet,
        attackers=attackers,
        dolphins=dolphins,
        attack_total=fleet_cost(fleet) + wages,
        plan=plan,
        kills=_roll_kills(dice / "kill", setting),
        frenzies=_roll_frenzies(dice / "frenzy", setting),
        setting=setting,
        edition=edition.number,
        doctrine=doctrine.name,
        stand_in=stand_in,
    )
