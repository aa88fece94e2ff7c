"""The grammar of a phrase, which is what stands between two commas.

A phrase is read only if the forms in `_FORMS` take every one of its tokens.
"""

import re
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import cast

from msgspec.structs import replace

from kitgen.designs.paragraphs.mentions import (
    JOINER,
    MENTION,
    WAY,
    read_mention,
    with_ways,
)
from kitgen.designs.paragraphs.patterns import Match, pattern, spelt
from kitgen.designs.paragraphs.statements import (
    NOTHING_SAID,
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
from kitgen.designs.paragraphs.tokens import Token, tokens
from kitgen.designs.paragraphs.vocabulary import WORDS
from kitgen.errors import InputError, quoted
from kitgen.game.catalogue import Catalogue
from kitgen.game.parts import Facing

MAX_PHRASE_LENGTH = 240
ARMOR_EXAMPLE = "Write armor as 'FP armor: F30, R20, L20, B20, T5, U5'."
_LABEL = re.compile(
    r"(?P<label>[a-z ]{2,20}?)(?: ?#?\d)? ?(?:$|[:=]|[-–—]+ )"
    r"|(?P<bare>chassis|suspension|tires|tyres|(?:power ?)?plant) ",
    re.IGNORECASE,
)
_LABELS = {label: kind for kind, labels in WORDS.labels.items() for label in labels}


def split_label(phrase: str) -> tuple[str, str]:
    """Split "Tires: 4 solid" into the label's kind, or "", and the rest."""
    found = _LABEL.match(phrase)
    kind = found and _LABELS.get((found["label"] or found["bare"]).lower())
    if found and kind:
        return kind, phrase[found.end() :].strip()
    return "", phrase


def _figure(name: str) -> Callable[[Match], Statement]:
    """Make the reader of one stated figure."""

    def read(match: Match) -> Statement:
        [value] = match.all("NUMBER", "MONEY", "POUNDS", "MPH")
        return StatedFigure(name, value.number, match.has("COST", "WEIGHT", "TOTAL"))

    return read


def _top_mph(match: Match) -> Statement:
    """Read "top 100 mph"."""
    side, speed = match.all("SIDE", "MPH")
    if side.word != "top":
        raise InputError("cannot be read. Write it as 'top speed 100'.")
    return StatedFigure("top_speed", speed.number, True)


def _aside(match: Match) -> Statement:
    return Aside(match.text)


def _absence(match: Match) -> Statement:
    return Absence("".join(token.word for token in match.all("NAME")))


def _side_label(match: Match) -> Statement:
    places = match.without(match.all("COLON"))
    return SideLabel(with_ways(NOTHING_SAID, places))


def _armor_heading(match: Match) -> Statement:
    layers = [
        " ".join(token.word for token in layer.tokens)
        for layer in match.runs("MATERIAL+")
    ]
    option = "".join(token.word for token in match.all("NAME"))
    if option and option.lower() not in WORDS.later.armor_words:
        raise InputError(f"names no armor that kitgen knows. {ARMOR_EXAMPLE}")
    total = 0 if match.has("NONE") else match.number("NUMBER", "POINTS")
    return ArmorHeading(tuple(layers), total, option, match.has("ARMOR"))


def _armor_sides(match: Match) -> Statement:
    places = match.all("SIDE", "SIDES", "EACH_SIDE", "BOTH_SIDES", "ALL_ROUND")
    values = match.all("NUMBER", "POINTS", "NONE")
    sides: list[Facing] = []
    for place in places:
        if place.kind == "SIDE":
            sides.append(cast(Facing, place.word))
        elif place.kind != "ALL_ROUND":
            sides += ["left", "right"]
    return ArmorSides(
        sides=tuple(sides),
        numbers=tuple(value.number for value in values),
        says_armor=match.has("ARMOR", "POINTS"),
        number_first=values[0].start < places[0].start,
        typed=match.phrase[places[0].start : places[0].end].lower(),
    )


def _armor_total(match: Match) -> Statement:
    return ArmorTotal(match.number("POINTS", "NUMBER") or 0)


_NEXT = "[AND SLASH WITH COLON]*"
_TOTAL = "(TOTAL COLON?)?"
_AMOUNT = "[NUMBER POUNDS SPACES SLASH AND ASIDE]"
_ESTIMATE = "(ROUGH | ABOUT [ROUGH MONEY POUNDS])"
_SPEED = "COLON? [NUMBER MPH] EMPTY? ASIDE?"
_SIDE = "[SIDE SIDES EACH_SIDE BOTH_SIDES]"
_SIDES = f"({_SIDE} ([AND SLASH] {_SIDE})* | ALL_ROUND+)"
_POINTS = "([NUMBER POINTS] (SLASH [NUMBER POINTS])*)"
_TYPE = "(MATERIAL ([SLASH OVER]? MATERIAL)*)"
_SUM = "(TOTAL? [NUMBER POINTS] TOTAL?)"
_HEADING = f"""
    ({_SUM}|NONE)? NAME? (ARMOR? {_TYPE})? ARMOR
    (COLON? {_TYPE} ARMOR?)? (COLON? ({_SUM}|NONE))? (COLON? {_TYPE})? COLON?
"""

# Each form, and what reads it. Where two fit, the earlier one is taken.
_FORMS: list[tuple[str, Callable[[Match], Statement]]] = [
    (f"{_NEXT} {_TOTAL} (COST COLON? [NUMBER MONEY] | MONEY TOTAL?)", _figure("cost")),
    (f"{_NEXT} ({_AMOUNT}+ ROOM | ROOM COLON? {_AMOUNT}* ROOM?)", _aside),
    (
        f"{_NEXT} {_TOTAL} (WEIGHT COLON? [NUMBER POUNDS] | POUNDS) LADEN?",
        _figure("weight"),
    ),
    (f"({_NEXT} [ACCELERATION TOP_SPEED] COLON? [NUMBER MPH])+ LADEN", _aside),
    (f"{_NEXT} (ACCELERATION {_SPEED} | MPH ACCELERATION)", _figure("acceleration")),
    (f"{_NEXT} (TOP_SPEED {_SPEED} | MPH TOP_SPEED)", _figure("top_speed")),
    (f"{_NEXT} SIDE COLON? MPH", _top_mph),
    (f"{_NEXT} HANDLING COLON? NUMBER ASIDE?", _figure("handling")),
    (f"{_NEXT} PUBLISHED_HANDLING NUMBER", _figure("published HC")),
    (f"{_NEXT} AS_PRINTED", lambda match: AsPrinted()),
    (
        f"{_NEXT} {_TOTAL} ([COST WEIGHT] COLON?)? {_ESTIMATE}",
        _aside,
    ),
    (f"{_NEXT} {_TOTAL} (NUMBER SLASH?)? SPACES", _aside),
    (f"{_NEXT} {_SIDES} ARMOR? COLON? {_POINTS} EACH?", _armor_sides),
    (f"{_NEXT} ({_POINTS}|NONE) ARMOR? EACH? {_SIDES} ARMOR? EACH?", _armor_sides),
    (f"{_NEXT} {_HEADING}", _armor_heading),
    (f"{_NEXT} {_TYPE} COLON?", _armor_heading),
    ("[AND COLON]? (TOTAL COLON? POINTS | POINTS TOTAL? | NUMBER TOTAL)", _armor_total),
    (f"{JOINER} (NONE [NAME TURRET]? | ([NAME TURRET SIDE] COLON) NONE)", _absence),
    (f"AND {WAY} ([AND SLASH] {WAY})* COLON", _side_label),
    (MENTION, read_mention),
]
_Step = tuple[int, Callable[[Match], Statement]]
"""Where a form ends, and what reads it."""


def _steps(kinds: str) -> list[_Step] | None:
    """Cover all of a phrase's `spelt` tokens with forms, if that can be done."""
    starts_anew = pattern(f"{JOINER} | $")

    @cache
    def cover(start: int) -> list[_Step] | None:
        if start == len(kinds):
            return []
        for form, read in _FORMS:
            if not pattern(form).match(kinds, start):
                continue
            for end in range(len(kinds), start, -1):
                # Nothing may run on from a part: "MG front 20" is no armor.
                if read is read_mention and not starts_anew.match(kinds, end):
                    continue
                if pattern(form).fullmatch(kinds, start, end):
                    rest = cover(end)
                    if rest is not None:
                        return [(end, read), *rest]
        return None

    return cover(0)


def _with_joiners(found: Sequence[Token]) -> list[Token]:
    """Put the "and" that a part needs at the start, and after a label or a price."""
    joined = list(found)
    start = Token("AND", 0, 0)
    label = f"^ {WAY} ([AND SLASH] {WAY})* COLON (?=.*NAME)"
    if before_part := pattern(f"{label} | MONEY (?=NAME)").search(spelt(found)):
        joined.insert(before_part.end(), start)
    if not pattern(JOINER).match(spelt(found)):
        joined.insert(0, start)
    return joined


def _unreadable(phrase: str, found: Sequence[Token]) -> InputError:
    """Word the refusal of a phrase that fits no form, with the likeliest remedy."""
    match = Match(phrase, found)
    if match.has("OPEN", "CLOSE"):
        advice = "Look for a missing bracket."
    elif match.has("TALK") or len(match.all("NAME")) > 2:
        advice = "If it is no part of the design, remove it. Otherwise add commas."
    elif strays := match.all("OTHER"):
        word = quoted(phrase[strays[0].start : strays[0].end])
        advice = f"Say it without {word}, as in '2 linked MGs front'."
    elif match.has("ARMOR") or not match.has("NAME"):
        advice = f"{ARMOR_EXAMPLE} Write totals as '5,400 lbs., $21,000'."
    else:
        advice = "Put a comma after each part, as in 'driver, 2 linked MGs front'."
    return InputError(f"cannot be read. {advice}")


@lru_cache(maxsize=4096)  # Designs share most of their phrases.
def parse(phrase: str, parts: Catalogue) -> tuple[Statement, ...]:
    """Return what a phrase says, or raise an error in words that follow the phrase."""
    if len(phrase) > MAX_PHRASE_LENGTH:
        raise InputError(
            f"is longer than the limit of {MAX_PHRASE_LENGTH} characters. Add commas."
        )
    kind, phrase = split_label(phrase)
    if not tokens(phrase, parts):
        return ()
    found = _with_joiners(tokens(phrase, parts))
    steps = _steps(spelt(found))
    if steps is None:
        raise _unreadable(phrase, found)
    statements = []
    start = 0
    for end, read in steps:
        statements.append(read(Match(phrase, found[start:end])))
        start = end
    if isinstance(statements[0], Mention) and kind in ("body", *WORDS.nouns):
        statements[0] = replace(statements[0], kind=kind)
    return tuple(statements)
