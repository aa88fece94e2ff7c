"""Kim's four sheets: three flotillas and his plan. He has four whatever he bought."""

from functools import partial

from kitgen.components.cards import card, card_grid, deck
from kitgen.components.facts import header
from kitgen.layout import theme
from kitgen.layout.box import Box
from kitgen.layout.containers import Grow, Snug, Stack, columns
from kitgen.layout.elements import Heading, listing
from kitgen.layout.numbers import dollars
from kitgen.layout.pictures import Drawing
from kitgen.layout.table import Table
from kitgen.layout.text import rich
from kitgen.printing.booklet import Booklet
from kitgen.printing.items import Item
from kitgen.scenarios.oil_rig import SCENARIO, fleets
from kitgen.scenarios.oil_rig.attack import attacker_numbers
from kitgen.scenarios.oil_rig.commands import Command, aboard, attacker_commands
from kitgen.scenarios.oil_rig.maps.positions import approach
from kitgen.scenarios.oil_rig.maps.rig import ATTACKER
from kitgen.scenarios.oil_rig.pages import cards
from kitgen.scenarios.oil_rig.pages.boats import boat_record
from kitgen.scenarios.oil_rig.pages.words import WORDS, advice, say
from kitgen.scenarios.oil_rig.roll import RigRolls

BOOKLET = Booklet(SCENARIO.title, "Kim only", secret=True, paired=True)
_CARDS_WITH_ORDERS = 6
"""A flotilla's sheet has room for each man's orders on up to this many cards."""


def _boats_with(weapons: list[str], rolled: RigRolls) -> list[str]:
    return [
        boat.number
        for boat in rolled.attack_boats
        if any(mount.weapon.name in weapons for mount in boat.mounts)
    ]


def plan(rolled: RigRolls) -> Box:
    """Set the plan's advice, and a tip for each kind of weapon that he has bought."""
    tips = []
    for tip in WORDS.ids("tips"):
        boats = _boats_with(WORDS.phrases("tips", tip, "weapons"), rolled)
        if boats:
            text = WORDS.phrase("tips", tip, "text")
            tips.append(rich(f"**{', '.join(boats)}:** {text}", theme.NOTE))
    name = rolled.plan.name
    text = WORDS.phrase("plans", name, "text")
    words = advice("Plan", name, text, WORDS.phrase("plans", name, "tactic"))
    return Stack([*words, listing(tips)], theme.SMALL)


def _bill(rolled: RigRolls) -> Box:
    terms = rolled.setting.terms
    heads = len(rolled.attackers)
    boats = fleets.fleet_cost(rolled.attack_boats)
    wages = heads * terms.attacker_price
    lines = {
        f"{len(rolled.attack_boats)} boats": boats,
        f"{heads} people at {dollars(terms.attacker_price)}": wages,
        "Their arms, armor and gear": rolled.attack_total - boats - wages,
        f"In all, of {dollars(terms.attack.budget)}": rolled.attack_total,
    }
    rows = [(what, dollars(cost)) for what, cost in lines.items()]
    return Stack([Heading("The bill"), Table("1 *r", rows)], 0)


def large_cards(rolled: RigRolls) -> dict[str, Box]:
    """Set a card for every counter, hired or not, since Rovelli could count them."""
    setting = rolled.setting
    found: dict[str, Box] = {}
    for number in attacker_numbers(setting.terms):
        found[number] = card([header(number, "Not hired"), Grow()])
    for person in rolled.attackers:
        found[person.number] = cards.person_card(person, setting, ATTACKER, True)
    if rolled.dolphins:
        found["F"] = cards.dolphins_card(rolled.dolphins, setting)
    return found


def _people_cards(command: Command, rolled: RigRolls, with_orders: bool) -> list[Box]:
    """Set the cards of a command's people, boat by boat, and volley by volley."""
    setting = rolled.setting
    people = []
    for boat in command.boats:
        people += cards.in_volley_order(aboard(boat, command.people), setting)
    return [
        cards.person_card(person, setting, ATTACKER, with_orders) for person in people
    ]


def _flotilla_sheet(command: Command, rolled: RigRolls) -> Box:
    records = [boat_record(boat, command.people) for boat in command.boats]
    roomy = len(command.people) <= _CARDS_WITH_ORDERS
    people = _people_cards(command, rolled, with_orders=roomy)
    # Four cards would leave most of a second row empty.
    across = 2 if len(people) == 4 else 3
    content = [
        Grow(card_grid(records, 2)),
        cards.volley_note(command.people, rolled.setting),
        Grow(card_grid(people, across)),
    ]
    return Stack(content, theme.SMALL)


def _plan_sheet(left_over: Command, rolled: RigRolls) -> Box:
    """Set the plan with its map, the dolphins, and a seventh boat if there is one."""
    setting = rolled.setting
    steps = [say(key) for key in ("place_boats", "choose_speeds", "stay_aboard")]
    setting_up = [Heading("Setting up"), listing(steps, 1)]
    notes = [plan(rolled), Stack([*setting_up, _bill(rolled)], theme.SMALL)]
    course = Grow(Drawing(partial(approach, rolled)))
    dolphins = []
    if rolled.dolphins:
        dolphins.append(cards.dolphins_card(rolled.dolphins, setting))
    if left_over.boats:
        record = Snug(boat_record(left_over.boats[0], left_over.people))
        people = _people_cards(left_over, rolled, with_orders=False)
        crew = [Snug(one) for one in (*people, *dolphins)]
        left = Stack([course, _bill(rolled), record], theme.SMALL)
        right = Stack([plan(rolled), *setting_up, Grow(), *crew], theme.SMALL)
        return columns([left, right], gap=theme.NORMAL)
    top: Box = columns([course, Stack(notes, theme.SMALL)], (4, 3), theme.WIDE)
    if {boat.start for boat in rolled.attack_boats} <= {"east", "west"}:
        # With water only at its sides, the map is better wide than tall.
        top = Stack([course, columns(notes)])
    if dolphins:
        roles = cards.role_key(rolled.attackers, setting, ATTACKER, across=2)
        return Stack([top, Snug(columns([roles, *dolphins], (2, 1)))])
    return Stack([top, cards.role_key(rolled.attackers, setting, ATTACKER, across=3)])


def items(rolled: RigRolls, with_deck: bool) -> list[Item]:
    flotillas, left_over = attacker_commands(rolled)
    # The sheet on top shows when Rovelli takes his, so the plan comes last.
    pages: list[Item] = []
    for command in flotillas:
        pages += BOOKLET.pages(command.name, _flotilla_sheet(command, rolled))
    pages.append(BOOKLET.page("plan", _plan_sheet(left_over, rolled)))
    if with_deck:
        pages.append(deck("deck", "Kim's", large_cards(rolled).items()))
    return pages
