"""Print options: declared once, checked once. None of them changes a roll."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct

from kitgen.errors import OptionError, nearest, quoted
from kitgen.options import Choice, Flag, FreeText, Number, Option
from kitgen.printing.paper import PAPERS
from kitgen.reading import UserFile, read_user_file

MAX_BACK_OFFSET_MM = 5
BOX_PART, GAME_PARTS = "table", "game"
"""The part that is printed once, and the name for all the others together."""

PAPER = Choice("paper", "Paper", "The paper in your printer.", "letter", tuple(PAPERS))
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
        "Numbered card backs and wrecks behind counters: printed two-sided, or folded over.",
        "none",
        ("none", "duplex", "fold"),
    ),
    FreeText(
        "back_offset",
        "Back offset",
        "X,Y: move duplex backs right and down by these millimeters, as read from the calibration sheet.",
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
    Number(
        "ppi", "Pixels per inch", "The resolution of PNG pages.", 100, low=20, high=600
    ),
)


class PrintOptions(Struct, frozen=True):
    """Made by `print_options`, which supplies the declared defaults."""

    paper: str
    ink: str
    backs: str
    back_offset: tuple[float, float]
    """In millimeters."""
    scale: int
    poster: bool
    title: str
    sealed: bool
    split: bool
    deck: bool
    format: str
    ppi: int
    parts: tuple[str, ...]
    """Those to print; none named means all."""
    bring: tuple[UserFile | None, ...]
    """Players' own cars, by seat. None leaves a seat its dealt cars."""
    extras: frozenset[str]
    """The scenario's extra pages that are switched on."""


def _offset(text: str) -> tuple[float, float]:
    number = r"\s*([-+]?(?:\d+\.?\d*|\.\d+))\s*(?:mm)?\s*"
    match = re.fullmatch(f"{number},{number}", text.replace("−", "-") or "0,0")
    if match is None or any(
        abs(float(part)) > MAX_BACK_OFFSET_MM for part in match.groups()
    ):
        raise OptionError(
            f"--back-offset must be two numbers of millimeters, each within {MAX_BACK_OFFSET_MM} of zero, "
            f"such as 1.5,-0.5; not {quoted(text)}.",
            "back_offset",
        )
    return float(match[1]), float(match[2])


def _several(given: object) -> Iterable[object]:
    return (
        given if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    )


def _chosen_parts(wanted: object, known: Sequence[str]) -> tuple[str, ...]:
    names = [str(name).strip().lower() for name in _several(wanted)]
    for name in names:
        if name not in (*known, GAME_PARTS):
            raise OptionError(
                f"There is no part {quoted(name)}. The parts are {', '.join(known)}; "
                f"{GAME_PARTS} means all but {BOX_PART}.",
                "parts",
            )
    return tuple(
        name
        for name in known
        if name in names or (GAME_PARTS in names and name != BOX_PART)
    )


def brought_file(source: object) -> UserFile | None:
    """None, or text that was left blank, gives the seat its dealt cars. An empty file is a mistake."""
    if isinstance(source, str | os.PathLike):
        if not (file := read_user_file(source)).text.strip():
            raise OptionError(
                f"{file.name} is empty. Save the design in it, or leave out --bring.",
                "bring",
            )
        return file
    if source is None or isinstance(source, UserFile):
        return source if source and source.text.strip() else None
    raise OptionError(
        f"--bring must be the path of a file, not {quoted(source)}.", "bring"
    )


def _refuse_nonsense(options: PrintOptions, ppi_changed: bool) -> None:
    duplex = options.backs == "duplex"
    for senseless, option, reason in (
        (
            any(options.back_offset) and not duplex,
            "back_offset",
            "--back-offset needs --backs duplex.",
        ),
        (
            duplex and options.format != "pdf",
            "backs",
            "--backs duplex needs a PDF, whose pages a printer takes in pairs. Use --backs fold.",
        ),
        (
            duplex and options.poster,
            "backs",
            "Posters cannot go through a two-sided printer with the other pages. Use --backs fold.",
        ),
        (
            options.format == "phone"
            and (options.split or options.parts == (BOX_PART,)),
            "format",
            "The phone file is one file, and holds nothing of the box. Leave out --split and --part table.",
        ),
        (
            options.split and options.format != "pdf",
            "split",
            f"--split makes one PDF per part, but --format {options.format} writes each page by itself.",
        ),
        (ppi_changed and options.format != "png", "ppi", "--ppi needs --format png."),
    ):
        if senseless:
            raise OptionError(reason, option)


def print_options(
    given: Mapping[str, object],
    extras: Sequence[Option] = (),
    parts: Sequence[str] = (),
) -> PrintOptions:
    """Checked options from keywords or form fields, for a scenario with these extras and parts."""
    declared = {option.name: option for option in (*PRINT_OPTIONS, *extras)}
    for name in sorted(given.keys() - declared.keys() - {"parts", "bring"}):
        closest = nearest(name, [*declared, "parts", "bring"])
        raise OptionError(
            f"There is no print option {quoted(name)} here. Did you mean {closest}?",
            name,
        )
    values: dict[str, object] = {}
    for name, option in declared.items():
        value = given.get(name, option.default)
        values[name] = option.checked(
            ",".join(map(str, value)) if isinstance(value, tuple) else value
        )
    values["back_offset"] = _offset(str(values["back_offset"]))
    values["extras"] = frozenset(
        option.name for option in extras if values.pop(option.name)
    )
    values["parts"] = _chosen_parts(given.get("parts", ()), parts)
    values["bring"] = tuple(map(brought_file, _several(given.get("bring") or ())))
    options = PrintOptions(**values)  # type: ignore[arg-type]
    _refuse_nonsense(options, options.ppi != declared["ppi"].default)
    return options
