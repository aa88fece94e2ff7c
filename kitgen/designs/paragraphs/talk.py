"""Telling a design from the talk around it, which is passed over only if it is safe."""

import re

from kitgen.designs.paragraphs.grammar import MAX_PHRASE_LENGTH, split_label
from kitgen.designs.paragraphs.names import noun_kind, parts_within
from kitgen.designs.paragraphs.patterns import pattern, spelt
from kitgen.designs.paragraphs.tokens import tokens
from kitgen.game.catalogue import Catalogue

_ABOUT_A_DESIGN = """
    [ARMOR TURRET LINKED POINTS POUNDS MATERIAL AS_PRINTED]
    | [SIDE SIDES EACH_SIDE HANDLING ACCELERATION TOP_SPEED COST WEIGHT] COLON?
      [NUMBER MPH MONEY]
    | NUMBER [SIDE SIDES EACH_SIDE] | ^ [TOTAL COLON]* MONEY $
    | ^ [^NAME TALK]* [NUMBER SIDE] [^NAME TALK]* $ | NUMBER .* NUMBER .* NUMBER
"""
_PLACED = "NAME [SIDE EACH_SIDE] $"
_SENTENCE = re.compile(r"(?<=[.!?]) (?=[A-Za-z])")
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


def _is_talk(sentence: str, parts: Catalogue) -> bool:
    """Tell whether a sentence speaks to the reader, and names no part."""
    kinds = spelt(tokens(sentence[:MAX_PHRASE_LENGTH], parts))
    is_note = sentence.lower().lstrip("•").startswith(("note:", "notes:"))
    if not (is_note or pattern("TALK").search(kinds)):
        return False
    return not names_parts(sentence, parts)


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
        if is_item or names_parts(line, parts):
            break
        if _ENDS_A_DESIGN.search(lines[index - 1]) and not line[:1].isdigit():
            talk_from = index
    return talk_from


def without_talk(text: str, parts: Catalogue) -> tuple[str, list[str]]:
    """Split a text into the design, and the talk and options that come with it."""
    lines = text.split("\n")
    end = _closing_talk(lines, parts)
    kept = []
    talk = []
    for line in lines[:end]:
        if split_label(line.lstrip("•"))[0] == "player":
            talk.append(line.lstrip("•"))
            continue
        sentences = _SENTENCE.split(line)
        chat = [each for each in sentences if _is_talk(each, parts)]
        kept.append(" ".join(each for each in sentences if each not in chat))
        talk += [each.lstrip("•") for each in chat]
    talk.append(" ".join(" ".join(lines[end:]).split()))
    return "\n".join(kept), [each for each in talk if each]
