"""The rig's wording, from `data/wording/oil-rig.toml`."""

from msgspec import Struct

from kitgen.layout import theme
from kitgen.layout.box import Box
from kitgen.layout.elements import Heading
from kitgen.layout.text import Paragraph, rich
from kitgen.reading import load_data


class Temper(Struct, frozen=True):
    nerve: int
    text: str
    shut_in: str = ""


class Words(Struct, frozen=True):
    short: dict[str, str]
    roles: dict[str, tuple[str, str]]
    dispositions: dict[str, Temper]
    doctrines: dict[str, dict[str, str]]
    without_sharks: dict[str, dict[str, str]]
    plans: dict[str, str]
    tips: dict[str, tuple[str, ...]]
    first_steps: tuple[str, ...]
    text: dict[str, str]


WORDS = load_data("wording/oil-rig.toml", Words)


def say(key: str, style: theme.TextStyle = theme.NOTE, **values: object) -> Paragraph:
    return rich(WORDS.text[key].format(**values), style)


def advice(kind: str, name: str, text: str) -> list[Box]:
    """A doctrine or a plan."""
    return [
        Heading(kind, "our advice"),
        Paragraph(name, theme.NAME),
        Paragraph(text, theme.LEAD),
    ]
