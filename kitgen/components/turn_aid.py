"""The turn aid: the one page that stays in view during play."""

from collections.abc import Mapping
from fractions import Fraction
from math import ceil
from typing import Any

from kitgen.components.diagrams import arcs_diagram, ram_diagrams
from kitgen.components.rule_figures import RULE_FIGURES
from kitgen.components.speed_chart import FASTEST
from kitgen.game.rules.collisions import COLLISIONS, share_of_speed_kept
from kitgen.game.rules.shooting import SHOOTING
from kitgen.layout import theme
from kitgen.layout.box import Box
from kitgen.layout.containers import Row, Share, Stack
from kitgen.layout.marks import Strip
from kitgen.layout.markup import from_template
from kitgen.layout.numbers import fraction
from kitgen.layout.pictures import Picture
from kitgen.layout.table import Cell, Table
from kitgen.layout.text import Paragraph, Span
from kitgen.printing.booklet import Booklet
from kitgen.printing.items import BookletPage

_TURNS_ACROSS = 30
_MODIFIERS_SHOWN = 4
"""No car is heavy enough for a damage modifier past the table's fourth."""
_COUNTED_SPEEDS = {
    "whole": "his",
    "half": "½ his",
    "difference": "diff.*",
    "half difference": "½ diff.",
}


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
        name = Span(f"You are in his {target_arc}", theme.FACT_BOLD)
        rows.append([name, *(_COUNTED_SPEEDS[by_firer_arc[arc]] for arc in counted)])
    header = [Span(label, theme.FACT_BOLD) for label in ("He is in your", *counted)]
    table = Table("* 1c 1c 1c", rows, header, theme.BRIEF_TABLE)
    key = "Diff. is your difference. Round down. *If going opposite ways, his."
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
    body = from_template(
        template, {**own_boxes, **boxes}, fastest=FASTEST, **RULE_FIGURES | context
    )
    return booklet.page("turn aid", body)
