"""Reading paragraphs as designs. A phrase is a part that we know, a slip, or a later book's part."""

import re
from collections.abc import Sequence

from lark import Token
from msgspec.structs import replace

from kitgen.designs.paragraphs.arms import (
    add_load,
    add_magazines,
    add_turret,
    add_weapon,
)
from kitgen.designs.paragraphs.clauses import Clause, facing, number, parse
from kitgen.designs.paragraphs.draft import Draft, Table
from kitgen.designs.paragraphs.phrases import MAX_PHRASE_LENGTH, paragraphs, phrases
from kitgen.errors import InputError, quoted
from kitgen.game.catalogue import PART_MODELS, Catalogue
from kitgen.game.design import Design
from kitgen.game.parts import Accessory
from kitgen.game.shelf import hint
from kitgen.reading import UserFile

MAX_DESIGNS, MAX_PHRASES, MAX_COUNT = 1000, 120, 12
ADVICE = "Start like 'Name - Sedan, heavy suspension, large power plant, 4 PR tires, driver, MG front'."
# The words that mark a clause as one of these parts, whether or not we know it.
_MARKS = {
    "chassis": re.compile(r"\bchass?is$", re.I),
    "suspension": re.compile(r"\bsus(p\w*)?$", re.I),
    "tire": re.compile(r"^(?!spare).*\b(t[iy]res?|slicks|radials|solids)$", re.I),
    "plant": re.compile(r"(plant|engine|\bcid|\bPP|thundercat)\b", re.I),
}
# A last line such as "Gauss gun front" is a part, though not one that we know.
_PART_WORD = re.compile(r"\b(?:front|back|rear|left|right|turret)[.,]?\s*\Z", re.I)


def _armor_points(draft: Draft, text: str) -> None:
    """Take "F30", "sides 20", or "F8/6", which is metal over plastic."""
    side, *layers = re.findall(
        r"^(?:each |per )?[a-z/]{3,}|^.|\d+", re.sub(r"i(?=\d)", "1", text)
    )
    sides = ("left", "right") if "side" in side or "/" in side else (facing(side),)
    for layer, points in zip(("armor", "metal"), reversed(layers), strict=False):
        for each in sides:
            draft.give(each, int(points), draft.hull.setdefault(layer, {}))


def _armor_types(draft: Draft, text: str) -> None:
    """Take "FP armor:" or "metal over plastic armor:"."""
    special = re.sub(r"plastic|normal|composite|armou?r|:|\(.*\)", "", text)
    for kind in re.split("/|over", special):
        if kind.strip(" -"):
            draft.add(
                "gear",
                {"type": draft.parts.gear.find(kind.strip(), "names no armor").name},
            )


def _statement(draft: Draft, token: Token) -> None:
    match token.type:
        case "SIDE":
            _armor_points(draft, token.lower().removeprefix("and "))
        case "ARMOR":
            _armor_types(draft, token.lower())
        case "AS_PRINTED":
            draft.design["as_printed"] = True
        case "PUBLISHED_HANDLING":
            draft.design["handling"] = number(token)
        case figure:
            value = (
                int(number(token) + 0.5)
                if figure in ("COST", "WEIGHT")
                else number(token)
            )
            draft.hull.setdefault("stated", {}).setdefault(figure.lower(), value)


def _unknown(
    draft: Draft, said: Clause, text: str, kinds: Sequence[str] = tuple(PART_MODELS)
) -> None:
    """A slip is a mistake. Anything else is taken for a part from a later book."""
    for kind in kinds:
        if meant := getattr(draft.parts, kind).meant_by(said.words):
            raise InputError(f"is not a part that kitgen knows.{hint(meant)}")
    draft.keep_as_text(text)


def _body(draft: Draft, said: Clause) -> None:
    """Words before a body that we know, as in "streamlined sedan", are a part of their own."""
    if "sidecar" in draft.design:
        raise InputError("is a second sidecar, but a cycle pulls only one.")
    if "body" in draft.design:
        draft.hull = draft.design["sidecar"] = {}
    draft.hull["body"], words = said.text, said.text.split()
    for start in range(len(words)):
        if body := draft.parts.body.get(" ".join(words[start:])):
            draft.hull["body"], before = body.name, " ".join(words[:start])
            if before and not _gear(draft, Clause(before, before)):
                draft.keep_as_text(before)
            return
    _unknown(draft, said, said.text, ["body"])


def _frame(draft: Draft, said: Clause) -> bool:
    """Take a chassis, a suspension, tires or a power plant, if that is what the clause is."""
    if not (
        kind := next(
            (kind for kind, mark in _MARKS.items() if mark.search(said.words)), None
        )
    ):
        return False
    key, words = kind, said.words
    table = draft.design if kind == "plant" else draft.hull
    if kind == "tire":
        key = "back_tires" if said.places and said.places[0][0] == "back" else "tires"
    elif (
        kind == "suspension"
        and (words := re.sub(r"(?i)\bactive ", "", words)) != said.words
    ):
        draft.add("gear", {"type": "active suspension"})
    part = None if said.remark else getattr(draft.parts, kind).get(words)
    if part is None and (key in table or kind == "chassis"):
        return False
    draft.give(key, part.name if part else said.text, table)
    if kind == "tire":
        draft.add("tire_counts", said.count)
    if part is None:
        _unknown(draft, said, said.text, [kind])
    return True


def _in_special_armor(
    words: list[str], parts: Catalogue
) -> tuple[Accessory | None, str | None]:
    """The accessory and the armor's name in words such as "metal spoiler"."""
    for cut in reversed(range(1, min(5, len(words)))):
        armor, item = (
            parts.gear.get(" ".join(words[:cut])),
            parts.gear.get(" ".join(words[cut:])),
        )
        if (
            armor
            and armor.is_armor
            and item
            and (item.cost_in_armor or item.point_cost)
        ):
            return item, armor.name
    return None, None


def _gear(draft: Draft, said: Clause) -> bool:
    """Take an accessory, if that is what the clause is."""
    item, made_of = draft.parts.gear.get(said.words), None
    if not item and (item := draft.parts.gear.get(said.text)):
        said = replace(said, count=0)  # The number in "6 wheels" is part of the name.
    if not item:
        item, made_of = _in_special_armor(said.words.split(), draft.parts)
    if (
        not item
        or (said.points and not item.point_cost)
        or (said.remark and item.cost_in_armor)
    ):
        return False
    places = said.places if item.facings and said.places else [(None, 0)]
    entry = {
        "type": item.name,
        "points": said.points,
        "made_of": made_of,
        "remark": said.remark[:80],
    }
    for side, count in places:
        draft.add(
            "gear",
            entry
            | {"facing": side, "count": count or said.count // len(places) or None},
        )
    return True


def _part(draft: Draft, clauses: Sequence[Clause]) -> None:
    """What follows "with" belongs to the last weapon, crew, turret or other part that was named."""
    parts, owner, seats, in_turret = draft.parts, clauses[0], 0, False
    armed: list[Table] = []
    for said in clauses:
        weapon, item = parts.weapon.get(said.words), parts.gear.get(said.words)
        if (weapon or item or parts.seat.get(said.words)) and said.count > MAX_COUNT:
            raise InputError(f"has {said.count} of one part. The limit is {MAX_COUNT}.")
        if not said.is_extra:
            owner, armed = said, []
        if said.turret and not said.words:
            add_turret(draft, said.turret)
            in_turret = True
        elif said.remark and not said.words and said.remark != said.text:
            _read(draft, said.remark)
        elif "body" not in draft.design or re.search(r"(?i)\w sidecar$", said.words):
            _body(draft, said)
        elif weapon and not (seats and said.is_extra):
            owner, armed = said, add_weapon(draft, weapon, said, in_turret)
        elif item and item.is_magazine:
            add_magazines(draft, armed, said, owner.each)
        elif seat := parts.seat.get(said.words):
            draft.add("crew", *[seat.name] * (said.count or 1))
            seats += said.count or 1
            if said.remark:
                _read(draft, said.remark)
        elif not (armed and add_load(draft, armed, said)):
            if seats and said.is_extra:
                said = replace(
                    said,
                    count=(said.count or 1)
                    * (seats if owner.each else owner.count or 1),
                )
            if _gear(draft, said) or _frame(draft, said):
                continue
            if not said.is_extra:
                return _unknown(draft, said, said.rest)
            _unknown(draft, said, f"{said.text} ({owner.words or 'turret'})")
    return None


def _read_phrase(draft: Draft, phrase: str) -> None:
    try:
        if len(phrase) > MAX_PHRASE_LENGTH:
            raise InputError(
                f"is longer than the limit of {MAX_PHRASE_LENGTH} characters. Add commas."
            )
        if re.search(r"\d(?:/\d{1,3}){5}", phrase):
            raise InputError(
                "does not say which side each number is for. Write it as 'F30, R20, L20'."
            )
        for item in parse(phrase):
            if isinstance(item, Token):
                _statement(draft, item)
            else:
                _part(draft, item)
    except InputError as error:
        draft.mistakes.append(f"{quoted(phrase)} {error}")


def _is_known(phrase: str, parts: Catalogue) -> bool:
    """Whether the phrase, by itself, is figures or parts that we know."""
    trial = Draft("", parts)
    trial.design["body"] = "sedan"
    _read_phrase(trial, phrase)
    return not (trial.mistakes or trial.design["unchecked"])


def _unwrapped(lines: list[str], parts: Catalogue) -> list[str]:
    """A line break stands for a comma where the lines make sense only one by one."""
    joined = " ".join(lines)
    is_list = 1 < len(lines) <= MAX_PHRASES and not _is_known(joined, parts)
    return (
        lines if is_list and all(_is_known(line, parts) for line in lines) else [joined]
    )


def _read(draft: Draft, text: str) -> None:
    found = phrases(text)
    if len(found) > MAX_PHRASES:
        draft.mistakes.append(
            f"it has {len(found):,} phrases. The limit is {MAX_PHRASES}."
        )
    for lines in found[:MAX_PHRASES]:
        for phrase in _unwrapped(lines, draft.parts):
            _read_phrase(draft, phrase)


def _split_off_chat(text: str, parts: Catalogue) -> tuple[str, str]:
    """The design, and any closing sentences that stand after a blank line and name no part."""
    blocks = text.split("\n\n", MAX_PHRASES)
    end = len(blocks)
    while end > 1:
        lines = [
            line for phrase in phrases(blocks[end - 1])[:MAX_PHRASES] for line in phrase
        ]
        if any(
            _is_known(line, parts) for line in lines[:MAX_PHRASES]
        ) or _PART_WORD.search(blocks[end - 1]):
            break
        end -= 1
    return "\n\n".join(blocks[:end]), " ".join(blocks[end:])


def _is_headless_design(text: str) -> bool:
    lists_parts = re.search(r"(?i)(suspension|plant|tires) ?,", text)
    return bool(lists_parts) and not re.search(r"(?i)replace|remove", text)


def read_paragraphs(
    file: UserFile, parts: Catalogue
) -> tuple[list[Design], list[str], dict[Design, list[str]]]:
    """The designs that have no mistakes, the mistakes of the others, and notes on how each was read."""
    drafts: list[Draft] = []
    designs, mistakes, notes = [], [], {}
    if len(found := list(paragraphs(file.text))) - 1 > MAX_DESIGNS:
        raise InputError(
            f"{file.name} has {len(found) - 1:,} designs. The limit is {MAX_DESIGNS:,}."
        )
    for name, paragraph, after in found:
        text, chat = _split_off_chat(paragraph, parts)
        is_sidecar = drafts and re.match(r"(?i)[^,;]*sidecar", text)
        if name is not None and not is_sidecar:
            drafts.append(Draft(name, parts))
        if drafts:
            _read(drafts[-1], text)
        unread = " ".join(f"{chat} {after}".split()).strip(", ")
        if _is_headless_design(after):
            mistakes.append(
                f"{file.name}: {quoted(unread)} lacks a name and a body. {ADVICE}"
            )
        elif " " in unread and drafts:
            drafts[-1].notes.append(
                f"is followed by text that was not read: {quoted(unread)}"
            )
    for draft in drafts:
        if design := draft.finish(
            f"{file.name}, vehicle {quoted(draft.design['name'])}"
        ):
            designs.append(design)
            notes[design] = draft.notes
        mistakes += draft.mistakes
    return designs, mistakes, notes
