"""The game sheets: the cover with the score sheet, and each seat's own."""

from kitgen.components.cards import field
from kitgen.layout import theme
from kitgen.layout.box import Box
from kitgen.layout.containers import Frame, Space, Stack, columns
from kitgen.layout.elements import Heading, listing
from kitgen.layout.table import Cell, Table
from kitgen.layout.text import Span, rich
from kitgen.printing.items import Cover, Part
from kitgen.printing.options import PrintOptions
from kitgen.scenarios.oil_rig.maps.scene import scene
from kitgen.scenarios.oil_rig.pages import attacker, defender
from kitgen.scenarios.oil_rig.pages.words import WORDS
from kitgen.scenarios.oil_rig.roll import RigRolls, Setting
from kitgen.scenarios.oil_rig.terms import ScoreValues

_ROOM_FOR_SHEETS = 11
"""Inches along each player's side of the sea."""
_SHARK_LINES = 5
_BLANK = Frame(Space(), theme.ANSWER)


def _score(name: str, lines: dict[str, int], score: ScoreValues, jaws: bool) -> Box:
    lines = {
        "All enemy boats destroyed": score.boats,
        **lines,
        "Each enemy killed": score.kill,
    }
    lines |= {"If by a shark, instead": score.shark_kill} if jaws else {}
    rows: list[list[Cell]] = [[what, points, _BLANK] for what, points in lines.items()]
    rows.append([Span("Total", theme.NOTE.bold), "", _BLANK])
    return Stack(
        [Heading(f"{name} scores"), Table("* *r 1", rows, style=theme.SCORE_TABLE)], 0
    )


def _score_sheet(setting: Setting) -> Box:
    score, par = setting.terms.score, setting.terms.par_turn
    kim = {"Rig boarded": score.boarding, "Rovelli killed": score.rovelli}
    rovelli = {
        "Rig never boarded": score.boarding,
        "Rovelli alive at the end": score.rovelli,
    }
    sides = [
        _score(
            "Kim",
            kim | {f"Each turn after {par}": score.late_turn},
            score,
            setting.jaws,
        ),
        _score(
            "Rovelli",
            rovelli | {f"Each turn short of {par}": score.early_turn},
            score,
            setting.jaws,
        ),
    ]
    log = Table(
        "1 1 1",
        [[_BLANK] * 3] * _SHARK_LINES,
        ("Counter", "DP left", "mph"),
        theme.SCORE_TABLE,
    )
    sharks = Stack(
        [Heading("Sharks"), log, Space(theme.TIGHT), field("Kills in the water", "")], 0
    )
    return (
        columns([*sides, sharks], (5, 5, 3.6), theme.WIDE)
        if setting.jaws
        else columns(sides)
    )


def cover(rolled: RigRolls, options: PrintOptions) -> Cover:
    wide, deep = rolled.setting.rig.sea
    steps = listing([rich(step, theme.NOTE) for step in WORDS.first_steps], 1)
    return Cover(
        tagline=WORDS.text["tagline"],
        picture=scene(),
        players="Two: Kim attacks, and Rovelli defends.",
        needs="The Car Wars rules, Boat Wars, dice and pencils. For a new box, scissors and tape.",
        table_inches=(wide + 2 * _ROOM_FOR_SHEETS, deep),
        credit=WORDS.text["credit"],
        extra=Stack(
            [Heading("Setting up"), steps, Space(), _score_sheet(rolled.setting)],
            theme.SMALL,
        ),
    )


def parts(rolled: RigRolls, options: PrintOptions) -> list[Part]:
    """On paper sharks are rolled live, so only the phone file has a referee's part."""
    return [
        Part("players", []),
        Part("defender", defender.items(rolled, options.deck)),
        Part("attacker", attacker.items(rolled, options.deck)),
    ]
