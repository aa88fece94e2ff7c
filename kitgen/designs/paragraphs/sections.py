"""Finding the designs in a text. Each starts at its body, after its name."""

import re
from collections.abc import Iterator
from typing import cast

from msgspec import Struct

from kitgen.designs.paragraphs.grammar import split_label
from kitgen.designs.paragraphs.names import meanings
from kitgen.designs.paragraphs.talk import names_parts
from kitgen.errors import InputError
from kitgen.game.catalogue import Catalogue
from kitgen.game.parts import Body

MAX_DESIGNS = 1000
MAX_DESIGN_LENGTH = 10_000
"""The most characters from one body to the next."""
_LONGEST_NAME = 60
# A body follows the start of a line, or a mark that can end a name.
_BEFORE_BODY = re.compile(r"^•?(?:1x? )?|(?:[:=–—(,;.]| -+|--) ?", re.I | re.M)
_WORDS = r"(?:(?!w/|with\b|and\b)[a-z][a-z.-]{0,20}+)"
_BODY = re.compile(rf"{_WORDS}(?:[ \n]{_WORDS}){{0,4}}", re.I)
_AFTER_BODY = re.compile(r" ?(?:[,;:.()/–—$\n]|-+ |w/|with\b|and\b|\Z)", re.I)
_SEPARATOR = r"(?: ?[:=–—(,;.]+| -+|--)"
_ONLY_SEPARATOR = re.compile(rf"{_SEPARATOR}?\s*•?")
# What stands before a body on its line. The last design's price may have run on.
_LEAD = re.compile(
    rf"(?:.*\$[\d,]+\.? )?(?P<name>.*?){_SEPARATOR}? ?",
    re.I,
)
_IN_QUOTES = re.compile(r'(?:^|[Tt]he |[,:] )["“*_](?P<name>[^"“”]+)["”*_]')
_SUBTITLE = re.compile(r" [-–—]+ | (?=\()")
_FORM_LINE = re.compile(r"[\w ]{2,20}: ?\S.*")


class Section(Struct, frozen=True):
    """The text of one design, apart from its name."""

    name: str
    body: Body
    text: str


class _Heading(Struct, frozen=True):
    """What stands before a design's body and belongs to it."""

    start: int
    name: str = ""
    rest: tuple[str, ...] = ()
    """Lines to be read with the design, such as a form's "Cost:" above its "Body:"."""


def _body_end(text: str, start: int, parts: Catalogue) -> int | None:
    """Find where a vehicle's body ends, if one starts here as a phrase of its own."""
    found = _BODY.match(text, start)
    if not found:
        return None
    ends = [start + word.end() for word in re.finditer(r"[a-z]+", found[0], re.I)]
    for end in reversed(ends):
        known = meanings(" ".join(text[start:end].split()), parts)
        if known:
            body = known.get("body")
            is_vehicle = isinstance(body, Body) and body.kind != "sidecar"
            return end if is_vehicle and _AFTER_BODY.match(text, end) else None
    return None


def _line_start(text: str, at: int) -> int:
    return text.rfind("\n", 0, at) + 1


def _check_gap(bodies: list[range], position: int) -> None:
    """Refuse a text that goes on too long after the last body that was found."""
    if position - (bodies[-1].stop if bodies else 0) > MAX_DESIGN_LENGTH:
        raise InputError(
            f"goes on for more than the limit of {MAX_DESIGN_LENGTH:,} characters "
            "without a new design. Remove what is not part of one."
        )


def _bodies(text: str, parts: Catalogue) -> list[range]:
    """Find where each design's body stands."""
    bodies: list[range] = []
    for before in _BEFORE_BODY.finditer(text):
        start = before.end()
        _check_gap(bodies, start)
        end = _body_end(text, start, parts)
        if end is None or (bodies and start < bodies[-1].stop):
            continue
        label = re.split("[,;.•\n]", text[max(0, start - 30) : start])[-1]
        if split_label(label.strip())[0] == "plant":
            continue
        # A design may be called "Van".
        if bodies and _ONLY_SEPARATOR.fullmatch(text, bodies[-1].stop, start):
            bodies.pop()
        bodies.append(range(start, end))
        if len(bodies) > MAX_DESIGNS:
            raise InputError(f"has too many designs. The limit is {MAX_DESIGNS:,}.")
    _check_gap(bodies, len(text))
    return bodies


def _titled(start: int, title: str, rest: list[str]) -> _Heading:
    """Take the name from a title. What else it says is read with the design."""
    title = title.lstrip("#• ").rstrip(":,; ")
    kind, value = split_label(title)
    if kind == "name" and value:
        title = value
    if quoted := _IN_QUOTES.search(title):
        name = quoted["name"]
        more = f"{title[: quoted.start()]} {title[quoted.end() :]}"
    else:
        name, _, more = _SUBTITLE.sub("\n", title, count=1).partition("\n")
    if len(name) > _LONGEST_NAME:
        return _Heading(start, "", (f"Note: {title}", *rest))
    if more.strip():
        rest = [f"Note: {more.strip()}", *rest]
    return _Heading(start, name, tuple(rest))


def _lines_above(text: str, start: int, floor: int) -> Iterator[tuple[int, str]]:
    """Yield the start and text of each line above `start`, back as far as `floor`."""
    while start > floor:
        end = start - 1
        start = _line_start(text, end)
        if start >= floor and text[start:end]:
            yield start, text[start:end]


def _heading_above(text: str, start: int, floor: int, parts: Catalogue) -> _Heading:
    """Look above a body for its title, past the labelled lines of a form.

    `floor` is where the last design's body ends, or 0 for the first design.
    """
    form: list[str] = []
    for line_start, line in _lines_above(text, start, floor):
        line = line.lstrip("•")
        kind, value = split_label(line)
        begins_block = line_start == 0 or text.endswith("\n\n", 0, line_start)
        if kind == "name" and value:
            return _titled(line_start, line, form)
        if _FORM_LINE.fullmatch(line) or (kind and not value):
            form.insert(0, line)
            if begins_block and not floor:
                start = line_start
            continue
        is_one_word = " " not in line and (begins_block or not floor)
        is_sentence = line.endswith((".", "!", "?", ","))
        is_title = is_one_word or not names_parts(line, parts)
        if is_title and not is_sentence and (begins_block or not (floor and form)):
            return _titled(line_start, line, form)
        break
    return _Heading(start, "", () if floor else tuple(form))


def _without_body_label(lead: str) -> str:
    """Drop the label from "Body", or from a form's "Name: Imp, Body"."""
    before, _, last = lead.rpartition(", ")
    kind, value = split_label(last)
    return before if kind in ("body", "chassis", "name") and not value else lead


def _heading(text: str, body: range, floor: int, parts: Catalogue) -> _Heading:
    """Find a design's name, which stands after `floor` and before its body."""
    line_start = _line_start(text, body.start)
    lead = _LEAD.fullmatch(text, max(floor, line_start), body.start)
    name = lead["name"].lstrip("•") if lead else ""
    # With a dash after it, even "Design" is a name and no label.
    has_dash = text.endswith(("- ", "– ", "— "), 0, body.start)
    if not (has_dash and split_label(name) == ("name", "")):
        name = _without_body_label(name)
    if lead is None or name.lower() in ("", "1", "1x"):
        return _heading_above(text, line_start, floor, parts)
    if ("," in name or ". " in name) and names_parts(name, parts):
        return _Heading(lead.start("name"), "", (name,))
    return _titled(lead.start("name"), name, [])


def _without_comments(text: str) -> str:
    return re.sub(r"(?m)^#.*\n?", "", text)


def sections(text: str, parts: Catalogue) -> tuple[str, list[Section]]:
    """Split a text into what comes before the first design, and the designs."""
    bodies = [
        body
        for body in _bodies(text, parts)
        if not text.startswith("#", _line_start(text, body.start))
    ]
    floors = [0, *(body.stop for body in bodies)]
    headings = [
        _heading(text, body, floor, parts)
        for body, floor in zip(bodies, floors, strict=False)
    ]
    starts = [*(heading.start for heading in headings), len(text)]
    found = []
    for body, heading, end in zip(bodies, headings, starts[1:], strict=True):
        body_name = " ".join(text[body.start : body.stop].split())
        after = re.sub(r"^\)[ :–—-]*", ", ", text[body.stop : end])
        above = "".join(f"•{line}\n" for line in heading.rest)
        whole = _without_comments(f"{above}•{body_name}{after}")
        found.append(
            Section(
                heading.name or body_name,
                cast(Body, meanings(body_name, parts)["body"]),
                whole,
            )
        )
    return _without_comments(text[: starts[0]]), found
