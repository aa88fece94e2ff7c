"""Kim's three sheets: his plan, his boats and his people. They are as long whatever he bought."""

from functools import partial

from kitgen.components.cards import card, card_grid, deck, header
from kitgen.layout import theme
from kitgen.layout.box import Box
from kitgen.layout.containers import Grid, Grow, Snug, Stack, columns
from kitgen.layout.elements import Heading, listing
from kitgen.layout.numbers import dollars
from kitgen.layout.pictures import Drawing
from kitgen.layout.table import Table
from kitgen.layout.text import rich
from kitgen.printing.booklet import Booklet
from kitgen.printing.items import Item
from kitgen.scenarios.oil_rig import SCENARIO, fleets
from kitgen.scenarios.oil_rig.attack import attacker_numbers
from kitgen.scenarios.oil_rig.maps.positions import approach
from kitgen.scenarios.oil_rig.maps.rig import ATTACKER
from kitgen.scenarios.oil_rig.pages.boats import boat_records
from kitgen.scenarios.oil_rig.pages.cards import dolphins_card, person_card, role_key
from kitgen.scenarios.oil_rig.pages.words import WORDS, advice, say
from kitgen.scenarios.oil_rig.roll import RigRolls

BOOKLET = Booklet(SCENARIO.title, "Kim only", secret=True, paired=True)
_BOATS_A_SHEET = 6


def plan(rolled: RigRolls) -> Box:
    """A tip is given only if he bought what it needs."""
    armed = {
        boat.number: {mount.weapon.name for mount in boat.mounts}
        for boat in rolled.attack_boats
    }
    tips = []
    for tip, weapons in WORDS.tips.items():
        if boats := [
            number for number, own in armed.items() if own.intersection(weapons)
        ]:
            tips.append(rich(f"**{', '.join(boats)}:** {tip}", theme.NOTE))
    name = rolled.plan.name
    return Stack([*advice("Plan", name, WORDS.plans[name]), listing(tips)], theme.SMALL)


def _bill(rolled: RigRolls) -> Box:
    terms, people = rolled.setting.terms, rolled.attackers
    lines = {
        f"{len(rolled.attack_boats)} boats": fleets.fleet_cost(rolled.attack_boats),
        f"{len(people)} people at {dollars(terms.attacker_price)}": len(people)
        * terms.attacker_price,
        "Their arms, armor and gear": sum(person.cost for person in people),
        f"In all, of {dollars(terms.attack.budget)}": rolled.attack_total,
    }
    return Table("1 *r", [(what, dollars(cost)) for what, cost in lines.items()])


def cards(rolled: RigRolls, with_orders: bool = False) -> dict[str, Box]:
    """For those whom he hired, and then the dolphins."""
    found = {
        one.number: person_card(one, rolled.setting, ATTACKER, with_orders)
        for one in rolled.attackers
    }
    return found | (
        {"F": dolphins_card(rolled.dolphins, rolled.setting)} if rolled.dolphins else {}
    )


def large_cards(rolled: RigRolls) -> dict[str, Box]:
    """For the deck and the phone, where Rovelli could count them: one for every counter, hired or not."""
    numbers = attacker_numbers(rolled.setting.terms)
    return {
        number: card([header(number, "Not hired"), Grow()]) for number in numbers
    } | cards(rolled, True)


def items(rolled: RigRolls, with_deck: bool) -> list[Item]:
    setting = rolled.setting
    boats = list(boat_records(rolled.attack_boats, rolled.attackers).values())
    steps = listing(
        [
            say(key, theme.PROSE)
            for key in ("place_boats", "choose_speeds", "stay_aboard")
        ],
        1,
    )
    orders = [
        plan(rolled),
        Stack(
            [Heading("Setting up"), steps, Heading("The bill"), _bill(rolled)],
            theme.SMALL,
        ),
    ]
    course = Grow(Drawing(partial(approach, rolled)))
    top: Box = columns([course, Stack(orders)], (2, 1), theme.WIDE)
    if {boat.start for boat in rolled.attack_boats} <= {"east", "west"}:
        top = Stack([course, columns(orders)])
    roles = partial(role_key, rolled.attackers, setting, ATTACKER)
    seventh = boats[_BOATS_A_SHEET:]
    first = [
        top,
        Snug(columns([roles(1), *seventh])) if seventh else roles(2, large=True),
    ]
    # Edition 1 may buy a seventh boat, whose record takes pencil marks. The cover must not tell if it did.
    unmarked = max(setting.terms.attack.boats) <= _BOATS_A_SHEET
    # The sheet on top shows when Rovelli takes his, so it is the one that tells him least.
    return [
        BOOKLET.page(
            "people", Grow(Grid(list(cards(rolled).values()), 3, theme.TIGHT))
        ),
        *BOOKLET.pages("plan", Stack(first), on_phone=unmarked),
        *BOOKLET.pages("boats", Grow(card_grid(boats[:_BOATS_A_SHEET], 2))),
        *([deck("deck", "Kim's", large_cards(rolled).items())] if with_deck else []),
    ]
