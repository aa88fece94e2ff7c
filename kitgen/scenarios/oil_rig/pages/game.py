"""The game sheets: the cover with the score sheet, and each seat's own."""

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

_ROOM_FOR_SHEETS = 11
"""Each player's sheets take this many inches along his side of the sea."""
_SHARK_LINES = 6
_BLANK = Frame(Space(), theme.ANSWER)


def _score_column(name: str, own_lines: dict[str, int], setting: Setting) -> Box:
    score = setting.terms.score
    lines = {"All enemy boats destroyed": score.boats, **own_lines}
    lines["Each enemy killed"] = score.kill
    if setting.jaws:
        lines["Or killed by a shark"] = score.shark_kill
    rows: list[list[Cell]] = [[what, points, _BLANK] for what, points in lines.items()]
    rows.append([Span("Total", theme.NOTE.bold), "", _BLANK])
    table = Table("* *r 1", rows, style=theme.SCORE_TABLE)
    return Stack([Heading(f"{name} scores"), table], 0)


def _shark_log() -> Box:
    rows = [[_BLANK] * 3] * _SHARK_LINES
    log = Table("1 1 1", rows, ("Counter", "DP left", "mph"), theme.SCORE_TABLE)
    return Stack([Heading("Sharks"), log], 0)


def _score_sheet(setting: Setting) -> Box:
    score = setting.terms.score
    par = setting.terms.par_turn
    kim = {
        "Rig boarded": score.boarding,
        "Rovelli killed": score.rovelli,
        f"Each turn after {par}": score.late_turn,
    }
    rovelli = {
        "Rig never boarded": score.boarding,
        "Rovelli alive at the end": score.rovelli,
        f"Each unplayed turn up to {par}": score.early_turn,
    }
    sides = [
        _score_column("Kim", kim, setting),
        _score_column("Rovelli", rovelli, setting),
    ]
    if setting.jaws:
        return columns([*sides, _shark_log()], (5, 5, 3.6), theme.WIDE)
    return columns(sides)


def cover(rolled: RigRolls, options: PrintOptions) -> Cover:
    setting = rolled.setting
    wide, deep = setting.rig.sea
    steps = WORDS.phrases("first_steps", last_turn=setting.terms.last_turn)
    setting_up = listing([rich(step, theme.NOTE) for step in steps], 1)
    extra = [Heading("Setting up"), setting_up, Space(), _score_sheet(setting)]
    return Cover(
        tagline=WORDS.phrase("text", "tagline"),
        picture=scene(),
        players=WORDS.phrase("text", "players"),
        needs=WORDS.phrase("text", "needs"),
        table_inches=(wide + 2 * _ROOM_FOR_SHEETS, deep),
        credit=WORDS.phrase("text", "credit"),
        extra=Stack(extra, theme.SMALL),
        note=WORDS.phrase("balance", str(rolled.edition)),
    )


def parts(rolled: RigRolls, options: PrintOptions) -> list[Part]:
    """List the parts that are printed for one game.

    The players' part is empty here, since the pack adds the cover to it. The referee's
    part is only in the phone file: on paper, sharks are rolled live.
    """
    return [
        Part("players", []),
        Part("defender", defender.items(rolled, options.deck)),
        Part("attacker", attacker.items(rolled, options.deck)),
    ]
