"""The box: all that no seed or edition changes. A garage changes only its counters."""

from functools import partial
from typing import Any

from msgspec.structs import asdict, replace

from kitgen.components.aids import marker_set, tool_sets
from kitgen.components.cards import card_grid
from kitgen.components.dashboard import dashboards
from kitgen.components.pedestrians import pedestrian_counter
from kitgen.components.procedure import procedure
from kitgen.components.rule_figures import RULE_FIGURES
from kitgen.components.turn_aid import turn_aid_page
from kitgen.designs.boatyard import our_hulls
from kitgen.drawing.colors import WATER, WHITE
from kitgen.edition import Edition
from kitgen.game.boats import BoatLook
from kitgen.game.people import skill_labels
from kitgen.game.procedures import steps_of
from kitgen.game.rules.shooting import HIGHEST_ROLL, LOWEST_HIT, SHOOTING
from kitgen.layout import theme
from kitgen.layout.box import Box
from kitgen.layout.containers import Frame, Row, Share
from kitgen.layout.markup import from_template
from kitgen.layout.pictures import Picture, cropped
from kitgen.layout.table import Across, Cell, Table, TableRow
from kitgen.layout.text import Paragraph, Span
from kitgen.printing.booklet import Booklet
from kitgen.printing.items import Cutouts, Item, Piece, PieceSet, TableMap
from kitgen.printing.options import PrintOptions
from kitgen.printing.tiles import assembly_guide, sheet_count
from kitgen.scenarios.declaration import Rules
from kitgen.scenarios.oil_rig import SCENARIO, attack, defense
from kitgen.scenarios.oil_rig.forces import Recruit
from kitgen.scenarios.oil_rig.maps import counters, scene, sheets
from kitgen.scenarios.oil_rig.maps.elevation import elevation
from kitgen.scenarios.oil_rig.maps.rig import ATTACKER, DEFENDER
from kitgen.scenarios.oil_rig.pages import cards
from kitgen.scenarios.oil_rig.pages.boats import blank_boat
from kitgen.scenarios.oil_rig.pages.words import WORDS
from kitgen.scenarios.oil_rig.playbook import item_named
from kitgen.scenarios.oil_rig.rig import Rig
from kitgen.scenarios.oil_rig.roll import Setting, boxed_setting
from kitgen.scenarios.oil_rig.rulings import RULINGS, deck_height
from kitgen.scenarios.oil_rig.sea import Kill, SeaLife
from kitgen.scenarios.oil_rig.volleys import thresholds

BOOKLET = Booklet(SCENARIO.title, "box")
_EXAMPLE_GEAR = (
    "Assault rifle",
    "Assault rifle spare clip",
    "Impact armor",
    "Explosive grenade",
)
_SHARK_COUNTERS = 4
_BREACHES = 7
_LIMPETS = 7
_GRENADES = 6
_MARKERS = {"smoke": 42, "mine": 10}
_LONGEST_GAME = 30
"""Editions 1 and 2 run for this many turns, and play with the same box."""


def _in_rows(pieces: list[Piece], caption_id: str) -> PieceSet:
    """Put pieces of one height together, since a change of height starts a new row."""
    tallest_first = sorted(pieces, key=lambda piece: -piece.height)
    return PieceSet(tallest_first, WORDS.phrase("text", caption_id))


def _people_counters(setting: Setting) -> list[Piece]:
    terms = setting.terms
    pieces = []
    for number in range(1, terms.crew + 1):
        pieces.append(pedestrian_counter(str(number), "crew", "rifle", DEFENDER, WHITE))
    for cupola in setting.rig.cupolas:
        gunner = pedestrian_counter(cupola.name, "gunner", "pistol", DEFENDER, WHITE)
        pieces.append(gunner)
    for diver in defense.diver_numbers(terms):
        pieces.append(pedestrian_counter(diver, "diver", "speargun", DEFENDER, WATER))
    for man in attack.attacker_numbers(terms):
        pieces.append(pedestrian_counter(man, "trooper", "smg", ATTACKER, theme.SHADE))
    return pieces + counters.creature_counters(setting.sea.duck, terms.diver_counters)


def _sea_counters(setting: Setting) -> list[Piece]:
    sea = setting.sea
    pieces = [counters.kill_marker()]
    pieces += counters.creature_counters(sea.dolphin, setting.terms.dolphins.count)
    for shark in sorted(sea.sharks, key=lambda shark: -shark.length):
        # The whale shark's counter is large, and it bites nobody.
        count = _SHARK_COUNTERS if shark.to_hit else _SHARK_COUNTERS // 2
        pieces += counters.creature_counters(shark, count)
    return pieces


def _counters(setting: Setting) -> Cutouts:
    boats = [counters.boat_counter(counter) for counter in setting.boat_counters]
    sets = [
        _in_rows(boats, "boat_counters"),
        _in_rows(_people_counters(setting), "people_counters"),
        _in_rows(_sea_counters(setting), "sea_counters"),
    ]
    return Cutouts("counters", sets)


def _play_aids(rig: Rig) -> Cutouts:
    marks = list(marker_set(_MARKERS).pieces)
    marks += [counters.open_gate_marker(ramp.breadth) for ramp in rig.ramps]
    marks += [counters.breach_marker()] * _BREACHES
    marks += [counters.limpet_marker()] * _LIMPETS
    marks += [counters.grenade_marker()] * _GRENADES
    markers = PieceSet(marks, WORDS.phrase("text", "markers"))
    return Cutouts("play aids", [*tool_sets(), markers])


def _volley_table() -> Box:
    """Tabulate the throws that score each hit, by the roll needed and the shots."""
    sizes = range(2, RULINGS.largest_volley + 1)
    header: list[Cell] = [""]
    hits: list[Cell] = [Span("Need", theme.FACT_LABEL)]
    for shots in sizes:
        title = Paragraph(f"{shots} shots", theme.FACT_BOLD.colored(WHITE), "center")
        header += ["", Across(Frame(title, theme.BAND), shots)]
        hits += [
            "",
            *(Span(f"hit {hit + 1}", theme.FACT_ASIDE) for hit in range(shots)),
        ]
    rows = [TableRow(hits)]
    for needed in range(LOWEST_HIT, HIGHEST_ROLL + 1):
        cells: list[Cell] = [Span(f"{needed}+", theme.NOTE.bold)]
        for shots in sizes:
            throws = thresholds(shots, needed)
            cells += ["", *throws, *"–" * (shots - len(throws))]
        rows.append(TableRow(cells, theme.CREAM if needed % 2 else None))
    widths = "".join(" 0.4" + " 1c" * shots for shots in sizes)
    return Table(f"1.3{widths}", rows, header, replace(theme.TABLE, pad_y=0.4))


def _shark_steps(sea: SeaLife) -> Box:
    reaches = {
        "smell": f"{RULINGS.shark_smells_dolphin:g}",
        "too_close": sea.too_close,
        "boat_on": sea.attacks_boat_on,
    }
    steps = [
        (step.title, step.text.format(**reaches))
        for step in steps_of("oil-rig", "shark")
    ]
    return procedure("Each shark, each turn", steps, "ours")


def _example_card(setting: Setting, edition: Edition) -> Box:
    carried = tuple(item_named(name, edition) for name in _EXAMPLE_GEAR)
    skills = {"Handgunner": 2}
    example = Recruit(
        "0", "Anne Example", "Marksman", skills, carried, "Cagey", None, "roof"
    )
    return Row([Share(cards.person_card(example, setting, DEFENDER))])


def _named_boxes(setting: Setting, edition: Edition) -> dict[str, Box]:
    """Make the pictures, cards and tables that the templates ask for by name."""
    sea = setting.sea
    overview = sheets.rig_diagram(setting.rig, sheets.OVERVIEW_WIDTH, drafts=True)
    sharks = [
        cards.creature_card(shark, str(face))
        for face, shark in enumerate(sea.sharks, 1)
    ]
    boxes: dict[str, Box] = {
        "scene": cropped(scene.scene(), theme.PLATE),
        "example": _example_card(setting, edition),
        "rig": Picture(overview),
        "sharks": card_grid(sharks),
        "shark steps": _shark_steps(sea),
        "clock": Picture(counters.arrival_figure(Kill("Mako", 5, 2))),
        "elevation": Picture(elevation(setting.rig)),
        "volleys": _volley_table(),
        "blank boats": card_grid([blank_boat()] * 2, 2),
        "blank cards": card_grid([cards.blank_card()] * 9),
    }
    for name, figure in sheets.map_key().items():
        boxes[name] = Picture(figure, theme.THUMBNAIL)
    for hull in our_hulls():
        look = BoatLook(hull.outline, hull.length, hull.width, ())
        boxes[hull.name] = Picture(counters.boat_figure(look, WHITE), theme.ICON)
    return boxes


def _template_figures(
    setting: Setting, edition: Edition, table_map: TableMap, options: PrintOptions
) -> dict[str, Any]:
    """Gather every figure that the templates print."""
    per_story = SHOOTING.cover.per_story_up
    return {
        **asdict(setting),
        **RULE_FIGURES,
        "rulings": RULINGS,
        "thresholds": thresholds,
        "deck_height": deck_height(setting.rig),
        "up_to_deck": per_story * setting.rig.stories,
        "up_to_roof": per_story * RULINGS.roof_stories,
        "skill_labels": skill_labels,
        "hulls": our_hulls(),
        "gear": partial(item_named, edition=edition),
        "options": options,
        "margins": sheets.margins(setting.rig),
        "sheets": sheet_count(table_map, options),
    }


def items(rules: Rules, options: PrintOptions) -> list[Item]:
    setting = boxed_setting(rules.files.get("garage"))
    edition = Edition(SCENARIO.name, rules.edition)
    table_map = sheets.table_map(setting.rig, "water" in options.extras)
    boxes = _named_boxes(setting, edition)
    guide = assembly_guide(table_map, options, theme.ILLUSTRATION, theme.PLATE)
    boxes["sheets"] = Picture(guide)
    context = _template_figures(setting, edition, table_map, options)

    def page(title: str, template: str) -> Item:
        body = from_template(f"oil_rig/{template}", boxes, **context)
        return BOOKLET.page(title, body)

    return [
        page("briefing", "briefing"),
        page("the rig", "the_rig"),
        page("sharks", "sharks"),
        page("dolphins, divers and gear", "gear"),
        turn_aid_page(BOOKLET, "oil_rig/turn_aid", _LONGEST_GAME, **context),
        page("boarding aid", "boarding_aid"),
        page("your own forces", "own_forces"),
        table_map,
        dashboards(BOOKLET, afloat=True),
        _counters(setting),
        _play_aids(setting.rig),
    ]
