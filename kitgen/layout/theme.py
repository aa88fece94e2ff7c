"""Every size, weight, color and gap that pages use, by name. Lengths are points."""

from msgspec import Struct
from msgspec.structs import replace

from kitgen.drawing.colors import GREY, INK, PALE, RULE, WHITE, Color
from kitgen.drawing.shapes import Font


class TextStyle(Struct, frozen=True, cache_hash=True):
    """How text is set. `leading` is the height of a line, as a multiple of `size`."""

    size: float
    font: Font = "regular"
    color: Color = INK
    upper: bool = False
    leading: float = 1.2
    smallest: float = 0
    """If given, a text that is too wide shrinks as far as this before it wraps."""

    def colored(self, color: Color) -> "TextStyle":
        return replace(self, color=color)

    @property
    def bold(self) -> "TextStyle":
        return replace(self, font="bold")


class FrameStyle(Struct, frozen=True):
    """The padding, fill and outline around a box."""

    pad_x: float
    pad_y: float
    fill: Color | None = None
    stroke: Color | None = None
    line: float = 0.5
    radius: float = 0

    def filled(self, color: Color | None) -> "FrameStyle":
        return replace(self, fill=color)

    def outlined(self, color: Color | None) -> "FrameStyle":
        return replace(self, stroke=color)


class TableStyle(Struct, frozen=True):
    """The text of a table's body and header, and the padding of each cell."""

    text: TextStyle
    head: TextStyle
    pad_x: float
    pad_y: float


CREAM = "#fdf4d9"
SHADE = "#dfe2e6"

# Gaps.
HAIR = 1.0
TIGHT = 2.0
SMALL = 3.5
NORMAL = 6.0
WIDE = 11.0
GUTTER = 16.0

# Text on pages. Prose is never under 9 pt.
TABLE_NUMBER = TextStyle(185, "display", leading=0.9, smallest=30)
TITLE = TextStyle(46, "display", upper=True, leading=1, smallest=20)
HEADLINE = TextStyle(24, "display", upper=True, leading=1.1, smallest=11)
BANNER = TextStyle(19, "display", upper=True, leading=1.1, smallest=10)
NAME = TextStyle(14, "display", leading=1.1, smallest=9)
SUBTITLE = TextStyle(12, color=GREY, smallest=9)
STRONG = TextStyle(12, "bold", smallest=9)
HEADING = TextStyle(11, "display", upper=True, smallest=9)
SUBHEADING = TextStyle(10.5, "bold")
LEAD = TextStyle(11, leading=1.25)
PROSE = TextStyle(9.5, leading=1.25)
NOTE = TextStyle(9)
ASIDE = TextStyle(9, color=GREY)
NOTE_TITLE = TextStyle(9.5, "display", WHITE, upper=True, smallest=9)

# Text on cards and records, which is never under 8 pt.
FIGURE = TextStyle(11, "display", leading=1.05, smallest=8)
CARD_TITLE = TextStyle(9, "display", leading=1.1, smallest=8)
FACT = TextStyle(8, leading=1.13)
FACT_BOLD = FACT.bold
FACT_ASIDE = FACT.colored(GREY)
FACT_LABEL = TextStyle(8, "bold", GREY, upper=True, leading=1.13)
FACT_BAND = TextStyle(8, "display", WHITE, upper=True, leading=1.15)
LABEL_LINE = TextStyle(9, "bold", GREY, upper=True, leading=1)

# Frames.
PANEL = FrameStyle(7, 5, stroke=INK, line=0.9, radius=4)
NOTE_BAR = FrameStyle(PANEL.pad_x, 2.5, INK, radius=4)
NOTE_FRAME = replace(PANEL, pad_x=0, pad_y=0)
RECORD_FRAME = FrameStyle(5, 4, stroke=INK, line=1, radius=5)
CARD_FRAME = FrameStyle(3.5, 3, stroke=INK, line=0.6, radius=3.5)
GANG_FRAME = FrameStyle(2, 2, stroke=INK, line=0.6, radius=3.5)
MEMBER = FrameStyle(2, 1.3, PALE)
FULL_CARD_FRAME = replace(CARD_FRAME, pad_y=1.6)
TILE = FrameStyle(2.5, 2, PALE, GREY, radius=2)
FIGURE_TILE = FrameStyle(0.5, 1, PALE, GREY, radius=2)
KEY_FIGURE = FrameStyle(3.5, 1, PALE, GREY, radius=2)
BODYWORK = FrameStyle(3, 3, PALE, RULE, radius=7)
NARROW_BODYWORK = replace(BODYWORK, pad_x=1.5, pad_y=2, radius=3)
TIRE = FrameStyle(2.5, 1.5, GREY, radius=4)
ADVICE = FrameStyle(4, 2, CREAM, RULE, 0.4, 2)
ANSWER = FrameStyle(0, 5.4, CREAM, GREY, 0.4, 1.5)
BAND = FrameStyle(3, 1, INK, radius=2)
TAB = FrameStyle(7, 3, INK, radius=3)
BUTTON = FrameStyle(4, 2, CREAM, INK, 0.7, 4)
KEY = FrameStyle(1, 1, CREAM, INK, 0.7, 4)
PADDED = FrameStyle(8, 8)
BARE = FrameStyle(0, 0)
CARD_MARGIN = FrameStyle(4, 4)
CARD_BACK = FrameStyle(14, 14)

# Tables.
WALL_TABLE = TableStyle(TextStyle(13), TextStyle(9, "bold", GREY), 3, 4.5)
ROOMY_TABLE = TableStyle(LEAD, TextStyle(9, "bold", GREY), 3, 4)
TABLE = TableStyle(NOTE, TextStyle(9, "bold", GREY), 3.5, 2)
DENSE_TABLE = TableStyle(
    TextStyle(8, leading=1.15), TextStyle(8, "bold", GREY, leading=1.1), 1.5, 1
)
FACT_TABLE = TableStyle(FACT, FACT_LABEL, 2, 0.9)
BRIEF_TABLE = TableStyle(FACT, FACT_LABEL, 0.8, 0.6)
AID_TABLE = TableStyle(TextStyle(9, leading=1.1), FACT_LABEL, 2.2, 0.7)
REFERENCE_TABLE = TableStyle(FACT, FACT_LABEL, 2.2, 0.7)
SCORE_TABLE = TableStyle(NOTE, FACT_LABEL, 2, 1.4)

# The side of a box to tick. The smaller is just over 2.5 mm.
TICK = 7.1
LARGE_TICK = 9.0
# The height of a line to write on, and of a strip of numbers.
WRITING_LINE = 10.5
STRIP = 11.0
# The side of the square that holds a thing's number.
STEP_BADGE = 11.5
SMALL_BADGE = 14.0
BADGE = 21.0
LARGE_BADGE = 36.0
# The width and height of an event's cut-outs.
ENVELOPE_LABEL = 263.0, 102.0
RESULT_SLIP = 526.0, 180.0
# The height of a picture.
EMBLEM = 18.0
TRAFFIC_PICTURE = 28.0
ICON = 14.0
THUMBNAIL = 22.0
PORTRAIT = 34.0
PLATE = 64.0
ILLUSTRATION = 150.0
