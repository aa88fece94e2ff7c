"""The cover: what this kit is, what else the table needs, and what to do with each sheet."""

import re
from collections.abc import Mapping, Sequence

from msgspec import Struct

from kitgen.drawing.colors import GREY
from kitgen.layout import theme
from kitgen.layout.box import Box, fitted
from kitgen.layout.containers import Frame, Grow, Row, Share, Stack, columns
from kitgen.layout.elements import Heading, logo, note
from kitgen.layout.numbers import counted, spans
from kitgen.layout.pictures import cropped
from kitgen.layout.table import Across, Cell, Table, TableRow
from kitgen.layout.text import Paragraph, Span, rich
from kitgen.printing.effort import effort
from kitgen.printing.items import PAGE_HEIGHT, PAGE_WIDTH, BookletPage, Cover
from kitgen.printing.options import BOX_PART, PrintOptions
from kitgen.printing.paper import PAPERS
from kitgen.printing.sheet import Sheet

Parts = Mapping[str, Sequence[Sheet]]

_RIGHTS = (
    "Car Wars and Boat Wars are trademarks of Steve Jackson Games. kitgen is a free, unofficial aid for "
    "owners of the rules, neither made nor endorsed by them. Art, maps, wording and rulings are ours."
)
_CM_AN_INCH = 2.54


class Identity(Struct, frozen=True):
    """What tells one kit from another. A sealed kit has no code to show."""

    title: str
    code: str
    check: str
    rules: Sequence[str]
    hidden_parts: Sequence[str]
    box_mark: str

    @property
    def footer_code(self) -> str:
        return " · ".join(filter(None, (self.code, self.check)))


def _this_kit(kit: Identity) -> Box:
    meaning = (
        "The code makes this kit again, secrets and all."
        if kit.code
        else "No page carries the code."
    )
    lines = [
        Paragraph(kit.code or "Sealed", theme.STRONG),
        Paragraph(kit.check, theme.STRONG),
        Paragraph(
            f"{meaning} Tables that read out the same five check words have the same kit.",
            theme.NOTE,
        ),
        Paragraph(f"Options: {'; '.join(kit.rules)}.", theme.NOTE.bold)
        if kit.rules
        else None,
    ]
    return note("This kit", Stack(lines, theme.HAIR))


def _needs(cover: Cover, scale: int) -> Box:
    wide, deep = (side * scale for side in cover.table_inches)
    table = f'{wide}" × {deep}" ({round(wide * _CM_AN_INCH)} × {round(deep * _CM_AN_INCH)} cm) in all.'
    if scale > 1:
        table += f" An inch in the rules is {scale} real inches: use the pack's ruler."
    facts = {"Players": cover.players, "Bring": cover.needs, "Table": table}
    rows: list[list[Cell]] = [
        [Span(label, theme.NOTE.bold), text] for label, text in facts.items()
    ]
    return Stack([Heading("What you need"), Table("* 1", rows)], 0)


def _total(name: str, advice: str, sheets: Sequence[Sheet]) -> TableRow:
    work = effort(sheets)
    posters = sum(bool(sheet.poster) for sheet in sheets)
    counts = [
        counted(work.sheets - posters, "sheet"),
        counted(posters, "poster") if posters else "",
        counted(work.cuts, "cut") if work.cuts else "no cuts",
        counted(work.joins, "join") if work.joins else "",
        f"about {counted(work.minutes, 'minute')}",
    ]
    summary = Paragraph(
        " · ".join(filter(None, counts)) if sheets else "not in this file",
        theme.NOTE.bold,
    )
    words = Paragraph([Span(f"{name}  ", theme.CARD_TITLE), advice], theme.NOTE)
    return TableRow([Across(Row([Share(words), summary]), 5)], theme.CREAM)


def _part_row(name: str, numbered: Mapping[int, Sheet], kit: Identity) -> list[Cell]:
    # "road, section 2" and "road, section 3" are listed once.
    titles = (title for sheet in numbered.values() for title in sheet.title.split("; "))
    topics = ", ".join(dict.fromkeys(re.split("[,:]", title)[0] for title in titles))
    secret = [Span("Secret: ", theme.NOTE.bold)] if name in kit.hidden_parts else []
    return [
        name.capitalize(),
        spans(list(numbered)),
        Paragraph(
            [*secret, f"{topics if secret else topics[:1].upper() + topics[1:]}."],
            theme.NOTE,
        ),
        spans([number for number, sheet in numbered.items() if sheet.cuts]),
        spans([number for number, sheet in numbered.items() if sheet.kind == "card"]),
    ]


def _advice(game: Mapping[str, Mapping[int, Sheet]], options: PrintOptions) -> Box:
    sides = (
        "two-sided, flipped on the long edge,"
        if options.backs == "duplex"
        else "one-sided"
    )
    text = f"Print on {PAPERS[options.paper].label}, **{sides} at 100%**, and check the 1-inch bar."
    if options.backs == "fold":
        text += " Fold each counter on its dotted line, and glue it."
    if options.split:
        text += " Each part is a file, with its own sheet numbers."
    needed = {
        name: [at for at, sheet in part.items() if not sheet.on_phone]
        for name, part in game.items()
    }
    if any(sheet.on_phone for part in game.values() for sheet in part.values()):
        by_file = "; ".join(
            f"{name} {spans(numbers)}" for name, numbers in needed.items() if numbers
        )
        sheets = (
            by_file
            if options.split
            else spans([at for numbers in needed.values() for at in numbers])
        )
        text += f" **With the phone file,** a game needs only sheets **{sheets}**."
    return rich(text, theme.NOTE)


def _contents(parts: Parts, kit: Identity, options: PrintOptions) -> Box:
    numbered, first = {}, 1
    for name, sheets in parts.items():
        numbered[name] = dict(enumerate(sheets, first))
        first += 0 if options.split else len(sheets)
    game = {name: part for name, part in numbered.items() if name != BOX_PART}
    rows: list[Sequence[Cell] | TableRow] = [
        _total(
            "This game",
            "Print for each seed.",
            [each for name in game for each in parts[name]],
        ),
        *(_part_row(name, part, kit) for name, part in game.items()),
        _total(
            f"Box {kit.box_mark}",
            "Print once, and keep for every seed.",
            parts.get(BOX_PART, ()),
        ),
    ]
    if BOX_PART in numbered:
        rows.append(_part_row(BOX_PART, numbered[BOX_PART], kit))
    table = Table("* * 1 * *", rows, ("Part", "Sheets", "Holds", "Cut", "On card"))
    return Stack(
        [Heading("What to print and cut"), table, _advice(game, options)], theme.SMALL
    )


def cover_page(
    cover: Cover, kit: Identity, parts: Parts, options: PrintOptions
) -> BookletPage:
    """`parts` holds the sheets that are being printed, with a stand-in for the cover itself."""
    series = [
        Paragraph(words, theme.CARD_TITLE.colored(GREY), "right")
        for words in ("A CAR WARS", "GAME KIT")
    ]
    masthead = [
        logo(theme.LARGE_BADGE),
        Share(Paragraph(kit.title, theme.TITLE)),
        Stack(series, theme.HAIR),
    ]
    content = [
        Stack([Row(masthead, theme.WIDE), Paragraph(cover.tagline, theme.SUBTITLE)], 0),
        Paragraph(options.title, theme.STRONG) if options.title else None,
        Grow(cropped(cover.picture, theme.PLATE)),
        Frame(rich(cover.note, theme.NOTE), theme.ADVICE) if cover.note else None,
        columns([_this_kit(kit), _needs(cover, options.scale)]),
        cover.extra,
        _contents(parts, kit, options),
        Paragraph(f"{cover.credit} {_RIGHTS}", theme.ASIDE),
    ]
    page = fitted(Stack(content), PAGE_WIDTH, PAGE_HEIGHT, "cover")
    return BookletPage("cover", page.shapes, alone=True)
