"""Reading paragraphs as designs. Every word is accounted for, or the design is refused.

The text is cleaned (`markup`), split into designs (`sections`) and cut into `phrases`.
The `grammar` turns each phrase's `tokens` into clauses and `mentions` of parts, and
this module adds those to a `draft`.
"""

from msgspec import Struct

from kitgen.designs.paragraphs.draft import Draft
from kitgen.designs.paragraphs.grammar import Clause, parse, split_label
from kitgen.designs.paragraphs.markup import plain_text
from kitgen.designs.paragraphs.mentions import ARMOR_EXAMPLE, Mention, Place, read_place
from kitgen.designs.paragraphs.names import meanings
from kitgen.designs.paragraphs.patterns import Match
from kitgen.designs.paragraphs.phrases import Phrase, phrases
from kitgen.designs.paragraphs.placing import PhrasePlacer
from kitgen.designs.paragraphs.sections import Section, sections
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
    """Adds the phrases of one design to its draft, in order."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.last_about = ""
        """What the clause before this one was about."""
        self.place: Place | None = None
        """What a label such as "Front:" says, until its line ends."""
        self.asides: list[str] = []
        self.is_itemized = False
        """Whether parts have come with prices of their own."""
        self.line_has_parts = False
        """Whether a bare price would follow a part or armor on the same line."""

    def read(self, phrase: Phrase) -> None:
        """Add all that one phrase says."""
        if not phrase.runs_on or split_label(phrase.text)[0]:
            self.place = None
            self.line_has_parts = False
        mentions: list[Mention] = []
        for said in parse(phrase.text, self.draft.parts):
            if isinstance(said, Mention):
                mentions.append(said)
                continue
            self._add_parts(mentions)
            mentions = []
            self._add_clause(said)
            self.last_about = said.about
        self._add_parts(mentions)

    def _add_parts(self, mentions: list[Mention]) -> None:
        """Add a run of parts, which may belong to one another."""
        if not mentions:
            return
        if self.last_about == "side label" and mentions[0].place:
            raise InputError("says twice which way it faces. Remove one.")
        PhrasePlacer(self.draft, self.place).add(mentions)
        self.is_itemized |= any(mention.is_priced for mention in mentions)
        self.line_has_parts = True
        self.last_about = "part"

    def _add_clause(self, clause: Clause) -> None:
        """Add a clause that is not about a part."""
        words = clause.words
        match clause.about:
            case "absence":
                self._check_absence(words)
            case "side label":
                self.place = read_place(words)
            case "armor option":
                self.draft.unchecked.append(words.typed(words.tokens[-1]))
            case "armor heading":
                self._add_armor_heading(words)
            case "armor points":
                self._add_armor_points(words)
            case "armor total":
                self._check_is_armor(words)
                self.draft.hull.armor.totals.append(
                    words.number("POINTS", "NUMBER") or 0
                )
            case "as printed":
                self.draft.keys["as_printed"] = True
            case "aside":
                self.asides.append(words.text)
            case figure:
                self._add_figure(figure, words)

    def _check_absence(self, words: Match) -> None:
        """Refuse "no" before anything that a design would have without saying so."""
        for name in words.all("NAME"):
            kinds = meanings(name.word, self.draft.parts).keys()
            if not (kinds & {"weapon", "gear", "seat"} or split_label(name.word)[0]):
                raise InputError("cannot be read. Leave out what the design lacks.")

    def _add_armor_heading(self, words: Match) -> None:
        hull = self.draft.hull
        for kind in hull.armor.add_heading(words, self.draft.parts):
            if kind is not PLASTIC:
                hull.add_once(kind.name)
        self.line_has_parts = True

    def _check_is_armor(self, words: Match) -> None:
        """Refuse a number that neither says "armor" nor comes straight after some."""
        if not (words.has("ARMOR") or self.last_about.startswith("armor")):
            raise InputError(f"does not say what there are so many of. {ARMOR_EXAMPLE}")

    def _add_armor_points(self, words: Match) -> None:
        """Add points of armor. After the acceleration or the HC, "top" is a speed."""
        first = words.without(words.all("AND", "SLASH", "WITH", "COLON")).tokens[0]
        if first.kind in ("NUMBER", "NONE") and len(words.all("SIDE")) < 3:
            self._check_is_armor(words)
        if words.typed(first).lower() == "top" and not words.has("ARMOR", "POINTS"):
            numbers = words.all("NUMBER")
            if self.last_about in _FIGURE_LIMITS and len(numbers) == 1:
                self._add_figure("top_speed", words)
                return
            if numbers[0].number >= _LEAST_TOP_SPEED:
                raise InputError("could be armor or a speed. Write 'T' or 'top speed'.")
        self.draft.hull.armor.add_points(words)

    def _add_figure(self, name: str, words: Match) -> None:
        """Take a stated figure, unless it is the price of a part on the same line."""
        [token] = words.all("NUMBER", "MONEY", "POUNDS", "MPH")
        value = token.number
        if name in ("cost", "weight"):
            is_bare = not words.has("COST", "WEIGHT", "TOTAL")
            if is_bare and self.is_itemized and self.line_has_parts:
                return
            value = whole(value)
        self.line_has_parts = False
        noun = name.replace("_", " ")
        highest = _FIGURE_LIMITS[name]
        lowest = -highest if name == "handling" else 0
        if not lowest <= value <= highest:
            raise InputError(f"must give a {noun} from {lowest} to {highest:,}.")
        if value == int(value):
            value = int(value)
        if name == "published HC":
            self.draft.keys["handling"] = value
        elif self.draft.hull.stated.setdefault(name, value) != value:
            raise InputError(f"gives the {noun} a second time. Remove one.")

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
            reader.read(phrase)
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
