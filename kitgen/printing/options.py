"""Print options: declared once, checked once. None of them changes a roll."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec import Struct

from kitgen.errors import OptionError, nearest, quoted
from kitgen.options import Choice, Flag, FreeText, Number, Option, Value
from kitgen.printing.paper import PAPERS
from kitgen.reading import UserFile, read_user_file

MAX_BACK_OFFSET_MM = 5
BOX_PART = "table"
"""The part that is printed once."""
GAME_PARTS = "game"
"""The name for all the other parts together."""

PAPER = Choice("paper", "Paper", "The paper in your printer.", "letter", tuple(PAPERS))
_PPI = Number(
    "ppi", "Pixels per inch", "The resolution of PNG pages.", 100, low=20, high=600
)
PRINT_OPTIONS = (
    PAPER,
    Choice(
        "ink",
        "Ink",
        "Low drops the fills and keeps the lines.",
        "color",
        ("color", "low"),
    ),
    Choice(
        "backs",
        "Backs",
        "Numbered card backs and wrecks behind counters: "
        "printed two-sided, or folded over.",
        "none",
        ("none", "duplex", "fold"),
    ),
    FreeText(
        "back_offset",
        "Back offset",
        "X,Y: move duplex backs right and down by these millimeters, "
        "as read from the calibration sheet.",
        "0,0",
        longest=40,
    ),
    Number(
        "scale",
        "Scale",
        "Enlarge maps, counters and rulers; 3 suits toy cars.",
        1,
        low=1,
        high=4,
    ),
    Flag(
        "poster", "Poster", "Put each map on one large page, for a print shop.", False
    ),
    FreeText("title", "Cover title", "A line of your own on the cover."),
    Flag(
        "sealed",
        "Sealed",
        "Leave the seed and the kit code out of everything printed.",
        False,
    ),
    Flag("split", "Split", "Write each part as its own PDF.", False),
    Flag("deck", "Deck", "Add a poker-size card for each NPC, to cut out.", False),
    Choice(
        "format",
        "Format",
        "One PDF, a picture of each page, or the linked PDF for a phone.",
        "pdf",
        ("pdf", "svg", "png", "phone"),
    ),
    _PPI,
)


class PrintOptions(Struct, frozen=True):
    """The checked value of every print option. `print_options` makes it."""

    paper: str
    ink: str
    backs: str
    back_offset: tuple[float, float]
    """How far duplex backs move right and down, in millimeters."""
    scale: int
    poster: bool
    title: str
    sealed: bool
    split: bool
    deck: bool
    format: str
    ppi: int
    parts: tuple[str, ...]
    """The parts to print, or none to print them all."""
    bring: tuple[UserFile | None, ...]
    """Players' own cars, by seat. None leaves a seat its dealt cars."""
    extras: frozenset[str]
    """The scenario's extra pages that are switched on."""


_MILLIMETERS = r"\s*([-+]?(?:\d+\.?\d*|\.\d+))\s*(?:mm)?\s*"


def _offset(text: str) -> tuple[float, float]:
    typed = text.replace("−", "-") or "0,0"
    match = re.fullmatch(f"{_MILLIMETERS},{_MILLIMETERS}", typed)
    if match:
        right, down = float(match[1]), float(match[2])
        if max(abs(right), abs(down)) <= MAX_BACK_OFFSET_MM:
            return right, down
    raise OptionError(
        "--back-offset must be two numbers of millimeters, "
        f"each within {MAX_BACK_OFFSET_MM} of zero, "
        f"such as 1.5,-0.5; not {quoted(text)}.",
        "back_offset",
    )


def _several(given: object) -> Iterable[object]:
    """Take one value for a list of one."""
    if isinstance(given, Iterable) and not isinstance(given, str):
        return given
    return [given]


def _chosen_parts(wanted: object, known: Sequence[str]) -> tuple[str, ...]:
    names = [str(name).strip().lower() for name in _several(wanted)]
    for name in names:
        if name not in (*known, GAME_PARTS):
            raise OptionError(
                f"There is no part {quoted(name)}. The parts are {', '.join(known)}; "
                f"{GAME_PARTS} means all but {BOX_PART}.",
                "parts",
            )
    if GAME_PARTS in names:
        names += [name for name in known if name != BOX_PART]
    return tuple(name for name in known if name in names)


def brought_file(source: object) -> UserFile | None:
    """Read the car that one seat brings, from a path or a UserFile.

    None, or pasted text that was left blank, leaves the seat its dealt cars.
    """
    if source is None:
        return None
    if isinstance(source, UserFile):
        return source if source.text.strip() else None
    if not isinstance(source, str | os.PathLike):
        raise OptionError(
            f"--bring must be the path of a file, not {quoted(source)}.", "bring"
        )
    file = read_user_file(source)
    if not file.text.strip():
        raise OptionError(
            f"{file.name} is empty. Save the design in it, or leave out --bring.",
            "bring",
        )
    return file


def _check_backs(options: PrintOptions) -> None:
    """Refuse two-sided printing where it cannot work, and an offset without it."""
    if options.backs != "duplex":
        if any(options.back_offset):
            raise OptionError("--back-offset needs --backs duplex.", "back_offset")
    elif options.format != "pdf":
        raise OptionError(
            "--backs duplex needs a PDF, whose pages a printer takes in pairs. "
            "Use --backs fold.",
            "backs",
        )
    elif options.poster:
        raise OptionError(
            "Posters cannot go through a two-sided printer with the other pages. "
            "Use --backs fold.",
            "backs",
        )


def _check_format(options: PrintOptions) -> None:
    """Refuse options that mean nothing in the chosen format."""
    if options.format == "phone" and (options.split or options.parts == (BOX_PART,)):
        raise OptionError(
            "The phone file is one file, and holds nothing of the box. "
            "Leave out --split and --part table.",
            "format",
        )
    if options.split and options.format != "pdf":
        raise OptionError(
            "--split makes one PDF per part, "
            f"but --format {options.format} writes each page by itself.",
            "split",
        )
    if options.ppi != _PPI.default and options.format != "png":
        raise OptionError("--ppi needs --format png.", "ppi")


def _checked(option: Option, given: Mapping[str, object]) -> Value:
    value = given.get(option.name, option.default)
    if isinstance(value, tuple):
        value = ",".join(map(str, value))  # An offset, as Python would give it.
    return option.checked(value)


def print_options(
    given: Mapping[str, object],
    extras: Sequence[Option] = (),
    parts: Sequence[str] = (),
) -> PrintOptions:
    """Check keywords or form fields, for a scenario with these extras and parts."""
    known = [option.name for option in (*PRINT_OPTIONS, *extras)] + ["parts", "bring"]
    for name in sorted(given):
        if name not in known:
            raise OptionError(
                f"There is no print option {quoted(name)} here. "
                f"Did you mean {nearest(name, known)}?",
                name,
            )
    values: dict[str, Any] = {
        option.name: _checked(option, given) for option in PRINT_OPTIONS
    }
    values["back_offset"] = _offset(values["back_offset"])
    chosen_extras = [option.name for option in extras if _checked(option, given)]
    brought = _several(given.get("bring") or ())
    options = PrintOptions(
        **values,
        extras=frozenset(chosen_extras),
        parts=_chosen_parts(given.get("parts", ()), parts),
        bring=tuple(brought_file(source) for source in brought),
    )
    _check_backs(options)
    _check_format(options)
    return options
