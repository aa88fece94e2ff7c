"""The numbered steps by which players run the vehicles and people that nobody owns."""

from collections.abc import Iterable

from kitgen.layout import theme
from kitgen.layout.box import Box
from kitgen.layout.containers import Row, Share, Stack
from kitgen.layout.elements import Badge, Heading
from kitgen.layout.text import rich


def procedure(
    title: str,
    steps: Iterable[tuple[str, str]],
    aside: str = "our procedure",
    first: int = 1,
) -> Box:
    """Number steps under a heading. Each is a name, and wording as `rich` takes it."""
    lines: list[Box] = [Heading(title, aside)]
    for number, (name, wording) in enumerate(steps, first):
        stop = "" if name.endswith(("?", ".", ":")) else "."
        text = rich(f"**{name}{stop}** {wording}", theme.NOTE)
        badge = Badge(str(number), theme.STEP_BADGE)
        lines.append(Row([badge, Share(text)], theme.NORMAL, "top"))
    return Stack(lines, theme.SMALL)
