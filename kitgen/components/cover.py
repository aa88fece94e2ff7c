"""The cover: what this kit is, what the table needs, and what to print and cut."""

import re
from collections.abc import Iterable, Mapping, Sequence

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
from kitgen.wording import Wording

Parts = Mapping[str, Sequence[Sheet]]
NumberedSheets = Mapping[int, Sheet]

_WORDS = Wording("cover")
_CONTENTS_HEADER = ("Part", "Sheets", "Holds", "Cut sheet", "On card")
_CM_PER_INCH = 2.54


class Identity(Struct, frozen=True):
    """The names and marks by which a cover and its footers tell one kit from others."""

    title: str
    code: str
    """It is empty if the kit is sealed."""
    check: str
    rules: Sequence[str]
    """A phrase for each rules option that was changed."""
    hidden_parts: Sequence[str]
    box_mark: str

    @property
    def footer_code(self) -> str:
        return " · ".join(filter(None, (self.code, self.check)))


def _this_kit(kit: Identity) -> Box:
    """Lay out the panel that gives the kit code, the check words and the options."""
    about_code = _WORDS.phrase("kit", "open" if kit.code else "sealed")
    lines = [
        Paragraph(kit.code or "Sealed", theme.STRONG),
        Paragraph(kit.check, theme.STRONG),
        Paragraph(f"{about_code} {_WORDS.phrase('kit', 'check')}", theme.NOTE),
    ]
    if kit.rules:
        lines.append(Paragraph(f"Options: {'; '.join(kit.rules)}.", theme.NOTE.bold))
    return note("This kit", Stack(lines, theme.HAIR))


def _table_space(cover: Cover, scale: int) -> str:
    """Say how large a table the game needs at this scale."""
    wide, deep = (side * scale for side in cover.table_inches)
    text = _WORDS.phrase(
        "table",
        "size",
        wide=wide,
        deep=deep,
        wide_cm=round(wide * _CM_PER_INCH),
        deep_cm=round(deep * _CM_PER_INCH),
    )
    if scale > 1:
        text += " " + _WORDS.phrase("table", "enlarged", scale=scale)
    return text


def _needs(cover: Cover, scale: int) -> Box:
    facts = {
        "Players": cover.players,
        "Bring": cover.needs,
        "Table": _table_space(cover, scale),
    }
    rows: list[list[Cell]] = [
        [Span(label, theme.NOTE.bold), text] for label, text in facts.items()
    ]
    return Stack([Heading("What you need"), Table("* 1", rows)], 0)


def _effort_summary(sheets: Sequence[Sheet]) -> str:
    """Sum up what it takes to get these sheets onto the table."""
    if not sheets:
        return "not in this file"
    work = effort(sheets)
    posters = sum(bool(sheet.poster) for sheet in sheets)
    counts = [counted(work.sheets - posters, "sheet")]
    if posters:
        counts.append(counted(posters, "poster"))
    counts.append(counted(work.cuts, "cut") if work.cuts else "no cuts")
    if work.joins:
        counts.append(counted(work.joins, "join"))
    counts.append(f"about {counted(work.minutes, 'minute')}")
    return " · ".join(counts)


def _total_row(name: str, advice: str, sheets: Sequence[Sheet]) -> TableRow:
    """Make the row that heads the game's or the box's sheets, and totals their work."""
    words = Paragraph([Span(f"{name}  ", theme.CARD_TITLE), advice], theme.NOTE)
    line = Row([Share(words), Paragraph(_effort_summary(sheets), theme.NOTE.bold)])
    return TableRow([Across(line, len(_CONTENTS_HEADER))], theme.CREAM)


def topics_of(sheet_titles: Iterable[str]) -> list[str]:
    """List what sheets hold. "road, section 2" and "road, section 3" are one topic."""
    topics = []
    for sheet_title in sheet_titles:
        # A shared sheet has several titles, joined by "; ".
        for title in sheet_title.split("; "):
            topics.append(re.split("[,:]", title)[0])
    return list(dict.fromkeys(topics))


def _part_row(name: str, sheets: NumberedSheets, kit: Identity) -> list[Cell]:
    topics = ", ".join(topics_of(sheet.title for sheet in sheets.values())) + "."
    if name in kit.hidden_parts:
        holds = Paragraph([Span("Secret: ", theme.NOTE.bold), topics], theme.NOTE)
    else:
        holds = Paragraph(topics[0].upper() + topics[1:], theme.NOTE)
    to_cut = [number for number, sheet in sheets.items() if sheet.cuts]
    on_card = [number for number, sheet in sheets.items() if sheet.kind == "card"]
    return [
        name.capitalize(),
        spans(list(sheets)),
        holds,
        spans(to_cut),
        spans(on_card),
    ]


def _needed_beside_phone(game: Mapping[str, NumberedSheets], split: bool) -> str:
    """List the sheets that the phone file does not stand in for."""
    by_file = []
    all_needed = []
    for name, sheets in game.items():
        needed = [number for number, sheet in sheets.items() if not sheet.on_phone]
        all_needed += needed
        if needed:
            by_file.append(f"{name} {spans(needed)}")
    return "; ".join(by_file) if split else spans(all_needed)


def _printing_advice(game: Mapping[str, NumberedSheets], options: PrintOptions) -> Box:
    sides = "two_sided" if options.backs == "duplex" else "one_sided"
    sentences = [_WORDS.phrase("printing", sides, paper=PAPERS[options.paper].label)]
    if options.backs == "fold":
        sentences.append(_WORDS.phrase("printing", "fold"))
    if options.split:
        sentences.append(_WORDS.phrase("printing", "split"))
    if any(sheet.on_phone for part in game.values() for sheet in part.values()):
        needed = _needed_beside_phone(game, options.split)
        sentences.append(_WORDS.phrase("printing", "phone", sheets=needed))
    return rich(" ".join(sentences), theme.NOTE)


def _numbered(parts: Parts, split: bool) -> dict[str, NumberedSheets]:
    """Number the sheets: straight through, or from 1 in each file of a split pack."""
    numbered: dict[str, NumberedSheets] = {}
    first = 1
    for name, sheets in parts.items():
        numbered[name] = dict(enumerate(sheets, first))
        if not split:
            first += len(sheets)
    return numbered


def _contents(parts: Parts, kit: Identity, options: PrintOptions) -> Box:
    """Tabulate the sheets of each part: first the game's, and then the box's."""
    game = _numbered(parts, options.split)
    box = game.pop(BOX_PART, {})
    game_sheets = [sheet for name in game for sheet in parts[name]]
    box_advice = _WORDS.phrase("printing", "box")
    rows: list[Sequence[Cell] | TableRow] = [
        _total_row("This game", _WORDS.phrase("printing", "game"), game_sheets),
        *(_part_row(name, sheets, kit) for name, sheets in game.items()),
        _total_row(f"The box, {kit.box_mark}", box_advice, list(box.values())),
    ]
    if box:
        rows.append(_part_row(BOX_PART, box, kit))
    content = [
        Heading("What to print and cut"),
        Table("* * 1 * *", rows, _CONTENTS_HEADER),
        _printing_advice(game, options),
    ]
    return Stack(content, theme.SMALL)


def _masthead(title: str, tagline: str) -> Box:
    series = [
        Paragraph(words, theme.CARD_TITLE.colored(GREY), "right")
        for words in ("A CAR WARS", "GAME KIT")
    ]
    line = [
        logo(theme.LARGE_BADGE),
        Share(Paragraph(title, theme.TITLE)),
        Stack(series, theme.HAIR),
    ]
    return Stack([Row(line, theme.WIDE), Paragraph(tagline, theme.SUBTITLE)], 0)


def cover_page(
    cover: Cover, kit: Identity, parts: Parts, options: PrintOptions
) -> BookletPage:
    """Lay out the cover. `parts` holds every sheet, with a stand-in for this one."""
    content = [
        _masthead(kit.title, cover.tagline),
        Paragraph(options.title, theme.STRONG) if options.title else None,
        Grow(cropped(cover.picture, theme.PLATE)),
        Frame(rich(cover.note, theme.NOTE), theme.ADVICE) if cover.note else None,
        columns([_this_kit(kit), _needs(cover, options.scale)]),
        cover.extra,
        _contents(parts, kit, options),
        Paragraph(f"{cover.credit} {_WORDS.phrase('rights')}", theme.ASIDE),
    ]
    page = fitted(Stack(content), PAGE_WIDTH, PAGE_HEIGHT, "cover")
    return BookletPage("cover", page.shapes, alone=True)
