"""Rovelli's four sheets: his doctrine and deployment, two of cards, and his boats and garrison."""

from kitgen.components.cards import card, card_grid, deck, field, header, track
from kitgen.game.people import to_hit_bonus
from kitgen.layout import theme
from kitgen.layout.box import Box
from kitgen.layout.containers import Frame, Grow, Row, Share, Stack, columns
from kitgen.layout.elements import Badge, Heading, listing
from kitgen.layout.marks import Ticks, WriteIn
from kitgen.layout.numbers import dollars
from kitgen.layout.pictures import Picture
from kitgen.layout.text import Paragraph, rich
from kitgen.printing.booklet import Booklet
from kitgen.printing.items import Item
from kitgen.scenarios.oil_rig import SCENARIO, fleets
from kitgen.scenarios.oil_rig.forces import Person
from kitgen.scenarios.oil_rig.maps.positions import deployment
from kitgen.scenarios.oil_rig.maps.rig import DEFENDER
from kitgen.scenarios.oil_rig.pages.boats import boat_records
from kitgen.scenarios.oil_rig.pages.cards import (
    body_tracks,
    false_trail_card,
    person_card,
    role_key,
    temper,
)
from kitgen.scenarios.oil_rig.pages.words import WORDS, advice, say
from kitgen.scenarios.oil_rig.roll import RigRolls

BOOKLET = Booklet(SCENARIO.title, "Rovelli only", secret=True, paired=True)
_ON_FIRST_SHEET = 15


def doctrine(rolled: RigRolls) -> Box:
    name = rolled.doctrine
    entry = WORDS.doctrines[name] | (
        {} if rolled.setting.jaws else WORDS.without_sharks.get(name, {})
    )
    return Stack(
        advice("Doctrine", entry.get("title", name), entry["text"]), theme.SMALL
    )


def rovelli_note(rolled: RigRolls) -> Box:
    return say("rovelli", number=rolled.stand_in.number, name=rolled.stand_in.name)


def cards(rolled: RigRolls, with_orders: bool = False) -> dict[str, Box]:
    """The crew, the one whom the suggested Rovelli replaces, and a card for every diver counter."""
    setting, spare = rolled.setting, rolled.stand_in
    found = {
        person.number: person_card(person, setting, DEFENDER, with_orders)
        for person in rolled.crew
    }
    # Card backs and the phone's keys show these labels, so this one must not give away the number.
    found["Spare"] = person_card(
        spare,
        setting,
        DEFENDER,
        with_orders,
        f"Spare: only if Rovelli is not {spare.number}",
    )
    for number, post in rolled.diver_posts.items():
        found[number] = false_trail_card(number, post.place, setting)
    return found | {
        diver.number: person_card(diver, setting, DEFENDER, with_orders)
        for diver in rolled.divers
    }


def garrison_cards(rolled: RigRolls) -> dict[str, Box]:
    men = (*rolled.bunker_men, *rolled.cupola_gunners)
    return {
        man.number: person_card(man, rolled.setting, DEFENDER, with_orders=True)
        for man in men
    }


def _deployment(rolled: RigRolls) -> Box:
    terms = rolled.setting.terms
    keys = (
        "place_crew",
        *(["place_divers"] if rolled.divers else []),
        "hide_rovelli",
        "open_gates",
    )
    steps = listing([say(key, theme.PROSE, turns=terms.gate.turns) for key in keys], 1)
    sums = {
        "boats": fleets.fleet_cost(rolled.defense_boats),
        "budget": terms.defense.budget,
    }
    sums |= {
        "gear": sum(person.cost for person in rolled.crew),
        "each": terms.crew_money,
    }
    bill = say(
        "defense_bill",
        theme.PROSE,
        **{name: dollars(cost) for name, cost in sums.items()},
    )
    notes = Stack(
        [doctrine(rolled), Heading("Setting up"), steps, Heading("The bill"), bill],
        theme.SMALL,
    )
    roles = role_key([*rolled.crew, *rolled.divers], rolled.setting, DEFENDER, 3)
    top = Row([Picture(deployment(rolled)), Share(notes)], theme.WIDE, "top")
    return Stack([top, Grow(roles)])


def _work_card(kind: str, facts: str, marks: list[Box], men: list[Person]) -> Box:
    """A bunker or a cupola, with those inside it."""
    for man in men:
        name = Row(
            [
                Share(Paragraph(man.name, theme.CARD_BOLD)),
                Paragraph(man.disposition, theme.CARD),
            ]
        )
        marks = [*marks, Stack([name, body_tracks(man, "Armor")], theme.HAIR)]
    return card([header(men[0].inside, kind, facts), *marks])


def _garrison(rolled: RigRolls) -> Box:
    setting, terms, laser = (
        rolled.setting,
        rolled.setting.terms,
        rolled.setting.cupola_weapon,
    )
    men, rifle = (
        rolled.bunker_men,
        next(item.attack for item in rolled.bunker_men[0].gear if item.attack),
    )
    rifles = f"Rifles {rifle.to_hit - to_hit_bonus(terms.bunker.skills, rifle.skill)}+ for {rifle.damage}"
    lasers = f"Laser {(laser.to_hit or 0) - to_hit_bonus(terms.cupola.skills, 'Gunner')}+ for {laser.damage}"
    walls: list[Box] = [
        track(f"Walls {terms.bunker.dp} DP · breaches", terms.bunker.breaches)
    ]
    armor = Stack([Paragraph("Armor", theme.LABEL), Ticks(terms.cupola.armor)], 0)
    dome: list[Box] = [armor, track("Laser", laser.dp)]
    works = [
        _work_card(
            "Bunker", rifles, walls, [man for man in men if man.inside == bunker.name]
        )
        for bunker in setting.rig.bunkers
    ]
    works += [
        _work_card("Cupola", f"{lasers}, area effect", dome, [man])
        for man in rolled.cupola_gunners
    ]
    tempers = {
        man.disposition: temper(man, setting).text
        for man in (*men, *rolled.cupola_gunners)
    }
    key = rich(
        " ".join(f"**{name}:** {text}" for name, text in sorted(tempers.items())),
        theme.CARD,
    )
    return Stack([card_grid(works, len(setting.rig.bunkers)), key], theme.SMALL)


def _gates(rolled: RigRolls) -> Box:
    gate = rolled.setting.terms.gate
    marks = [track("Turns", gate.turns), track("Breaches", gate.breaches)]
    lines = [
        Row([Badge(ramp.name), *marks], theme.NORMAL)
        for ramp in rolled.setting.rig.ramps
    ]
    return card(
        [header("", "The gates", WORDS.text["gates"].format(dp=gate.dp)), *lines]
    )


def items(rolled: RigRolls, with_deck: bool) -> list[Item]:
    everyone = list(cards(rolled).values())
    choice = columns(
        [rovelli_note(rolled), Row([Share(field("Rovelli is", ""))])], (5, 1)
    )
    first, rest = everyone[:_ON_FIRST_SHEET], everyone[_ON_FIRST_SHEET:]
    notes = [] if rolled.divers else [Heading("Notes"), Grow(WriteIn(8, theme.BADGE))]
    boats = list(boat_records(rolled.defense_boats, rolled.crew).values())
    # The sheet on top shows when the cover is lifted, so it is the one that tells Kim least.
    pages: list[Item] = [
        *BOOKLET.pages(
            "boats and garrison",
            Stack([Grow(card_grid(boats, 2)), _garrison(rolled)], theme.SMALL),
        ),
        BOOKLET.page("doctrine and deployment", _deployment(rolled), on_phone=True),
        BOOKLET.page(
            "crew",
            Stack([Frame(choice, theme.ADVICE), Grow(card_grid(first))], theme.SMALL),
        ),
        BOOKLET.page(
            "crew, and the gates",
            Stack([Grow(card_grid([*rest, _gates(rolled)])), *notes]),
        ),
    ]
    if with_deck:
        pages.append(
            deck(
                "deck",
                "Rovelli's",
                (cards(rolled, True) | garrison_cards(rolled)).items(),
            )
        )
    return pages
