"""Taking off what a PDF, a forum or an e-mail adds to a design, and opening tables."""

import re

from kitgen.designs.paragraphs.tables import without_tables

_UNSEEN = re.compile(r"[\xad\ufffe\ufeff\u200b]\n?")
_MARKUP = re.compile(
    r"^[ \t]*+(?:```|~~~)\w*$"  # Markdown's fences
    r"|^[ \t]*+(?:> ?)+"  # quoted lines
    r"|^[-=_]{3,}\n"  # underlining
    r"|^==+ ?| ?==+$"  # a wiki's headings
    r"|\*\*|__|`"  # emphasis
    r"|\[/?(?:[biu]|code|quote|list)(?:=[^\]\n]{0,60})?\]",  # a forum's tags
    re.MULTILINE | re.IGNORECASE,
)
_BULLET = re.compile(r"^(?:[-*o+] |[•◦▪·] ?|\[\*\] ?)", re.MULTILINE)
_NUMBERED = re.compile(r"^\d{1,2}[.)] ", re.MULTILINE)
_FIRST_NUMBERED = re.compile(r"^1[.)] ", re.MULTILINE)
_PAGE_FOOT = re.compile(r"\n{1,4}(?:6\d\s{1,4})?Sample Vehicles(?:\s{1,4}6\d)?\n{1,4}")
_BROKEN_WORD = re.compile(r"(?<=\w-)\n(?=\w)")
_LEADER = re.compile(r" ?\.{4,}+ ?")
_BAR = re.compile(r" ?\| ?| //? (?=[a-z]{2}|[a-z]\d|\d+x? [a-z]{2})", re.IGNORECASE)
# The rulebook prints one "R12" with a capital I for the 1.
_MISPRINT = re.compile(r"\bRI2\b")


def plain_text(text: str) -> str:
    """Return the text with single spaces, no markup, and "•" for every bullet."""
    text = _UNSEEN.sub("", re.sub("[‐‑−]", "-", text))
    text = without_tables(_MARKUP.sub("", text))
    text = "\n".join(" ".join(line.split()) for line in text.split("\n"))
    text = _LEADER.sub(": ", text)
    text = _BULLET.sub("•", text)
    if _FIRST_NUMBERED.search(text):
        text = _NUMBERED.sub("•", text)
    text = _PAGE_FOOT.sub("\n", text)
    text = _BROKEN_WORD.sub("", text)
    return _MISPRINT.sub("R12", _BAR.sub(", ", text))
