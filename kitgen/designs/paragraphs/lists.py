"""Rewriting a design that was typed as a list, a form or a table of costs, as a paragraph."""

import re

_CELL_BREAK = re.compile(r"\s*\|\s*|\s{2,}|\t")
_FIGURE_CELL = re.compile(r"[-–—:]*|[$(+]{0,2}\d[\d,./]*\)?(?: ?lbs?\.?)?%?")
_COLUMNS = {
    "cost": "cost",
    "price": "cost",
    "weight": "weight",
    "wt": "weight",
    "lbs": "weight",
}
# "Heavy chassis ($350)" and "MG front - $1,500, 200 lbs". The price of one part is no total.
_OWN_PRICE = re.compile(
    r"^(?!.*\b(?:total|cost|price|weight|HC)\b)(.{3,120}?) (?:\(|[-–—] )"
    r"(?=.*\$)(?:[$\d,./ ]|lbs?|spaces?){2,40}\)?$",
    re.I | re.M,
)
_BODY_ALONE = (
    r"(?:(?:reversed?|light|lt|medium|med|heavy|hvy|x|extra|station|mid|sub)[. -]{0,2}){0,3}"
    r"(?:compact|sized?|sedan|luxury|wagon|pick-?up|camper|van|(?:motor)?cycle|trike)(?: car| body| frame)?"
)
# A body that ends a line is the start of a list, unless the next line shows it to be a plant or a name.
_CONTINUES = rf"(?:power|plant|with|w/|{_BODY_ALONE}\b)"
_COLON = r"(?: ?:| [-–—](?= )) ?"
_NAME = rf"(?:(?:car |vehicle )?name|car|vehicle|design){_COLON}"
_BODY = rf"(?:body(?: type| style| size)?|frame){_COLON}"
# A name, any labelled lines (`early`), the body, and the lines down to the next blank one (`items`).
_LIST = re.compile(
    rf"^(?:{_NAME}(?P<name>[^\n]{{1,60}}?)[,;]?"
    rf"(?:\n(?P<early>(?:[\w ]{{2,20}}:.*\n){{0,6}}?)\n?| (?={_BODY}))"
    rf"|(?P<title>[^\n]{{0,59}}?[^\n,;.: ])(?::?\n{{1,3}}|{_COLON})|(?<![^\n]\n))"
    rf"(?:{_BODY}(?P<labelled>[^\n,;]{{3,40}})|(?P<body>{_BODY_ALONE})$(?!\n{_CONTINUES}))"
    rf"(?P<items>.*(?:\n(?=\n))?(?:\n(?!{_NAME}).+)*)",
    re.I | re.M,
)
_NAME_AND_STOP = re.compile(
    rf"^([^\n,.]{{0,56}}[a-z]{{4}})(?<!hvy)\. (?={_BODY_ALONE},)", re.I | re.M
)
_LABEL_START = r"(?:^|(?<=[,;.] ))"
# Labels that only group parts, whole lines that are about the player, and a form's yes or no.
_GROUP = r"weapons?|weapon #?\d|weaponry|armaments?|accessories|equipment|gear|extras|crew|other"
_ABOUT_PLAYER = r"player|owner|designer|division|budget|notes?|tactics"
_NO_BODY_NEXT = rf"(?! ?{_BODY_ALONE},)"  # A design may be called Budget.
_HEADING = re.compile(
    rf"{_LABEL_START}(?:{_GROUP})(?:{_COLON}{_NO_BODY_NEXT}|,?$(?!\nallocation))"
    rf"|^(?:{_ABOUT_PLAYER}){_COLON}{_NO_BODY_NEXT}.*"
    r"|: ?yes\b|^[\w ]{2,30}: ?no,?$",
    re.I | re.M,
)
_PART_LABEL = re.compile(
    rf"{_LABEL_START}(?:(?P<kind>chassis|suspension|t[iy]res)|(?:power ?)?plant|engine){_COLON}"
    r"(?P<value>(?:[^,;.\n]|\.(?! [A-Z]\w+:)){1,60})",
    re.I | re.M,
)
_DASHED_LABEL = re.compile(
    r"^(armou?r|HC|handling(?: class)?|accel\w*|top speed|(?:total )?(?:weight|cost))"
    r" [-–—] (?=[$\dF])",
    re.I | re.M,
)
# "Front: 2 MGs", but not the armor's "Front: 20".
_SIDE_LABEL = re.compile(
    r"^(front|back|rear|left|right|turret): ?"
    r"(?=(?:\dx? )?(?!pts|points|back|rear|left|right)[a-z]{2})(.{2,240})$",
    re.I | re.M,
)


def without_columns(text: str) -> str:
    """Of a table with columns for cost and weight, keep the parts' names and the totals."""
    lines, columns = [], list[str]()
    for line in text.split("\n"):
        cells = _CELL_BREAK.split(line.strip().strip("|").strip())
        headings = [_COLUMNS.get(cell.lower().strip(".*"), "") for cell in cells]
        if {"cost", "weight"} <= set(headings):
            columns = headings
        elif not (
            columns and cells[1:] and all(map(_FIGURE_CELL.fullmatch, cells[1:]))
        ):
            lines.append(line)
        elif "total" in cells[0].lower():
            # Counted from the right, since the first column may have no heading.
            totals = zip(reversed(columns), reversed(cells), strict=False)
            lines.append(
                ", ".join(f"{heading} {cell}" for heading, cell in totals if heading)
            )
        elif cells[0].strip(":-"):
            lines.append(cells[0])
    return "\n".join(lines)


def _list_as_paragraph(found: re.Match[str]) -> str:
    name, body = found["name"] or found["title"], found["labelled"] or found["body"]
    lines = f"{found['items']}\n{found['early'] or ''}".split("\n")
    items = ",\n".join(filter(None, lines))
    return f"\n{name or body} - {body},\n{items.lstrip(',; ')},"


def _labelled_part(found: re.Match[str]) -> str:
    """From "Tires: 4 solid" to "4 solid Tires"."""
    kind, value = found["kind"] or "plant", found["value"]
    return f", {value}" if kind.lower() in value.lower() else f", {value} {kind}"


def _labelled_side(found: re.Match[str]) -> str:
    side, weapons = found[1], re.split(r",(?![^()]*\))", found[2])
    place = side if side.lower() == "turret" else f"({side})"
    return "".join(f", {place} {weapon}" for weapon in weapons if weapon.strip())


def as_paragraphs(text: str) -> str:
    """Text that is no list stays as it is."""
    text = _NAME_AND_STOP.sub(r"\1 - ", text)
    text = _LIST.sub(_list_as_paragraph, _OWN_PRICE.sub(r"\1", text))
    text = _PART_LABEL.sub(_labelled_part, _HEADING.sub(", ", text))
    return _SIDE_LABEL.sub(_labelled_side, _DASHED_LABEL.sub(r"\1: ", text))
