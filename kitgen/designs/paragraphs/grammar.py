"""The grammar of a phrase, which is what stands between two commas.

A phrase is read only if the forms in `_FORMS` take every one of its tokens.
"""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from msgspec import Struct

from kitgen.designs.paragraphs.mentions import (
    ARMOR_EXAMPLE,
    JOINER,
    MENTION,
    WAYS,
    Mention,
    read_mention,
)
from kitgen.designs.paragraphs.patterns import Match, pattern, spelt
from kitgen.designs.paragraphs.tokens import Token, tokens
from kitgen.designs.paragraphs.vocabulary import WORDS
from kitgen.errors import InputError
from kitgen.game.catalogue import Catalogue

MAX_PHRASE_LENGTH = 240
_LABEL = re.compile(
    r"(?P<label>[a-z ]{2,20}?)(?: ?#?\d)? ?(?:$|[:=]|[-–—]+ )"
    r"|(?P<bare>chassis|suspension|tires|tyres|(?:power ?)?plant) ",
    re.IGNORECASE,
)
_LABELS = {label: kind for kind, labels in WORDS.labels.items() for label in labels}

_NEXT = "[AND SLASH WITH COLON]*"
_TOTAL = "(TOTAL COLON?)?"
_AMOUNT = "[NUMBER POUNDS SPACES SLASH AND ASIDE]"
_ESTIMATE = "(ROUGH | ABOUT [ROUGH MONEY POUNDS])"
_SPEED = "COLON? [NUMBER MPH] EMPTY? ASIDE?"
_SIDE = "[SIDE SIDES EACH_SIDE BOTH_SIDES]"
_SIDES = f"({_SIDE} ([AND SLASH] {_SIDE})* | ALL_ROUND+)"
_POINTS = "([NUMBER POINTS] (SLASH [NUMBER POINTS])*)"
_TYPE = "(MATERIAL ([SLASH OVER]? MATERIAL)*)"
_SUM = "(TOTAL? [NUMBER POINTS] TOTAL? | NONE)"
# A heading starts its phrase. Later in it, it could be meant for the points before.
_HEADING = f"""
    (^ AND | (?<=ARMOR_OPTION)) {_SUM}? (ARMOR? {_TYPE})? ARMOR
    (COLON? {_TYPE} ARMOR?)? (COLON? {_SUM})? (COLON? {_TYPE})? COLON?
"""

# What each form is about, and the form. Where two fit, the earlier one is taken.
# An aside is known to change nothing, as the cargo capacity or a laden speed.
_FORMS = [
    ("cost", f"{_NEXT} {_TOTAL} (COST COLON? [NUMBER MONEY] | MONEY TOTAL?)"),
    ("aside", f"{_NEXT} ({_AMOUNT}+ ROOM | ROOM COLON? {_AMOUNT}* ROOM?)"),
    ("weight", f"{_NEXT} {_TOTAL} (WEIGHT COLON? [NUMBER POUNDS] | POUNDS) LADEN?"),
    ("aside", f"({_NEXT} [ACCELERATION TOP_SPEED] COLON? [NUMBER MPH])+ LADEN"),
    ("acceleration", f"{_NEXT} (ACCELERATION {_SPEED} | MPH ACCELERATION)"),
    ("top_speed", f"{_NEXT} (TOP_SPEED {_SPEED} | MPH TOP_SPEED)"),
    ("handling", f"{_NEXT} HANDLING COLON? NUMBER ASIDE?"),
    ("published HC", f"{_NEXT} PUBLISHED_HANDLING NUMBER"),
    ("as printed", f"{_NEXT} AS_PRINTED"),
    ("aside", f"{_NEXT} {_TOTAL} (NUMBER SLASH?)? SPACES"),
    ("aside", f"{_NEXT} {_TOTAL} ([COST WEIGHT] COLON?)? {_ESTIMATE}"),
    ("armor points", f"{_NEXT} {_SIDES} ARMOR? COLON? {_POINTS} EACH?"),
    ("armor points", f"{_NEXT} ({_POINTS}|NONE) ARMOR? EACH? {_SIDES} ARMOR? EACH?"),
    ("armor option", f"{_NEXT} ARMOR_OPTION"),
    ("armor heading", _HEADING),
    (
        "armor total",
        "[AND COLON]? (TOTAL COLON? POINTS | POINTS TOTAL? | NUMBER TOTAL)",
    ),
    ("absence", f"{JOINER} (NONE [NAME TURRET]? | [NAME TURRET SIDE] COLON NONE)"),
    ("side label", f"AND {WAYS} COLON"),
    ("part", MENTION),
]


class Clause(Struct, frozen=True):
    """The words that one form took from a phrase."""

    about: str
    """The form's name in `_FORMS`."""
    words: Match


def split_label(phrase: str) -> tuple[str, str]:
    """Split "Tires: 4 solid" into the label's kind, or "", and the rest."""
    found = _LABEL.match(phrase)
    kind = found and _LABELS.get((found["label"] or found["bare"]).lower())
    if found and kind:
        return kind, phrase[found.end() :].strip()
    return "", phrase


def _clauses(phrase: str, found: Sequence[Token]) -> list[Clause] | None:
    """Cover all of a phrase's tokens with forms, or return None if that cannot be."""
    kinds = spelt(found)
    starts_anew = pattern(f"{JOINER} | $")

    @cache
    def cover(start: int) -> list[Clause] | None:
        if start == len(kinds):
            return []
        for about, form in _FORMS:
            if not pattern(form).match(kinds, start):
                continue
            for end in range(len(kinds), start, -1):
                # Nothing may run on from a part: "MG front 20" is no armor.
                if about == "part" and not starts_anew.match(kinds, end):
                    continue
                if pattern(form).fullmatch(kinds, start, end):
                    rest = cover(end)
                    if rest is not None:
                        return [Clause(about, Match(phrase, found[start:end])), *rest]
        return None

    return cover(0)


def _with_joiners(found: Sequence[Token]) -> list[Token]:
    """Put the "and" that a part needs at the start, and after a label or a price."""
    joined = list(found)
    unspoken_and = Token("AND", 0, 0)
    label_or_price = pattern(f"^ {WAYS} COLON (?=.*NAME) | MONEY (?=NAME)")
    if before_part := label_or_price.search(spelt(found)):
        joined.insert(before_part.end(), unspoken_and)
    if not pattern(JOINER).match(spelt(found)):
        joined.insert(0, unspoken_and)
    return joined


def _remedy(words: Match) -> str:
    """Word the advice for a phrase that fits no form."""
    if words.has("ARMOR", "MATERIAL") or not words.has("NAME", "OTHER"):
        return f"{ARMOR_EXAMPLE} Write totals as 'top speed 90, 5,400 lbs., $21,000'."
    return (
        "Give each part only its number, name and facing, as in 'driver, 2 linked MGs "
        "front each w/extra magazine, 2 targeting computers'. Remove any other words."
    )


@lru_cache(maxsize=4096)  # Designs share most of their phrases.
def parse(phrase: str, parts: Catalogue) -> tuple[Clause | Mention, ...]:
    """Return what a phrase says, or raise an error in words that follow the phrase."""
    if len(phrase) > MAX_PHRASE_LENGTH:
        raise InputError(
            f"is longer than the limit of {MAX_PHRASE_LENGTH} characters. Add commas."
        )
    label, phrase = split_label(phrase)
    found = tokens(phrase, parts)
    if not found:
        return ()
    clauses = _clauses(phrase, _with_joiners(found))
    if clauses is None:
        raise InputError(f"cannot be read. {_remedy(Match(phrase, found))}")
    if label not in ("body", *WORDS.nouns):
        label = ""
    said: list[Clause | Mention] = []
    for clause in clauses:
        if clause.about == "part":
            said.append(read_mention(clause.words, label, parts))
        else:
            said.append(clause)
        label = ""  # It is only the first part's.
    return tuple(said)
