"""The rig's wording, from `data/wording/oil-rig.toml`."""

from kitgen.layout import theme
from kitgen.layout.box import Box
from kitgen.layout.elements import Heading
from kitgen.layout.text import Paragraph, rich
from kitgen.wording import Wording

WORDS = Wording("oil-rig")


def say(key: str, style: theme.TextStyle = theme.NOTE, **values: object) -> Paragraph:
    """Set one of the sentences of the game sheets and the phone file."""
    return rich(WORDS.phrase("text", key, **values), style)


def short_name(gear_name: str) -> str:
    if WORDS.has("short", gear_name):
        return WORDS.phrase("short", gear_name)
    return gear_name


def advice(kind: str, name: str, text: str, tactic: str) -> list[Box]:
    """Set a doctrine or a plan under its heading, and the tactic that goes with it."""
    return [
        Heading(kind, "our advice"),
        Paragraph(name, theme.NAME),
        rich(text, theme.PROSE),
        rich(WORDS.phrase("tactics", tactic), theme.PROSE),
    ]
