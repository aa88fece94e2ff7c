"""Cutting a design's text into phrases, at commas, full stops and some line ends."""

import re
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from kitgen.designs.paragraphs.grammar import MAX_PHRASE_LENGTH, parse
from kitgen.designs.paragraphs.mentions import AFTERTHOUGHT, Mention
from kitgen.designs.paragraphs.patterns import Match, pattern, spelt
from kitgen.designs.paragraphs.tokens import tokens
from kitgen.designs.paragraphs.vocabulary import WORDS
from kitgen.errors import InputError
from kitgen.game.catalogue import Catalogue

MAX_PHRASES = 120
_MOST_WRAPPED_LINES = 4
_MOST_IN_AN_AFTERTHOUGHT = 4
"""After a part, "2 back" may place it, but "20 back" is armor."""
# What stands between two commas or full stops, but for those in brackets, in numbers
# and after abbreviations. Those that may also end a sentence depend on what follows.
_CHUNK = re.compile(
    rf"""(?:
        \( (?:[^()]|\([^()]{{0,200}}\)){{0,200}} \) | \[ [^\[\]]{{0,200}} \]
        | \d (?: ,(?=\d{{3}}\b) | \.(?=\d) )
        | (?:{"|".join(WORDS.abbreviations)}) \.
        | (?:pts?|spc?) \. (?=\s?[a-z]) | lbs \. (?=\sand) | ext \. (?=\smag)
        | [^\W\d]+
        | (?!\n\n) [^,;.•]
    )+""",
    re.IGNORECASE | re.VERBOSE,
)
# How well a text reads as one phrase, from worst to best.
_UNREADABLE = 0
_HAS_UNKNOWN_PARTS = 1
_KNOWN = 2


class Phrase(Struct, frozen=True):
    """A run of words that the grammar reads as a whole."""

    text: str
    runs_on: bool
    """It follows the one before it after a comma, on the same line."""


def _mentions(text: str, parts: Catalogue) -> list[Mention]:
    return [each for each in parse(text, parts) if isinstance(each, Mention)]


def _clarity(text: str, parts: Catalogue) -> int:
    """Grade how well a text reads as one phrase."""
    try:
        mentions = _mentions(text, parts)
    except InputError:
        return _UNREADABLE
    if any(mention.linked and mention.kind == "gear" for mention in mentions):
        return _UNREADABLE  # The "linked" is that of a weapon on the line above.
    if any(mention.name and not mention.part for mention in mentions):
        return _HAS_UNKNOWN_PARTS
    return _KNOWN


def _is_wrapped(lines: list[str], parts: Catalogue) -> bool:
    """Tell whether some lines are one phrase, and not a list without commas."""
    if len(lines) > _MOST_WRAPPED_LINES:
        return False
    joined = " ".join(lines)
    together = _clarity(joined, parts)
    apart = [_clarity(line, parts) for line in lines]
    if together == _UNREADABLE:
        return max(apart) == _UNREADABLE
    if together == _KNOWN:
        # Totals on a line of their own are not the price of the part above.
        is_priced = any(each.is_priced for each in _mentions(joined, parts))
        return not (is_priced and min(apart) == _KNOWN)
    return min(apart) == _UNREADABLE or max(apart) < _KNOWN


def _cut(text: str, parts: Catalogue) -> Iterator[Phrase]:
    """Cut a text at its marks, and at each line end that stands for a comma."""
    for chunk in _CHUNK.finditer(text):
        lines = [line.strip() for line in chunk[0].split("\n") if line.strip()]
        if len(lines) > 1 and _is_wrapped(lines, parts):
            lines = [" ".join(lines)]
        runs_on = text.endswith(",", 0, chunk.start()) and chunk[0][0] != "\n"
        for line in lines:
            yield Phrase(line, runs_on)
            runs_on = False


def _with_afterthought(earlier: str, later: str, parts: Catalogue) -> str | None:
    """Join a phrase such as "front" or "linked" to the part that it is about."""
    if len(later) > MAX_PHRASE_LENGTH:
        return None
    kinds = spelt(tokens(later, parts))
    if not pattern(AFTERTHOUGHT).fullmatch(kinds):
        return None
    for counted in Match(later, tokens(later, parts)).runs("NUMBER [SIDE SIDES]"):
        if counted.tokens[0].number > _MOST_IN_AN_AFTERTHOUGHT:
            return None
    if _clarity(earlier, parts) == _UNREADABLE or not parse(earlier, parts):
        return None
    part = parse(earlier, parts)[-1]
    if not isinstance(part, Mention):
        return None
    if pattern("[^WITH]* TURRET").match(kinds):
        is_unplaced = part.kind == "weapon" and not part.place
        return f"{earlier} {later}" if is_unplaced else None
    names_side = pattern("[NUMBER TIMES EACH]* [SIDE EACH_SIDE SIDES]").match(kinds)
    if names_side and part.place:
        return f"{earlier} and {later}"
    return f"{earlier} {later}"


def phrases(text: str, parts: Catalogue) -> list[Phrase]:
    """Cut a design's text into phrases."""
    found: list[Phrase] = []
    for count, phrase in enumerate(_cut(text, parts), 1):
        if count > MAX_PHRASES:
            raise InputError(f"it has more than the limit of {MAX_PHRASES} phrases.")
        joined = found and _with_afterthought(found[-1].text, phrase.text, parts)
        if joined:
            found[-1] = replace(found[-1], text=joined)
        else:
            found.append(phrase)
    return found
