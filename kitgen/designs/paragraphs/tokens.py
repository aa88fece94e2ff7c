"""Cutting a phrase into typed values: numbers with their units, sides, and names."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from kitgen.designs.paragraphs.names import is_whole_name
from kitgen.designs.paragraphs.vocabulary import WORDS
from kitgen.game.catalogue import Catalogue

_LONGEST_NAME = 7
"""In words."""
_NUMBER = r"(?:\d{1,3}(?:,\d{3}){1,2}|\d{1,9})(?:\.\d{1,9})?(?!\d)"
_ATOM = re.compile(
    rf"""
    (?P<QUOTED>["“][^"“”]*["”])
    | (?P<ROUGH>\$?\d{{1,3}}(?:\.\d)?k\b)
    | \$\ ?(?P<MONEY>{_NUMBER})
    | (?P<TIMES>\d{{1,9}}(?:[x×](?!-)|\ [x×](?![a-z-]))|[x×]\ ?\d{{1,9}}(?!\d))
    | (?P<NUMBER>(?:(?<=\ )-)?{_NUMBER})
    | (?P<SKIPPED>[\s.!]+|(?<=\w)-(?=\w))
    | (?P<WORD>w/o\b|w/|[^\W\d_]+(?:['’][a-z]{{1,2}}\b)?)
    | (?P<DASHES>-+)
    | (?P<MARK>\d+|.)
    """,
    re.IGNORECASE | re.VERBOSE,
)
_TAKES_AN_ASIDE = {"ACCELERATION", "TOP_SPEED", "HANDLING"}


class Token(Struct, frozen=True):
    """One value of a phrase, which stands in it from `start` to `end`."""

    kind: str
    """Its name in the grammar."""
    start: int
    end: int
    word: str = ""
    """A side or a material in our spelling. Anything else is as typed."""
    number: float = 0


def _atoms(phrase: str) -> Iterator[Token]:
    """Cut a phrase into single words, numbers and marks."""
    for found in _ATOM.finditer(phrase):
        kind = str(found.lastgroup)
        text = found[kind]
        number = 0.0
        if kind in ("MONEY", "TIMES", "NUMBER"):
            number = float(re.sub(r"[^\d.-]", "", text))
        if kind == "DASHES":
            text = "-"
        if kind != "SKIPPED":
            yield Token(kind, found.start(), found.end(), text, number)


def _spelling(atoms: Sequence[Token]) -> tuple[str, ...]:
    return tuple(atom.word.lower().replace("’", "'") for atom in atoms)


Meanings = dict[tuple[str, ...], Token]


def _meanings(table: Mapping[str, Sequence[str]], kind: str = "") -> Meanings:
    """Index a table of the vocabulary. Its keys are kinds, or else values of `kind`."""
    meanings = {}
    for key, phrases in table.items():
        number = float(key) if key.isdigit() else 0
        for phrase in phrases:
            spelling = _spelling(list(_atoms(phrase)))
            word = key if kind else phrase
            meanings[spelling] = Token(kind or key, 0, 0, word, number)
    return meanings


_UNITS = _meanings(WORDS.units)
_KEYWORDS = (
    _meanings({"FILLER": WORDS.filler, "NAME": WORDS.later.names})
    | _meanings(dict(WORDS.sides.items()), "SIDE")
    | _meanings(WORDS.materials, "MATERIAL")
    | _meanings(WORDS.numbers, "NUMBER")
    | _meanings({"2": WORDS.pair}, "PAIR")
    | _meanings(WORDS.keywords)
)
_LONGEST_KEYWORD = max(map(len, _KEYWORDS))


def _longest(meanings: Meanings, atoms: Sequence[Token]) -> tuple[Token | None, int]:
    """Find the longest entry that the atoms start with, and its length."""
    spelling = _spelling(atoms[:_LONGEST_KEYWORD])
    for length in range(len(spelling), 0, -1):
        if spelling[:length] in meanings:
            return meanings[spelling[:length]], length
    return None, 0


def _name_length(atoms: Sequence[Token], parts: Catalogue) -> int:
    """Count the atoms of a part's name of several words, if they start with one.

    This keeps "body armor" and "six wheels" from being read as armor and a number.
    """
    words = []
    for atom in atoms[:_LONGEST_NAME]:
        # The catalogue ignores spaces, so "R L" would otherwise be a rocket launcher.
        is_letter = len(atom.word) == 1 and atom.word.lower() not in "x6"
        if atom.kind not in ("WORD", "NUMBER") or is_letter:
            break
        words.append(atom.word)
    for length in range(len(words), 1, -1):
        if is_whole_name(" ".join(words[:length]), parts):
            return length
    return 0


def _next_value(
    atoms: Sequence[Token], last: Token | None, parts: Catalogue
) -> tuple[Token, int]:
    """Read the value that the atoms start with, and count the atoms that it takes."""
    if last and last.kind == "NUMBER":
        unit, length = _longest(_UNITS, atoms)
        if unit:
            return replace(unit, kind="UNIT", word=unit.kind), length
    keyword, length = _longest(_KEYWORDS, atoms)
    name_length = _name_length(atoms, parts)
    if name_length > length:
        return Token("NAME", 0, 0), name_length
    if keyword:
        return keyword, length
    kinds = {"WORD": "NAME", "MARK": "OTHER"}
    return replace(atoms[0], kind=kinds.get(atoms[0].kind, atoms[0].kind)), 1


def _values(phrase: str, parts: Catalogue) -> list[Token]:
    """Type each atom. A number takes in its unit, and a name all of its words."""
    atoms = list(_atoms(phrase))
    values: list[Token] = []
    while atoms:
        last = values[-1] if values else None
        value, length = _next_value(atoms, last, parts)
        value = replace(value, start=atoms[0].start, end=atoms[length - 1].end)
        del atoms[:length]
        if last and value.kind == "UNIT":
            values[-1] = replace(last, kind=value.word, end=value.end)
        elif last and value.kind == last.kind == "NAME":
            values[-1] = replace(
                last, end=value.end, word=phrase[last.start : value.end]
            )
        elif value.kind == "NAME":
            values.append(replace(value, word=phrase[value.start : value.end]))
        else:
            values.append(value)
    return [value for value in values if value.kind != "FILLER"]


def _closing(tokens: Sequence[Token], opening: int) -> int | None:
    """Find where the bracket at `opening` is closed."""
    depth = 0
    for index in range(opening, len(tokens)):
        depth += {"OPEN": 1, "CLOSE": -1}.get(tokens[index].kind, 0)
        if not depth:
            return index
    return None


def _bracket(before: Sequence[Token], inside: list[Token], whole: Token) -> list[Token]:
    """Return what a pair of brackets stands for, given the tokens before it."""
    earlier = [token.kind for token in before[-3:]]
    kinds = [token.kind for token in inside]
    qualifies_figure = _TAKES_AN_ASIDE & set(earlier) and earlier[-1] != "COLON"
    if qualifies_figure or "ROOM" in earlier:
        return [replace(whole, kind="ASIDE")]
    for kind in kinds:
        if kind in ("WITH", "EACH_WITH", "FOR"):
            break
        if kind in ("NAME", "SHOTS", "NONE"):
            return [replace(whole, kind="WITH", end=whole.start), *inside]
    # The comma of "(front, linked)" joins no two things.
    return [
        token
        for index, token in enumerate(inside)
        if token.kind != "AND" or "LINKED" not in kinds[max(0, index - 1) : index + 2]
    ]


def _without_brackets(tokens: Sequence[Token]) -> list[Token]:
    """Open every pair of brackets. One that is never closed stays, to be refused."""
    opened: list[Token] = []
    index = 0
    while index < len(tokens):
        token = tokens[index]
        closing = _closing(tokens, index) if token.kind == "OPEN" else None
        if closing is None:
            opened.append(token)
        else:
            inside = _without_brackets(tokens[index + 1 : closing])
            opened += _bracket(opened, inside, replace(token, end=tokens[closing].end))
            index = closing
        index += 1
    return opened


@lru_cache(maxsize=4096)  # Designs share most of their phrases.
def tokens(phrase: str, parts: Catalogue) -> tuple[Token, ...]:
    """Cut a phrase into tokens. Only filler, such as "the", is left out."""
    found: list[Token] = []
    for token in _without_brackets(_values(phrase, parts)):
        # A comma says nothing before "and" or "with".
        if (
            found
            and found[-1].kind == "AND"
            and token.kind in ("AND", "WITH", "EACH_WITH")
        ):
            found.pop()
        found.append(token)
    return tuple(found)
