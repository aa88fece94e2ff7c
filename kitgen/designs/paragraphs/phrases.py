"""Cutting pasted text into designs, and a design into phrases."""

import re
from collections.abc import Iterator

from kitgen.designs.paragraphs.armor_wording import with_sides_first
from kitgen.designs.paragraphs.lists import as_paragraphs, without_columns

MAX_PHRASE_LENGTH = 240
# What a copy from a PDF, a forum or an email adds.
_CLUTTER = re.compile(
    r"^ ?(?:#.*|(?:```|~~~)\w*$)"  # comments and Markdown fences
    r"|^ ?(?:> ?)*(?:[-*•◦▪·o+] )?|^[-=_]{3,}\n| $"  # quote marks, bullets and underlining
    r"|\*\*|__|`|\[/?(?:[biu*]|code|quote|list)(?:=[^\]\n]{0,60})?\]"  # markup
    r"|[\xad\ufffe\ufeff\u200b]\n?",  # soft hyphens and other unseen characters
    re.M,
)
_PAGE_FOOT = re.compile(
    r"\n\s{0,4}(?:6\d\s{1,4})?Sample Vehicles(?:\s{1,4}6\d)?\s{0,4}\n"
)
_LOST_BREAK = re.compile(r"(\$[\d,]{1,12}\.?) (?=[A-Z][^,.\n]{0,40}(?:[–—]| -))")
_BROKEN_WORD = re.compile(r"(?<=[a-z]{2})- ?\n ?(?=[a-z])")
_BODY = (
    r"(?:[a-z][a-z.-]*\s){0,3}?[a-z-]*"
    r"(?:compact|sized?|sedan|luxury|wagon|pick-?up|camper|van|cycle|trike|sidecar)"
    r"(?: car)?(?: (?:w/|with )[^,;]{1,40})? ?[,;]"
)
_BODY_ON_ONE_LINE = _BODY.replace(r"\s", " ")
# A later book's body is known by what follows it.
_ANY_BODY = r"(?:(?! -)[^,;:–—\n]){3,50}[,;][^,;:]{0,30}\b(?:chassis|suspension)"
# A design starts at its body, which follows a name and a dash, a line with its name, or no name.
_START = re.compile(
    rf"^ ?(?:(?P<name>[^\n]{{1,80}}?)(?: ?(?:--+|[–—:])| -(?=\s)| is an?(?=\s{_BODY}))"
    rf"\s{{0,4}}(?={_BODY}|{_ANY_BODY})"
    rf"|(?P<title>(?![^\n]*\bHC\b)[^\n,$]{{0,59}}[^\n,$. ]) ?\n\s{{0,3}}(?={_BODY_ON_ONE_LINE})"
    rf"|(?<![^\n\d.]\n)(?<![^\n\d.]\n )(?![^,;]{{0,30}}sidecar)(?={_BODY}))(?P<body>[^,;]{{1,120}})",
    re.I | re.M,
)
# A design ends at an option, at a letter's close, or where a line stops after the last of its totals.
_END = re.compile(
    r"^[^\n,]{0,40}(?:[–—:]| -+) ?(?:replace|remove|convert|add|upgrade)\b|^ ?options?\b"
    r"|^(?:--$|(?:thanks|thank you|cheers|regards|sent from)\b)"
    r"|(?:\$ ?[\d,]{0,12}\d\.? ?\n|\bHC\b[^\n]{0,60}[^\n,; ] ?\n ?\n)(?P<after>)"
    r"(?!\s{0,4}(?:\d[\d,]{2,6}(?:[,;.]|\s?lb)|\$|(?:accel\w*|HC|top|weight|total|cost|lbs)\b|[^,;]{0,30}sidecar))",
    re.I | re.M,
)
_STROKE = re.compile(r" \| |(?<!\d) / | / (?!\d)|(?<=\d) ?/ ?(?=[FRLBTU] ?\d)", re.I)
_BODY_IN_BRACKETS = re.compile(
    r"^([^\n,()]{1,60}) \(([^\n,()]{3,30})\)(?::| [-–—])", re.M
)
# After the acceleration, "Top 90" is no armor.
_BARE_TOP = re.compile(r"(\bacc\w*[.:]? \d\d?[,;] top):? (?=\d)", re.I)
# What may follow its weapon after a comma: "MG, front" and "2 MGs front, linked".
_AFTERTHOUGHT = re.compile(
    r"(?P<side>front|back|rear|left|right)|linked|in (?:a |the )?turret", re.I
)
_ABBREVIATIONS = "std|hvy|imp|lt|med|pts?|acc|accel|ext|susp|det|rev|sp|spc|max|wt|lg|sm|mag|ex|prox|gal"
_PHRASE = re.compile(
    rf"(?:\((?:[^()]|\([^()]*\)){{0,200}}\)|\[[^\[\]]{{0,200}}\]|\d(?:,(?=\d{{3}}\b)|\.(?=\d))"
    rf"|(?:{_ABBREVIATIONS}|lbs(?=\.\sand))\.|[^\W\d]+|[^,;.])+",
    re.I,
)


def _body_after_name(found: re.Match[str]) -> str:
    """From "Imp (light cycle):" to "Imp - light cycle,"."""
    return (
        f"{found[1]} - {found[2]},"
        if re.fullmatch(_BODY, f"{found[2]},", re.I)
        else found[0]
    )


def _tidied(text: str) -> str:
    text = without_columns(re.sub("[‐‑−]", "-", text))
    text = _CLUTTER.sub("", re.sub(r"[^\S\n]+", " ", text))
    text = _PAGE_FOOT.sub("\n", text)
    text = _LOST_BREAK.sub("\\1\n", text)
    text = _BROKEN_WORD.sub("", text)
    text = _BODY_IN_BRACKETS.sub(_body_after_name, text)
    text = _STROKE.sub(", ", with_sides_first(text))
    return as_paragraphs(_BARE_TOP.sub(r"\1 speed ", text))


def _name(start: re.Match[str]) -> str:
    name = " ".join((start["name"] or start["title"] or start["body"]).split())
    in_quotes = re.fullmatch(r'(?:[Tt]he |.*[,:] )?["“*_]([^"“”]+)["”*_]', name)
    return in_quotes[1] if in_quotes else name


def paragraphs(text: str) -> Iterator[tuple[str | None, str, str]]:
    """Each design's name, its text, and any other text that follows. What precedes them all has no name."""
    text = _tidied(text)
    starts = list(_START.finditer(text))
    edges = [*(start.start() for start in starts), len(text)]
    yield None, "", text[: edges[0]]
    for start, stop in zip(starts, edges[1:], strict=True):
        cut = stop
        if end := _END.search(text, start.end(), stop):
            cut = end.start() if end["after"] is None else end.start("after")
        yield _name(start), text[start.start("body") : cut], text[cut:stop]


def phrases(paragraph: str) -> list[list[str]]:
    """The lines of each phrase, as cut at commas and full stops."""
    text = re.sub(r"(?<=\w-)\n ?", "", paragraph)
    text = re.sub(r"(?i)\n(?= ?\w+\.? sidecar)", ", ", text)
    found: list[list[str]] = []
    for phrase in filter(None, map(str.strip, _PHRASE.findall(text))):
        lines = [" ".join(line.split()) for line in phrase.split("\n") if line.strip()]
        afterthought = _AFTERTHOUGHT.fullmatch(phrase)
        if afterthought and found and len(found[-1][-1]) < MAX_PHRASE_LENGTH:
            found[-1][-1] += f" and {phrase}" if afterthought["side"] else f" {phrase}"
        else:
            found.append(lines)
    return found
