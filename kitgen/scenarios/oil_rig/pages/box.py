"""The box: all that no seed or edition changes. A garage changes only its boats' counters."""

from functools import partial

from msgspec.structs import asdict

from kitgen.components.aids import marker_set, tool_sets
from kitgen.components.cards import card_grid
from kitgen.components.pedestrians import pedestrian_counter
from kitgen.components.turn_aid import turn_aid
from kitgen.designs.boatyard import our_hulls
from kitgen.drawing.colors import WATER, WHITE
from kitgen.edition import Edition
from kitgen.game.boats import BoatLook
from kitgen.game.people import person_rules, skill_labels
from kitgen.layout import theme
from kitgen.layout.box import Box
from kitgen.layout.containers import Grow, Row, Share, Stack
from kitgen.layout.markup import from_template
from kitgen.layout.pictures import Picture, cropped
from kitgen.printing.booklet import Booklet
from kitgen.printing.items import Cutouts, Item, Piece, PieceSet
from kitgen.printing.options import PrintOptions
from kitgen.printing.tiles import assembly_guide, sheet_count
from kitgen.scenarios.declaration import Rules
from kitgen.scenarios.oil_rig import SCENARIO, attack, defense
from kitgen.scenarios.oil_rig.forces import Person
from kitgen.scenarios.oil_rig.maps import counters, scene, sheets
from kitgen.scenarios.oil_rig.maps.rig import ATTACKER, DEFENDER
from kitgen.scenarios.oil_rig.pages import cards
from kitgen.scenarios.oil_rig.pages.boats import blank_boat
from kitgen.scenarios.oil_rig.pages.words import WORDS
from kitgen.scenarios.oil_rig.playbook import item_named
from kitgen.scenarios.oil_rig.rig import Rig
from kitgen.scenarios.oil_rig.roll import Setting, boxed_setting
from kitgen.scenarios.oil_rig.sea import Kill

BOOKLET = Booklet(SCENARIO.title, "box")
_PAGES = ("briefing", "the rig", "at sea", "sharks", "gear")
_EXAMPLE_GEAR = (
    "Assault rifle",
    "Assault rifle spare clip",
    "Impact armor",
    "Explosive grenade",
)
_TOP_SPEED = 100
_SHARK_COUNTERS, _BREACHES, _LIMPETS = 4, 7, 10
_MARKERS = {"smoke": 35, "oil": 4, "paint": 3, "mine": 14, "spike": 14}
_RULEBOOK_PAGES = {
    "Grenades": "34",
    "Breaches": "36",
    "Pedestrians": "43",
    "Hand weapons": "47",
}


def _in_rows(pieces: list[Piece], caption: str) -> PieceSet:
    """Pieces of one height together, since a change of height starts a new row."""
    return PieceSet(sorted(pieces, key=lambda piece: -piece.height), caption)


def _counters(setting: Setting) -> Cutouts:
    terms, sea = setting.terms, setting.sea
    boats = [counters.boat_counter(counter) for counter in setting.boat_counters]
    groups = [
        ([str(at + 1) for at in range(terms.crew)], ("crew", "rifle", DEFENDER, WHITE)),
        (
            [cupola.name for cupola in setting.rig.cupolas],
            ("gunner", "pistol", DEFENDER, WHITE),
        ),
        (defense.diver_numbers(terms), ("diver", "speargun", DEFENDER, WATER)),
        (attack.attacker_numbers(terms), ("trooper", "smg", ATTACKER, theme.SHADE)),
    ]
    people = [
        pedestrian_counter(number, *look)
        for numbers, look in groups
        for number in numbers
    ]
    people += counters.creature_counters(sea.duck, terms.diver_counters)
    life = [
        counters.kill_marker(),
        *counters.creature_counters(sea.dolphin, terms.dolphins.count),
    ]
    for shark in sorted(sea.sharks, key=lambda shark: -shark.length):
        life += counters.creature_counters(
            shark, _SHARK_COUNTERS if shark.to_hit else _SHARK_COUNTERS // 2
        )
    sets = {"boat_counters": boats, "people_counters": people, "sea_counters": life}
    return Cutouts(
        "counters", [_in_rows(pieces, WORDS.text[key]) for key, pieces in sets.items()]
    )


def _play_aids(rig: Rig) -> Cutouts:
    gates = [counters.open_gate_marker(min(ramp.box[2:])) for ramp in rig.ramps]
    marks = [
        *marker_set(_MARKERS).pieces,
        *gates,
        *[counters.breach_marker()] * _BREACHES,
    ]
    marks += [counters.limpet_marker()] * _LIMPETS
    return Cutouts("play aids", [*tool_sets(), PieceSet(marks, WORDS.text["markers"])])


def _pictures(setting: Setting, edition: Edition) -> dict[str, Box]:
    """The boxes that the templates name."""
    sea, carried = (
        setting.sea,
        tuple(item_named(name, edition) for name in _EXAMPLE_GEAR),
    )
    example = Person(
        "0",
        "Anne Example",
        "Marksman",
        {"Handgunner": 2},
        carried,
        "Cagey",
        inside="roof",
    )
    looks = {
        hull.name: BoatLook(hull.outline, hull.length, hull.width, ())
        for hull in our_hulls()
    }
    return {
        "scene": cropped(scene.scene(), theme.PLATE),
        "example": Row([Share(cards.person_card(example, setting, DEFENDER))]),
        "rig": Picture(
            sheets.rig_diagram(setting.rig, sheets.OVERVIEW_WIDTH, drafts=True)
        ),
        "sharks": card_grid(
            [
                cards.creature_card(shark, str(at))
                for at, shark in enumerate(sea.sharks, 1)
            ]
        ),
        "clock": Picture(counters.arrival_figure(Kill("Mako", 5, 2))),
        **{
            each.name: cards.creature_card(each, each.letter)
            for each in (sea.dolphin, sea.duck)
        },
        **{
            name: Picture(figure, theme.THUMBNAIL)
            for name, figure in sheets.map_key().items()
        },
        **{
            name: Picture(counters.boat_figure(look, WHITE), theme.ICON)
            for name, look in looks.items()
        },
    }


def items(rules: Rules, options: PrintOptions) -> list[Item]:
    setting, edition = (
        boxed_setting(rules.files.get("garage")),
        Edition(SCENARIO.name, rules.edition),
    )
    table_map = sheets.table_map(setting.rig, "water" in options.extras)
    guide = Picture(assembly_guide(table_map, options, theme.ILLUSTRATION, theme.PLATE))
    boxes = _pictures(setting, edition) | {"sheets": guide}
    context = asdict(setting) | {
        "people": person_rules(),
        "skill_labels": skill_labels,
        "hulls": our_hulls(),
    }
    context |= {"gear": partial(item_named, edition=edition), "options": options}
    context |= {
        "margins": sheets.margins(setting.rig),
        "sheets": sheet_count(table_map, options),
    }

    def written(name: str) -> Box:
        return from_template(f"oil_rig/{name.replace(' ', '_')}", boxes, **context)

    order, modifiers, questions = map(written, ("turn", "modifiers", "questions"))
    forms = Stack(
        [Grow(card_grid([blank_boat()] * 3, 1)), card_grid([cards.blank_card()] * 9)],
        theme.SMALL,
    )
    return [
        *(BOOKLET.page(title, written(title)) for title in _PAGES),
        turn_aid(
            BOOKLET,
            order,
            modifiers,
            setting.terms.last_turn,
            _TOP_SPEED,
            _RULEBOOK_PAGES,
            questions,
        ),
        BOOKLET.page("blank forms", forms),
        table_map,
        _counters(setting),
        _play_aids(setting.rig),
    ]
