"""The turn aid: the one page that stays in view during play."""

from collections.abc import Mapping

from kitgen.game.rules.movement import inches_by_phase
from kitgen.layout import theme
from kitgen.layout.box import Box
from kitgen.layout.containers import Grow, Stack, columns
from kitgen.layout.elements import Heading
from kitgen.layout.marks import Strip
from kitgen.layout.numbers import fraction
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
