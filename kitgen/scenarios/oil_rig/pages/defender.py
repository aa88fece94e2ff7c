"""Rovelli's five sheets: his boats, his deployment, and the cards of each command."""

from collections.abc import Sequence

from kitgen.components.cards import card, card_grid, deck
from kitgen.components.facts import field, header, track
from kitgen.game.people import skill_labels
from kitgen.layout import theme
from kitgen.layout.box import Box
from kitgen.layout.containers import Flow, Frame, Grow, Row, Share, Stack, columns
from kitgen.layout.elements import Badge, Heading, listing
from kitgen.layout.numbers import dollars, signed
from kitgen.layout.pictures import Picture
from kitgen.layout.text import Paragraph, rich
from kitgen.printing.booklet import Booklet
from kitgen.printing.items import Item
from kitgen.scenarios.oil_rig import SCENARIO, fleets
from kitgen.scenarios.oil_rig.arms import arms_of
from kitgen.scenarios.oil_rig.commands import Command, defender_commands
from kitgen.scenarios.oil_rig.forces import Recruit
from kitgen.scenarios.oil_rig.maps.positions import deployment
from kitgen.scenarios.oil_rig.maps.rig import DEFENDER
from kitgen.scenarios.oil_rig.pages import cards
from kitgen.scenarios.oil_rig.pages.boats import boat_record
from kitgen.scenarios.oil_rig.pages.words import WORDS, advice, say
from kitgen.scenarios.oil_rig.roll import RigRolls, Setting
from kitgen.scenarios.oil_rig.rulings import RULINGS

BOOKLET = Booklet(SCENARIO.title, "Rovelli only", secret=True, paired=True)


def doctrine(rolled: RigRolls) -> Box:
    """Set the doctrine's advice. One that needs sharks changes without them."""
    keys = ("doctrines", rolled.doctrine)
    if not rolled.setting.jaws and WORDS.has("without_sharks", rolled.doctrine):
        keys = ("without_sharks", rolled.doctrine)
    title = rolled.doctrine
    if WORDS.has(*keys, "title"):
        title = WORDS.phrase(*keys, "title")
    tactic = WORDS.phrase("doctrines", rolled.doctrine, "tactic")
    words = advice("Doctrine", title, WORDS.phrase(*keys, "text"), tactic)
    return Stack(words, theme.SMALL)


def rovelli_note(rolled: RigRolls) -> Box:
    return say("rovelli", number=rolled.stand_in.number, name=rolled.stand_in.name)


def _spare_card(rolled: RigRolls) -> Box:
    """Set the card of the crewman whose place the suggested Rovelli has taken."""
    spare = rolled.stand_in
    about = f"Spare: only if Rovelli is not {spare.number}"
    return cards.person_card(spare, rolled.setting, DEFENDER, True, about)


def _diver_cards(rolled: RigRolls) -> dict[str, Box]:
    """Set a card for every diver counter, whether it is a diver or a false trail."""
    setting = rolled.setting
    found = {}
    for number, post in rolled.diver_posts.items():
        found[number] = cards.false_trail_card(number, post.place, setting)
    for diver in rolled.divers:
        found[diver.number] = cards.person_card(diver, setting, DEFENDER, True)
    return found


def large_cards(rolled: RigRolls) -> dict[str, Box]:
    """Set the crew's and the divers' cards by number, for the deck and the phone."""
    found = {
        person.number: cards.person_card(person, rolled.setting, DEFENDER, True)
        for person in rolled.crew
    }
    # Card backs and the phone's keys show this label, so it must not be the number.
    found["Spare"] = _spare_card(rolled)
    return found | _diver_cards(rolled)


def _shut_in(man: Recruit, setting: Setting) -> Box:
    """Set the name, boxes and disposition of a man in a bunker or a cupola."""
    name = Paragraph(man.name, theme.FACT_BOLD)
    conduct = f"**{man.disposition}:** {cards.disposition_text(man, setting)}"
    marks = Row([Share(name), cards.body_tracks(man, "Armor")])
    facts = Stack([marks, rich(conduct, theme.FACT)], theme.HAIR)
    return Row([cards.thumbnail(man, setting, DEFENDER), Share(facts)])


def _work_card(
    kind: str, lines: Sequence[Box], men: Sequence[Recruit], setting: Setting
) -> Box:
    skills = ", ".join(skill_labels(men[0].skills))
    weapon = rich(cards.arm_words(arms_of(men[0], setting)[0]), theme.FACT)
    title = header(men[0].inside, kind, skills, weapon)
    return card([title, *lines, *(_shut_in(man, setting) for man in men)])


def _bunker_card(name: str, rolled: RigRolls) -> Box:
    terms = rolled.setting.terms.bunker
    men = [man for man in rolled.bunker_men if man.inside == name]
    walls = track(f"Walls {terms.dp} DP · breaches", terms.breaches)
    slots = say("slots", theme.FACT_ASIDE, modifier=signed(RULINGS.through_slot))
    return _work_card("Bunker", [Row([Share(slots), walls])], men, rolled.setting)


def _cupola_card(name: str, rolled: RigRolls) -> Box:
    setting = rolled.setting
    men = [man for man in rolled.cupola_gunners if man.inside == name]
    armor = track("Armor", setting.terms.cupola.armor)
    marks = Flow([armor, track("Laser", setting.cupola_weapon.dp)])
    return _work_card("Cupola", [marks], men, setting)


def garrison_cards(rolled: RigRolls) -> dict[str, Box]:
    """Set each bunker's card over that of the cupola with its number."""
    rig = rolled.setting.rig
    found: dict[str, Box] = {}
    for bunker, cupola in zip(rig.bunkers, rig.cupolas, strict=True):
        both = [_bunker_card(bunker.name, rolled), _cupola_card(cupola.name, rolled)]
        found[f"{bunker.name}, {cupola.name}"] = Stack(both, theme.SMALL)
    return found


def _bill(rolled: RigRolls) -> Box:
    terms = rolled.setting.terms
    return say(
        "defense_bill",
        boats=dollars(fleets.fleet_cost(rolled.defense_boats)),
        budget=dollars(terms.defense.budget),
        gear=dollars(sum(person.cost for person in rolled.crew)),
        each=dollars(terms.crew_money),
    )


def _deployment(rolled: RigRolls) -> Box:
    setting = rolled.setting
    steps = [say("place_crew")]
    if rolled.divers:
        steps.append(say("place_divers"))
    steps += [say("hide_rovelli"), say("open_gates", turns=setting.terms.gate.turns)]
    if setting.jaws:
        steps.append(say("anyone_chums"))
    notes = [
        Stack([doctrine(rolled), Heading("The bill"), _bill(rolled)], theme.SMALL),
        Stack([Heading("Setting up"), listing(steps, 1)], theme.SMALL),
    ]
    return Stack([Grow(Picture(deployment(rolled), enlarges=True)), columns(notes)])


def _deck_sheet(command: Command, rolled: RigRolls, with_spare: bool) -> Box:
    """Set half of the deck's crew and garrison, and perhaps the spare card."""
    setting = rolled.setting
    people = cards.in_volley_order(command.people, setting)
    crew = [cards.person_card(person, setting, DEFENDER, True) for person in people]
    works = [_bunker_card(bunker.name, rolled) for bunker in command.bunkers]
    works += [_cupola_card(cupola.name, rolled) for cupola in command.cupolas]
    choice = None
    if with_spare:
        crew.append(_spare_card(rolled))
        blank = Row([Share(field("Rovelli is"))])
        choice = Frame(columns([rovelli_note(rolled), blank], (5, 1)), theme.ADVICE)
    content = [cards.volley_note(people, setting), Grow(card_grid(crew)), choice]
    return Stack([*content, card_grid(works, 2)], theme.SMALL)


def _gates(setting: Setting) -> Box:
    gate = setting.terms.gate
    marks = Stack([track("Turns", gate.turns), track("Breaches", gate.breaches)], 1)
    gates = [Row([Badge(ramp.name), marks]) for ramp in setting.rig.ramps]
    title = header("", "The gates", WORDS.phrase("text", "gates", dp=gate.dp))
    return card([title, columns(gates)])


def _boat_sheet(rolled: RigRolls) -> Box:
    records = [boat_record(boat, rolled.crew) for boat in rolled.defense_boats]
    content = [Grow(card_grid(records, 2)), _gates(rolled.setting)]
    return Stack(content, theme.SMALL)


def _sailor_sheet(command: Command, rolled: RigRolls) -> Box:
    """Set the cards of the boats' crews and of the diver counters."""
    people = [
        cards.person_card(sailor, rolled.setting, DEFENDER) for sailor in command.people
    ]
    return Grow(card_grid([*people, *_diver_cards(rolled).values()]))


def items(rolled: RigRolls, with_deck: bool) -> list[Item]:
    north, south, sea = defender_commands(rolled)
    # The sheet on top shows when the cover is lifted, so it tells Kim least.
    pages: list[Item] = [
        *BOOKLET.pages(f"{sea.name}: boats and gates", _boat_sheet(rolled)),
        *BOOKLET.pages(f"{sea.name}: people", _sailor_sheet(sea, rolled)),
        *BOOKLET.pages(north.name, _deck_sheet(north, rolled, with_spare=False)),
        *BOOKLET.pages(south.name, _deck_sheet(south, rolled, with_spare=True)),
        BOOKLET.page("doctrine and deployment", _deployment(rolled), on_phone=True),
    ]
    if with_deck:
        everyone = large_cards(rolled)
        for man in (*rolled.bunker_men, *rolled.cupola_gunners):
            everyone[man.number] = cards.person_card(
                man, rolled.setting, DEFENDER, True
            )
        pages.append(deck("deck", "Rovelli's", everyone.items()))
    return pages
