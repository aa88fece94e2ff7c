"""The lines that cards and records are made of: names, labelled facts and tracks."""

from collections.abc import Mapping

from kitgen.drawing.colors import INK, WHITE, Color
from kitgen.layout import theme
from kitgen.layout.box import Box
from kitgen.layout.containers import Frame, Row, Share, Stack
from kitgen.layout.elements import Badge
from kitgen.layout.marks import Ticks, WriteIn
from kitgen.layout.text import Paragraph, Span


def header(
    number: str, title: str, subtitle: str = "", aside: Box | None = None
) -> Row:
    """Set a card's number and name, with a picture or a key figure at the right."""
    names = [Paragraph(title, theme.CARD_TITLE)]
    if subtitle:
        names.append(Paragraph(subtitle, theme.FACT_ASIDE))
    badge = Badge(number) if number else None
    return Row([badge, Share(Stack(names, 0)), aside], theme.SMALL)


def field(label: str, value: str = "") -> Box:
    """Set a label and its value or, with no value, a line to write on."""
    if value:
        return Paragraph([Span(f"{label} ", theme.FACT_LABEL), value], theme.FACT)
    name = Paragraph(label, theme.FACT_LABEL)
    return Row([name, Share(WriteIn())], theme.TIGHT, "bottom")


def figures(values: Mapping[str, object]) -> Paragraph:
    """Set key figures in a line, such as HC 3, ACCEL 10."""
    spans = []
    for label, value in values.items():
        spans.append(Span(f"{label}\u00a0", theme.FACT_LABEL))
        spans.append(Span(f"{value}  ", theme.CARD_TITLE))
    return Paragraph(spans, theme.FACT)


def tiles(values: Mapping[str, str]) -> Row:
    """Set key figures as a row of tiles. One with no value is a blank to fill in."""
    framed = []
    for label, value in values.items():
        lines = [
            Paragraph(label, theme.FACT_LABEL, "center"),
            Paragraph(value, theme.FIGURE, "center"),
        ]
        style = theme.KEY_FIGURE if value else theme.KEY_FIGURE.filled(None)
        framed.append(Frame(Stack(lines, 0), style))
    return Row(framed, theme.TIGHT, "stretch")


def track(label: str, count: int) -> Row:
    """Set a label and its boxes to tick."""
    name = Paragraph(label, theme.FACT_LABEL)
    return Row([name, Ticks(count, theme.TICK)], theme.TIGHT)


def band(name: str, text: str = "", color: Color = INK, aside: str = "") -> Stack:
    """Set a name on a colored band, such as a disposition, over what it means."""
    title = [Share(Paragraph(name, theme.FACT_BAND))]
    remark = Paragraph(aside, theme.FACT_BOLD.colored(WHITE)) if aside else None
    lines: list[Box] = [Frame(Row([*title, remark]), theme.BAND.filled(color))]
    if text:
        lines.append(Paragraph(text, theme.FACT))
    return Stack(lines, theme.HAIR)
