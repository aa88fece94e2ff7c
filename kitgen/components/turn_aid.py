"""The turn aid: the one page that stays in view during play."""

from collections.abc import Mapping
from fractions import Fraction
from math import ceil
from typing import Any

from kitgen.components.diagrams import arcs_diagram, ram_diagrams
from kitgen.components.rule_figures import RULE_FIGURES
from kitgen.game.rules.collisions import COLLISIONS, share_of_speed_kept
from kitgen.game.rules.movement import inches_by_phase
from kitgen.game.rules.shooting import SHOOTING
from kitgen.layout import theme
from kitgen.layout.box import Box
from kitgen.layout.containers import Grow, Row, Share, Stack, columns
from kitgen.layout.elements import Heading
from kitgen.layout.marks import Strip
from kitgen.layout.markup import from_template
from kitgen.layout.numbers import fraction
from kitgen.layout.pictures import Picture
from kitgen.layout.table import Cell, Table, TableRow
from kitgen.layout.text import Paragraph, Span
from kitgen.printing.booklet import Booklet
from kitgen.printing.items import BookletPage

RULEBOOK_PAGES = {
    "Ram damage by speed": "7",
    "Braking": "8",
    "Handling status": "9",
    "Control Table": "10",
    "Maneuvers": "11",
    "Hazards": "15",
    "Crash Tables": "17",
    "Collisions": "18–21",
    "Debris and obstacles": "22",
    "Arcs of fire": "25",
    "To-hit modifiers": "27",
    "Burst and area effects": "28",
    "Damage location": "28",
    "Fire": "30",
    "Dropped weapons": "32",
}
_SPEED_STEP = 5
_TURNS_ACROSS = 30
_MODIFIERS_SHOWN = 4
"""No car is heavy enough for a damage modifier past the table's fourth."""
_COUNTED_SPEEDS = {
    "whole": "T",
    "half": "½ T",
    "difference": "gap*",
    "half difference": "½ gap",
}


def phase_chart(top_speed: int) -> Box:
    """The inches that each speed moves in each phase."""
    speeds = range(_SPEED_STEP, top_speed + 1, _SPEED_STEP)
    by_phase = zip(*map(inches_by_phase, speeds), strict=True)
    rows = [
        TableRow(
            [
                Span(f"Phase {phase}", theme.DENSE_TABLE.head),
                *(fraction(each) if each else "" for each in moves),
            ],
            None if phase % 2 else theme.CREAM,
        )
        for phase, moves in enumerate(by_phase, 1)
    ]
    header: list[Cell] = [
        "mph",
        *(Span(str(speed), theme.RECORD.bold) for speed in speeds),
    ]
    table = Table("*" + " 1c" * len(speeds), rows, header, theme.DENSE_TABLE)
    return Stack(
        [
            Heading(
                "Phase chart",
                "inches moved; the faster goes first; higher speeds on p. 7",
            ),
            table,
        ],
        0,
    )


def turn_track(turns: int) -> Box:
    numbers = [str(turn) for turn in range(1, turns + 1)]
    strips = [
        Strip(
            numbers[at : at + _TURNS_ACROSS], style=theme.NOTE.bold, height=theme.BADGE
        )
        for at in range(0, turns, _TURNS_ACROSS)
    ]
    return Stack(
        [Heading("Turn", "mark it with a coin, or in pencil"), *strips], theme.SMALL
    )


def _rulebook_pages(pages: Mapping[str, str]) -> Box:
    entries = [
        span
        for topic, page in pages.items()
        for span in (
            f"{topic} ".replace(" ", "\u00a0"),
            Span(page, theme.NOTE.bold),
            "  ·  ",
        )
    ]
    return Stack(
        [
            Heading("In the rulebook", "Car Wars Classic, by page"),
            Paragraph(entries[:-1], theme.NOTE),
        ],
        theme.SMALL,
    )


def turn_aid(
    booklet: Booklet,
    order_of_play: Box,
    modifiers: Box,
    turns: int,
    top_speed: int = 120,
    more_pages: Mapping[str, str] = {},
    extra: Box | None = None,
) -> BookletPage:
    """The two boxes stand side by side under their own headings, and `extra` across the page below them."""
    content = [
        Grow(columns([order_of_play, modifiers])),
        extra,
        phase_chart(top_speed),
        turn_track(turns),
        _rulebook_pages({**RULEBOOK_PAGES, **more_pages}),
    ]
    return booklet.page("turn aid", Stack(content))


def _kept_speed_table() -> Box:
    """Tabulate the share of its speed that each party to a ram keeps."""
    labels = COLLISIONS.temporary_speed.modifiers[:_MODIFIERS_SHOWN]
    rows: list[list[Cell]] = []
    for own in labels:
        shares = [
            share_of_speed_kept(Fraction(own), Fraction(other)) for other in labels
        ]
        name = Span(f"Own {own}", theme.FACT_BOLD)
        rows.append([name, *(fraction(float(share)) for share in shares)])
    header = [Span(label, theme.FACT_BOLD) for label in ("Other DM", *labels)]
    return Table("*" + " 1c" * len(labels), rows, header, theme.BRIEF_TABLE)


def _counted_speed_table() -> Box:
    """Tabulate which speed makes a target hard to hit, beside a picture of the arcs."""
    counted = SHOOTING.movement.counted
    rows: list[list[Cell]] = []
    for target_arc, by_firer_arc in counted.items():
        name = Span(f"You in its {target_arc}", theme.FACT_BOLD)
        rows.append([name, *(_COUNTED_SPEEDS[by_firer_arc[arc]] for arc in counted)])
    header = [Span(label, theme.FACT_BOLD) for label in ("It in your…", *counted)]
    table = Table("* 1c 1c 1c", rows, header, theme.BRIEF_TABLE)
    key = "T: the target's speed. Gap: between that and yours. *T, if closing."
    beside = Row([Share(table), Picture(arcs_diagram())], theme.NORMAL)
    return Stack([beside, Paragraph(key, theme.FACT_ASIDE)], theme.HAIR)


def _turn_track(turns: int) -> Box:
    numbers = [str(turn) for turn in range(1, turns + 1)]
    across = ceil(turns / ceil(turns / _TURNS_ACROSS))
    strips = [
        Strip(numbers[first : first + across], style=theme.NOTE.bold, height=theme.ICON)
        for first in range(0, turns, across)
    ]
    title = Paragraph("Turn", theme.HEADING)
    return Row([title, Share(Stack(strips, theme.HAIR))], theme.NORMAL)


def turn_aid_page(
    booklet: Booklet,
    template: str,
    turns: int,
    boxes: Mapping[str, Box] = {},
    **context: Any,
) -> BookletPage:
    """Make the turn aid from a scenario's template, which extends `aids/turn_aid`."""
    own_boxes: dict[str, Box] = {
        "kept speed": _kept_speed_table(),
        "counted speed": _counted_speed_table(),
        "turn track": _turn_track(turns),
    }
    for kind, diagram in ram_diagrams().items():
        own_boxes[kind] = Picture(diagram)
    body = from_template(template, {**own_boxes, **boxes}, **RULE_FIGURES | context)
    return booklet.page("turn aid", body)
