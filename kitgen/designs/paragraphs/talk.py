"""Telling a design from the talk around it, which is passed over only if it is safe."""

import re

from kitgen.designs.paragraphs.grammar import MAX_PHRASE_LENGTH, split_label
from kitgen.designs.paragraphs.names import noun_kind, parts_within
from kitgen.designs.paragraphs.patterns import pattern, spelt
from kitgen.designs.paragraphs.tokens import tokens
from kitgen.errors import InputError, quoted
from kitgen.game.catalogue import Catalogue

_ABOUT_A_DESIGN = """
    [ARMOR TURRET LINKED POINTS POUNDS MATERIAL AS_PRINTED]
    | [SIDE SIDES EACH_SIDE HANDLING ACCELERATION TOP_SPEED COST WEIGHT] COLON?
      [NUMBER MPH MONEY]
    | NUMBER [SIDE SIDES EACH_SIDE] | ^ [TOTAL COLON]* MONEY $
    | ^ [^NAME OTHER]* [NUMBER SIDE] [^NAME OTHER]* $ | NUMBER .* NUMBER .* NUMBER
"""
_PLACED = "NAME [SIDE EACH_SIDE] $"
_OPTION = re.compile(
    r"•?(?:options?\b|[^,]{0,40}(?:[–—:]| -+) ?(?:replace|remove|convert|upgrade)\b)",
    re.IGNORECASE,
)
_ENDS_A_DESIGN = re.compile(r"(?:[.!?]|\$[\d,]+k?|^)$")


def names_parts(text: str, parts: Catalogue) -> bool:
    """Tell whether a text could change a design, and so may not be passed over."""
    for start in range(0, len(text), MAX_PHRASE_LENGTH):
        found = tokens(text[start : start + MAX_PHRASE_LENGTH], parts)
        if pattern(_ABOUT_A_DESIGN).search(spelt(found)):
            return True
        for name in (token.word for token in found if token.kind == "NAME"):
            kinds = {kind for kind, _ in parts_within(name, parts)}
            if noun_kind(name) or kinds & {"weapon", "gear", "seat"}:
                return True
    return False


def _closing_talk(lines: list[str], parts: Catalogue) -> int:
    """Find the line from which a text is no longer the design."""
    end = len(lines)
    for index in range(1, len(lines)):
        if _OPTION.match(lines[index]):
            end = index
            break
    talk_from = end
    for index in range(end - 1, 0, -1):
        line = lines[index]
        kinds = spelt(tokens(line[:MAX_PHRASE_LENGTH], parts))
        is_item = line.startswith("•") or pattern(_PLACED).search(kinds)
        is_labelled = split_label(line)[0] not in ("", "remark")
        if is_item or is_labelled or names_parts(line, parts):
            break
        if _ENDS_A_DESIGN.search(lines[index - 1]) and not line[:1].isdigit():
            talk_from = index
    return talk_from


def without_talk(text: str, parts: Catalogue) -> tuple[str, list[str]]:
    """Split a text into the design, and the remarks and options that come with it."""
    lines = text.split("\n")
    end = _closing_talk(lines, parts)
    kept = []
    talk = []
    for line in lines[:end]:
        remark = line.lstrip("•")
        if split_label(remark)[0] != "remark":
            kept.append(line)
        elif names_parts(remark, parts):
            raise InputError(
                f"{quoted(remark)} may be part of the design. Remove it, or list the "
                "part with the others."
            )
        else:
            talk.append(remark)
    if closing := " ".join(" ".join(lines[end:]).split()):
        talk.append(closing)
    return "\n".join(kept), talk
