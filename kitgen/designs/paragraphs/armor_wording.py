"""Rewriting the other ways of typing armor as the side and then its points, which the grammar reads."""

import re

_SIDE = r"(?:front|back|rear|left|right|top|bottom|under(?:body|neath)?|sides|each side|per side|[FRLBTU])"
_POINTS = r"(\d{1,3})(?: pts\.?| points)?"
_PLACE = rf"(?:(?:on|in) )?(?:the )?({_SIDE})\b"
_POINTS_AND_SIDE = re.compile(rf"{_POINTS} ?{_PLACE}", re.I)
# Only after the word "armor" is "2 front" a number of points.
_POINTS_FIRST = re.compile(
    rf"(armou?r)(?::| is| of)?,?\s((?:{_POINTS_AND_SIDE.pattern}(?:[,;/\s]|and){{0,6}})+)",
    re.I,
)
_ARMOR_BETWEEN = re.compile(rf"\b{_POINTS} (?:of )?armou?r {_PLACE}", re.I)
_SIDE_FIRST = re.compile(rf"\b({_SIDE}) armou?r:? (?=\d)", re.I)
_IN_BRACKETS = re.compile(r"(armou?r) \((F(?:ront)?:? ?\d[^()]{0,80})\)", re.I)
_WITH_KEY = re.compile(
    r"\(?\b([FRLBTU](?:/[FRLBTU]){1,5})\)?:? (\d{1,3}(?:/\d{1,3}){1,5})\b", re.I
)


def _keyed(found: re.Match[str]) -> str:
    """From "(F/B): 20/10". Two sides may instead share layered armor, as in "L/R 8/6"."""
    sides, points = found[1].upper().split("/"), found[2].split("/")
    if len(sides) != len(points) or set(sides) == {"L", "R"}:
        return found[0]
    return " ".join(side + each for side, each in zip(sides, points, strict=True))


def with_sides_first(text: str) -> str:
    text = _WITH_KEY.sub(_keyed, text)
    text = _IN_BRACKETS.sub(r"\1: \2", text)
    text = _ARMOR_BETWEEN.sub(r"\2 \1", text)
    text = _SIDE_FIRST.sub(r"\1 ", text)
    return _POINTS_FIRST.sub(
        lambda run: f"{run[1]}: " + _POINTS_AND_SIDE.sub(r"\2 \1", run[2]), text
    )
