"""Reading paragraphs as designs. Every word is accounted for, or the design is refused.

The text is cleaned (`markup`), split into designs (`sections`) and cut into `phrases`.
The `grammar` turns each phrase's `tokens` into `statements`, and this module adds those
to a `draft`.
"""

from collections.abc import Sequence

from msgspec import Struct

from kitgen.designs.paragraphs.draft import Draft
from kitgen.designs.paragraphs.grammar import ARMOR_EXAMPLE, parse, split_label
from kitgen.designs.paragraphs.markup import plain_text
from kitgen.designs.paragraphs.names import meanings
from kitgen.designs.paragraphs.phrases import Phrase, phrases
from kitgen.designs.paragraphs.placing import PhrasePlacer
from kitgen.designs.paragraphs.sections import Section, sections
from kitgen.designs.paragraphs.statements import (
    Absence,
    ArmorHeading,
    ArmorSides,
    ArmorTotal,
    Aside,
    AsPrinted,
    Mention,
    SideLabel,
    StatedFigure,
    Statement,
)
from kitgen.designs.paragraphs.talk import names_parts, without_talk
from kitgen.errors import InputError, quoted
from kitgen.game.catalogue import Catalogue
from kitgen.game.design import Design
from kitgen.game.parts import whole
from kitgen.game.vehicle import PLASTIC
from kitgen.reading import UserFile, convert

ADVICE = (
    "Start like 'Name - Sedan, heavy suspension, large power plant, 4 PR tires, "
    "driver, MG front'."
)
_LEAST_TOP_SPEED = 60
"""From this number, "top" could be a speed as well as armor."""
_FIGURE_LIMITS = {
    "cost": 1_000_000,
    "weight": 1_000_000,
    "acceleration": 100,
    "top_speed": 500,
    "handling": 9,
    "published HC": 9,
}


class Reading(Struct, frozen=True):
    """The designs that a text holds, and the mistakes of those that were refused."""

    designs: list[Design]
    notes: dict[Design, list[str]]
    """What was passed over in each, in words that follow the vehicle's name."""
    mistakes: list[str]


class _DesignReader:
    """Adds the statements of one design to its draft, in order."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.last: Statement | None = None
        self.place: Mention | None = None
        """What a label such as "Front:" says, until its line ends."""
        self.asides: list[str] = []
        self.is_itemized = False
        """Whether parts have come with prices of their own."""
        self.line_has_parts = False
        """Whether a bare price would follow a part or armor on the same line."""
        self.sides_in_phrase = 0
        """How many sides the current phrase gives armor to."""

    def read(self, phrase: Phrase, statements: Sequence[Statement]) -> None:
        """Add the statements of one phrase."""
        if not phrase.runs_on or split_label(phrase.text)[0]:
            self.place = None
            self.line_has_parts = False
        self._check_headings(statements)
        runs = [each for each in statements if isinstance(each, ArmorSides)]
        self.sides_in_phrase = sum(len(run.sides) for run in runs)
        mentions: list[Mention] = []
        for statement in statements:
            if isinstance(statement, Mention):
                mentions.append(statement)
                continue
            self._add_parts(mentions)
            mentions = []
            self._add(statement)
            self.last = statement
        self._add_parts(mentions)

    def _check_headings(self, statements: Sequence[Statement]) -> None:
        """Refuse a type of armor that could be meant for what stands before it."""
        last = self.last
        for index, statement in enumerate(statements):
            if isinstance(statement, ArmorHeading) and statement.layers:
                next_ones = statements[index + 1 : index + 2]
                heads_points = any(isinstance(each, ArmorSides) for each in next_ones)
                is_clear = statement.says_armor or heads_points
                if index and isinstance(last, ArmorSides | Mention):
                    is_clear = statement.says_armor and isinstance(last, Mention)
                if not (is_clear or isinstance(last, ArmorHeading)):
                    raise InputError(f"must name the type first. {ARMOR_EXAMPLE}")
            last = statement

    def _add_parts(self, mentions: list[Mention]) -> None:
        """Add a run of parts, which may belong to one another."""
        if not mentions:
            return
        if isinstance(self.last, SideLabel) and mentions[0].bearings:
            raise InputError("says twice which way it faces. Remove one.")
        PhrasePlacer(self.draft, self.place).add(mentions)
        self.is_itemized |= any(mention.priced for mention in mentions)
        self.line_has_parts = True
        self.last = mentions[-1]

    def _add(self, statement: Statement) -> None:
        """Add a statement that is not about a part."""
        match statement:
            case Absence(name):
                self._check_absence(name)
            case SideLabel(place):
                self.place = place
            case ArmorHeading():
                self._add_heading(statement)
            case ArmorSides():
                self._add_sides(statement)
            case ArmorTotal(points):
                self._add_armor_total(points)
            case StatedFigure():
                self._add_figure(statement)
            case AsPrinted():
                self.draft.keys["as_printed"] = True
            case Aside(text):
                self.asides.append(text)

    def _check_absence(self, name: str) -> None:
        """Refuse "no" before anything that a design would have without saying so."""
        kinds = meanings(name, self.draft.parts).keys()
        if name and not (kinds & {"weapon", "gear", "seat"} or split_label(name)[0]):
            raise InputError("cannot be read. Leave out what the design does not have.")

    def _add_heading(self, heading: ArmorHeading) -> None:
        hull = self.draft.hull
        for kind in hull.armor.add_heading(heading, self.draft.parts):
            if kind is not PLASTIC:
                hull.add_once(kind.name)
        if heading.option:
            self.draft.unchecked.append(heading.option)
        self.line_has_parts = True

    def _add_armor_total(self, points: int) -> None:
        if not isinstance(self.last, ArmorHeading | ArmorSides):
            raise InputError(f"does not say what the points are of. {ARMOR_EXAMPLE}")
        self.draft.hull.armor.totals.append(points)

    def _add_sides(self, said: ArmorSides) -> None:
        """Add points of armor. After the acceleration or the HC, "top" is a speed."""
        follows_armor = isinstance(self.last, ArmorHeading | ArmorSides | ArmorTotal)
        if said.typed == "top" and not (said.says_armor or said.number_first):
            if isinstance(self.last, StatedFigure) and len(said.numbers) == 1:
                self._add_figure(StatedFigure("top_speed", said.numbers[0], True))
                return
            if said.numbers[0] >= _LEAST_TOP_SPEED:
                raise InputError("could be armor or a speed. Write 'T' or 'top speed'.")
        is_terse = len(said.typed) == 1 or not said.sides or self.sides_in_phrase > 2
        if said.number_first and not (said.says_armor or follows_armor or is_terse):
            raise InputError(f"does not say what there are so many of. {ARMOR_EXAMPLE}")
        self.draft.hull.armor.add_sides(said)

    def _add_figure(self, figure: StatedFigure) -> None:
        """Take a stated figure, unless it is the price of a part on the same line."""
        is_amount = figure.name in ("cost", "weight")
        is_own_price = self.is_itemized and self.line_has_parts and not figure.labelled
        if is_amount and is_own_price:
            return
        self.line_has_parts = False
        words = figure.name.replace("_", " ")
        value = whole(figure.value) if is_amount else figure.value
        if abs(value) > _FIGURE_LIMITS[figure.name] or (
            value < 0 and words != "handling"
        ):
            limit = _FIGURE_LIMITS[figure.name]
            raise InputError(f"must give a {words} from 0 to {limit:,}.")
        if value == int(value):
            value = int(value)
        if figure.name == "published HC":
            self.draft.keys["handling"] = value
        elif self.draft.hull.stated.setdefault(figure.name, value) != value:
            raise InputError(f"gives the {words} a second time. Remove one.")

    def notes(self, talk: list[str]) -> list[str]:
        """Tell of all that was passed over."""
        notes = list(self.draft.notes)
        if not self.draft.hulls[0].armor.is_mentioned:
            notes.append("lists no armor, as in 'Armor: F20, R15, L15, B20, T5, U5'")
        if self.is_itemized:
            notes.append("gives figures for single parts, where ours were used")
        passed_over = [each.removeprefix("Note: ") for each in (*talk, *self.asides)]
        if passed_over:
            shown = ", ".join(quoted(text) for text in passed_over[:10])
            notes.append(f"comes with text that was not used: {shown}")
        return notes


def _add_section(reading: Reading, section: Section, parts: Catalogue) -> list[str]:
    """Add a section's design to the reading, or else return its mistakes."""
    text, talk = without_talk(section.text, parts)
    draft = Draft(section.body, parts)
    reader = _DesignReader(draft)
    mistakes = []
    for phrase in phrases(text, parts):
        try:
            reader.read(phrase, parse(phrase.text, parts))
        except InputError as error:
            mistakes.append(f"{quoted(phrase.text)} {error}")
    if not mistakes:
        mistakes += draft.gaps()
    mistakes += draft.unknown_parts()
    if not mistakes:
        design = convert(draft.table(section.name), Design, "it cannot be built")
        reading.designs.append(design)
        reading.notes[design] = reader.notes(talk)
    return mistakes


def read_paragraphs(file: UserFile, parts: Catalogue) -> Reading:
    """Read every design in a text."""
    try:
        opening, found = sections(plain_text(file.text), parts)
    except InputError as error:
        raise InputError(f"{file.name} {error}") from None
    reading = Reading([], {}, [])
    if names_parts(opening, parts):
        start = quoted(" ".join(opening.split()))
        reading.mistakes.append(
            f"{file.name}: {start} has no name and body before it. {ADVICE} "
            f"The bodies are {', '.join(body.name for body in parts.body)}."
        )
    for section in found:
        where = f"{file.name}, vehicle {quoted(section.name)}"
        try:
            mistakes = _add_section(reading, section, parts)
        except InputError as error:
            mistakes = [str(error)]
        reading.mistakes.extend(f"{where}: {mistake}" for mistake in mistakes)
    return reading
