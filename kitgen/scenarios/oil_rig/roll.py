"""Rolls an oil rig kit: both forces, and the sharks and frenzies to come."""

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
from kitgen.scenarios.oil_rig.fleets import fleet_cost, stock
from kitgen.scenarios.oil_rig.forces import BoatCounter, Dolphin, Person, Vessel
from kitgen.scenarios.oil_rig.outfitting import Recruiter
from kitgen.scenarios.oil_rig.playbook import Doctrine, Duty, Plan, playbook
from kitgen.scenarios.oil_rig.rig import Post, Rig
from kitgen.scenarios.oil_rig.sea import Frenzy, Kill, SeaLife, roll_frenzy, roll_kill
from kitgen.scenarios.oil_rig.terms import Terms


class Setting(Struct, frozen=True):
    """What no die decides. Open pages are made from this alone, so they cannot tell a secret."""

    jaws: bool
    flipper: bool
    davy_jones: bool
    terms: Terms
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
    crew: tuple[Person, ...]
    bunker_men: tuple[Person, ...]
    cupola_gunners: tuple[Person, ...]
    divers: tuple[Person, ...]
    diver_posts: dict[str, Post]
    defense_boats: tuple[Vessel, ...]
    attack_boats: tuple[Vessel, ...]
    attackers: tuple[Person, ...]
    dolphins: tuple[Dolphin, ...]
    attack_total: int
    plan: Plan
    kills: tuple[Kill, ...]
    frenzies: tuple[Frenzy, ...]
    setting: Setting
    edition: int
    doctrine: str
    """Empty in edition 1."""
    stand_in: Person
    """The crewman whom Rovelli replaces in `crew`. He plays if the defender chooses another."""


@lru_cache(
    maxsize=16
)  # Pricing the boatyard takes as long as the roll, and no die changes it.
def prepare(
    jaws: bool,
    flipper: bool,
    davy_jones: bool,
    garage: UserFile | None,
    edition: Edition,
) -> tuple[Setting, list[tuple[Vessel, ...]]]:
    """The setting, and the boats that the defender and the attacker may buy."""
    terms, rig = edition.load("terms.toml", Terms), edition.load("rig.toml", Rig)
    buyers = (defense.defense_buyer(terms, rig), attack.attack_buyer(terms, edition))
    stocks = stock(boats_on_offer(garage, edition), buyers)
    for buyer, boats in zip(buyers, stocks, strict=True):
        count, prices = buyer.terms.boats[0], sorted(map(buyer.price, boats))
        if garage and (len(boats) < count or sum(prices[:count]) > buyer.money):
            raise InputError(
                f"{garage.name} leaves the {buyer.side} without {count} boats that he can afford together. "
                "Give your boats new names, so that ours stay on offer."
            )
    duties = {
        role.duty.name: (not jaws and role.without_sharks) or role.duty
        for role in playbook(edition).roles
    }
    ours, theirs = (
        tuple(BoatCounter(boat.number, boat_look(boat)) for boat in boats)
        for boats in stocks
    )
    sea, laser = (
        edition.load("sea-life.toml", SeaLife),
        our_parts(edition).weapon.find(terms.cupola.weapon),
    )
    return Setting(
        jaws, flipper, davy_jones, terms, rig, sea, laser, duties, ours, theirs
    ), stocks


def boxed_setting(garage: UserFile | None = None) -> Setting:
    """With every option on, as the box shows it."""
    return prepare(
        True, True, True, garage, Edition(SCENARIO.name, SCENARIO.newest_edition)
    )[0]


def roll(dice: Dice, rules: Rules, edition: Edition) -> RigRolls:
    jaws, flipper, davy_jones = (
        bool(rules.values[name]) for name in ("jaws", "flipper", "davy_jones")
    )
    setting, (defense_stock, attack_stock) = prepare(
        jaws, flipper, davy_jones, rules.files.get("garage"), edition
    )
    terms, rig, sea = setting.terms, setting.rig, setting.sea
    recruiter, book = Recruiter(terms.dispositions, edition), playbook(edition)

    doctrine = (dice / "doctrine").pick(book.doctrines or [Doctrine("", book.deck)])
    boats = defense.roll_boats(
        dice / "defense boats", defense_stock, doctrine, terms, rig, edition
    )
    crew = defense.roll_crew(dice / "crew", boats, doctrine, recruiter, terms, rig)
    stand_in = defense.suggest_stand_in(dice / "crew" / "rovelli", crew, book)
    bunker_men = defense.roll_bunker_men(dice / "bunkers", recruiter, terms, rig)
    gunners = defense.roll_cupola_gunners(dice / "cupolas", recruiter, terms, rig)

    plan = (dice / "plan").pick(book.plans)
    fleet = attack.roll_fleet(
        dice / "attack boats", attack_stock, plan, terms, rig, edition
    )
    attackers = attack.roll_attackers(dice / "attackers", fleet, plan, recruiter, terms)
    wages = sum(terms.attacker_price + person.cost for person in attackers)

    # Divers are named last, so that leaving them out changes nobody else's name.
    posts = (
        defense.roll_diver_posts(dice / "diver posts", terms, rig) if davy_jones else {}
    )
    divers = (
        defense.roll_divers(dice / "divers", posts, recruiter, terms)
        if davy_jones
        else ()
    )

    kill, frenzy = dice / "kill", dice / "frenzy"
    kills, turns = (
        range(1, count + 1 if jaws else 0) for count in (sea.kills, terms.last_turn)
    )
    return RigRolls(
        crew=tuple(
            defense.as_rovelli(one, terms) if one is stand_in else one for one in crew
        ),
        bunker_men=bunker_men,
        cupola_gunners=gunners,
        divers=divers,
        diver_posts=posts,
        defense_boats=boats,
        attack_boats=fleet,
        attackers=attackers,
        dolphins=attack.roll_dolphins(dice / "dolphins", fleet, terms, edition)
        if flipper
        else (),
        attack_total=fleet_cost(fleet) + wages,
        plan=plan,
        kills=tuple([roll_kill(kill / number, sea) for number in kills]),
        frenzies=tuple([roll_frenzy(frenzy / turn, turn) for turn in turns]),
        setting=setting,
        edition=edition.number,
        doctrine=doctrine.name,
        stand_in=stand_in,
    )
