"""The wording that Rush Hour's pages share."""

from msgspec import Struct

from kitgen.layout import theme
from kitgen.layout.numbers import signed
from kitgen.layout.text import Paragraph, rich
from kitgen.printing.booklet import Booklet
from kitgen.reading import load_data
from kitgen.scenarios.rush_hour import SCENARIO
from kitgen.scenarios.rush_hour.tables import SectionKind
from kitgen.scenarios.rush_hour.timetable import AHEAD, BEHIND, HEADWAY, TURNS


class Behavior(Struct, frozen=True):
    """What a disposition makes a driver do."""

    color: str
    does: str
    more: str = ""
    modifier: int = 0

    @property
    def text(self) -> str:
        return self.does.format(modifier=signed(self.modifier))


class Words(Struct, frozen=True):
    skills: str
    cover: dict[str, str]
    setting_up: tuple[str, ...]
    notes: dict[str, str]
    sections: dict[SectionKind, str]
    dispositions: dict[str, Behavior]


WORDS = load_data("wording/rush-hour.toml", Words)
FIGURES = {"ahead": AHEAD, "behind": BEHIND, "headway": HEADWAY, "turns": TURNS}
START_SPEEDS = range(40, 100, 10)
PLAYERS = Booklet(SCENARIO.title, "players")


def note(name: str, **values: object) -> Paragraph:
    return rich(WORDS.notes[name].format(**FIGURES, **values), theme.NOTE)


def section_name(kind: SectionKind) -> str:
    return WORDS.sections[kind]
