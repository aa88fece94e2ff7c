"""Parsing one phrase with `phrase.lark`: what it says, before any part is looked up."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from importlib.resources import files
from typing import cast

from lark import Lark, ParseTree, Token, UnexpectedInput
from msgspec import Struct

from kitgen.errors import InputError
from kitgen.game.design import ALSO_CALLED
from kitgen.game.parts import Facing

_GRAMMAR = files(__package__).joinpath("phrase.lark").read_text(encoding="utf-8")
_PARSER = Lark(_GRAMMAR, parser="lalr", lexer="basic", maybe_placeholders=False)
_NUMERALS = "zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
_PAIR = "pair|twin|dual"
_NUMBER = re.compile(rf"-?\d[\d,]*(?:\.\d+)?|\b(?:{_PAIR}|{_NUMERALS})", re.I)
_DIRECTION = re.compile(
    r"\b(?:front|forward|fwd|right|left|back|rear|top|under|bottom|each side|both|[frlbtu]\b)"
)


def number(text: str) -> int | float:
    """The first in the text, in digits or in words, or else 0."""
    if not (found := _NUMBER.search(text)):
        return 0
    word = re.sub(_PAIR, "two", found[0].lower()).replace(",", "")
    if word.isalpha():
        return _NUMERALS.split("|").index(word)
    return float(word) if "." in word else int(word)


def facing(word: str) -> Facing:
    return cast(Facing, ALSO_CALLED.get(word, word))


class Clause(Struct, frozen=True):
    """A part as it is mentioned: "2 linked MGs (L and R)"."""

    text: str
    words: str
    rest: str = ""
    """Its text, with that of the clauses after it."""
    is_extra: bool = False
    """It follows "with"."""
    count: int = 0
    pairs: int = 0
    """In "3 pairs of MGs", whose count is 6."""
    points: int = 0
    linked: bool = False
    each: bool = False
    places: tuple[tuple[Facing, int], ...] = ()
    """With the number that face that way, or 0."""
    in_corner: bool = False
    turret: str = ""
    remark: str = ""
    """What stands in brackets or quotes, or after "for"."""


def _directions(texts: list[str]) -> Iterator[tuple[list[str], int]]:
    """The direction words of each place, of which a corner has two, and the number that stands with them."""
    for text in texts:
        for place in re.split("[,;&]|and ", text.lower()):
            if words := _DIRECTION.findall(place):
                yield words, int(number(place))


def _sides(direction: str) -> list[Facing]:
    return (
        ["left", "right"] if direction in ("each side", "both") else [facing(direction)]
    )


def _clause(
    tokens: list[Token], phrase: str, end: int | None, is_extra: bool
) -> Clause:
    said = defaultdict[str, list[str]](list)
    for token in tokens:
        # The number in "Spear 1000 minedropper" is no count.
        in_name = token.type == "COUNT" and (
            said["COUNT"] or (said["WORD"] and token[0] not in "x×(")
        )
        said["WORD" if in_name else token.type].append(str(token))
    pairs = int(number("".join(said["PAIRS"])))
    directions = list(_directions(said["PLACES"]))
    return Clause(
        text=phrase[tokens[0].start_pos : tokens[-1].end_pos],
        words=" ".join(said["WORD"]),
        rest=phrase[tokens[0].start_pos : end],
        is_extra=is_extra,
        count=2 * pairs or int(number("".join(said["COUNT"]))),
        pairs=pairs,
        points=int(number(" ".join(said["POINTS"]))),
        linked=bool(said["LINKED"]) or "linked" in "".join(said["PAIRS"]).lower(),
        each=bool(said["EACH"]),
        places=tuple(
            (side, count) for words, count in directions for side in _sides(words[0])
        ),
        in_corner=any(len(words) > 1 for words, _ in directions),
        turret=" ".join(said["TURRET"]).lower(),
        remark=" ".join([*(text[1:-1] for text in said["ASIDE"]), *said["PURPOSE"]]),
    )


def _clauses(part: ParseTree, phrase: str) -> Iterator[Clause]:
    is_extra, last = False, cast(ParseTree, part.children[-1]).children[-1]
    for child in part.children:
        if isinstance(child, Token):
            is_extra = True
        else:
            yield _clause(
                cast(list[Token], child.children),
                phrase,
                cast(Token, last).end_pos,
                is_extra,
            )


@lru_cache(
    maxsize=4096
)  # Designs share most of their phrases: this saves a third of the time to check many.
def parse(phrase: str) -> tuple[Token | tuple[Clause, ...], ...]:
    """Each figure as its token, and each part as its clause and those that are joined to it."""
    try:
        items = [
            item
            for item in _PARSER.parse(phrase).children
            if not isinstance(item, Token)
        ]
    except UnexpectedInput:
        raise InputError(
            "cannot be read. Look for a missing bracket or word."
        ) from None
    return tuple(
        tuple(_clauses(item, phrase))
        if item.data == "part"
        else cast(Token, item.children[0])
        for item in items
    )
