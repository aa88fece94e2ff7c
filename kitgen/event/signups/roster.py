"""Reads the players from a sign-up sheet, with notes on how it was read."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from kitgen.errors import InputError, quoted
from kitgen.event.limits import MAX_PLAYERS
from kitgen.event.play.ledger import Player, badge_number
from kitgen.event.signups.columns import (
    WORDS,
    Columns,
    find_columns,
    known_columns,
    pattern,
)
from kitgen.event.signups.spreadsheet import (
    EMAIL,
    Row,
    plain_number,
    read_sheets,
    shown,
    tidy,
)

MAX_NAME, MAX_BADGE = 300, 20
_PATTERNS = {name: pattern(text) for name, text in WORDS.patterns.items()}


def plain_name(text: str, where: str) -> str:
    """A name as it is stored and printed."""
    name = tidy(text)
    if EMAIL in name and not (
        name := " ".join(name.replace(EMAIL, " ").split()).strip(" ,;:-")
    ):
        raise InputError(
            f"{where} has only an e-mail address, and those are never stored. Give a name."
        )
    if len(name) > MAX_NAME:
        raise InputError(
            f"{where} has a name longer than the limit of {MAX_NAME} characters. Shorten it."
        )
    return name


def plain_badge(text: str) -> str:
    badge = tidy(text).replace(EMAIL, "")
    return (
        ""
        if badge.casefold() in WORDS.blanks
        else plain_number(badge)[:MAX_BADGE].strip()
    )


def _title_rows(rows: Sequence[Row]) -> int:
    """A list with no header may have a title: above its first bullet, set apart, or ending in a colon."""
    bulleted = [
        index
        for index, row in enumerate(rows)
        if _PATTERNS["bullet"].match(row.cell(0))
    ]
    if 2 * len(bulleted) > len(rows) and bulleted[0] <= 2:
        return bulleted[0]
    gaps = [
        index
        for index in range(1, len(rows))
        if rows[index].number > rows[index - 1].number + 1
    ]
    if len(rows) > 3 and len(gaps) == 1 and gaps[0] <= min(2, len(rows) // 4):
        return gaps[0]
    return int(rows[0].cell(0).endswith(":"))


def _without_bullets(names: Sequence[str]) -> Sequence[str]:
    """Without the numbers or bullets of a typed list. One name that starts like that keeps its start."""
    for mark, share in (("bullet", 0.2), ("bare_number", 0.9)):
        found = [_PATTERNS[mark].match(name) for name in names]
        if sum(map(bool, found)) > max(1, share * sum(map(bool, names))):
            return [
                name[at.end() :].strip() if at else name
                for name, at in zip(names, found, strict=True)
            ]
    return names


def _why_out(row: Row, header: Row, kinds: dict[str, list[int]]) -> tuple[str, bool]:
    """What in the row says that they are not playing, if anything, and whether they said no themselves."""
    asked = kinds.get("attending", [])
    declined = bool(asked) and all(
        _PATTERNS["no"].match(row.cell(column)) for column in asked
    )
    for column, cell in enumerate(row.cells):
        kind = next(
            (kind for kind in ("absent", "status") if column in kinds.get(kind, ())), ""
        )
        title = header.cell(column)
        # In a column of names, even a car's, Cancelled is only a name.
        is_sign = (kind or "name" not in title.casefold()) and _PATTERNS[
            kind or "any_column"
        ].match(cell)
        if is_sign or (declined and column in asked):
            return shown(cell) + (f" under {shown(title)}" if title else ""), declined
    return "", False


def _listed(noun: str, numbers: Sequence[int]) -> str:
    more = " and more" if len(numbers) > 10 else ""
    return f"{noun if len(numbers) == 1 else f'{noun}s'} {', '.join(map(str, numbers[:10]))}{more}"


def _people(columns: Columns, path: Path) -> tuple[list[Player], list[str]]:
    """Each person, still without an id, and a note for each kind of row that was passed over."""
    header, kinds, section, last = (
        columns.header,
        known_columns(columns.header),
        "",
        columns.names[-1],
    )
    start = 0 if header.cells else _title_rows(columns.rows)
    rows, passed = columns.rows[start:], defaultdict(list)
    passed["a title"] = [row.number for row in columns.rows[:start]]
    names = [
        plain_name(" ".join(map(row.cell, columns.names)), f"{path}, row {row.number},")
        for row in rows
    ]
    people, known = [], dict[tuple[str, object], Player]()
    for row, typed in zip(rows, _without_bullets(names), strict=True):
        overflows = (
            header.cells
            and columns.sheet.separator == ","
            and any(row.cells[len(header.cells) :])
        )
        if overflows and " " not in row.cell(last) and row.cell(last + 1)[:1].isalpha():
            raise InputError(
                f"{path}, row {row.number}, has more cells than the header. "
                'Put a name with a comma in quotation marks, as in "Lee, Ann", or head every column.'
            )
        if line := _PATTERNS["section"].fullmatch(" ".join(row.cells).strip()):
            section = f"below {shown(line[0])}" if line["out"] else ""
            continue
        if not typed or _PATTERNS["total"].fullmatch(
            row.cell(0) if typed.isdecimal() else typed
        ):
            passed["no name"].append(row.number)
            continue
        why, declined = _why_out(row, header, kinds)
        if remark := _PATTERNS["remark"].search(typed):
            typed, why = (
                _PATTERNS["remark"].sub("", typed),
                shown(remark[0].strip(" ([)]:-–—")),
            )
        person = Player(
            0, typed, plain_badge(row.cell(columns.badge)), left_out=why or section
        )
        keys = [
            (typed.casefold(), mark) for mark in (person.badge, row.address) if mark
        ]
        if earlier := next((known[key] for key in keys if key in known), None):
            passed["the same person as an earlier row"].append(row.number)
            # One good ticket is enough, unless they have since said no themselves.
            if declined or (earlier.left_out and not person.left_out):
                earlier.left_out, earlier.badge = (
                    person.left_out,
                    person.badge or earlier.badge,
                )
        else:
            people.append(person)
        known |= dict.fromkeys(keys, earlier or person)
    return people, [
        f"Passed over {_listed('row', each)}: {why}."
        for why, each in passed.items()
        if each
    ]


def _give_ids(players: Sequence[Player]) -> None:
    """A badge number is its first playing holder's id. Everyone else counts from 1."""
    claims = sorted(players, key=lambda player: bool(player.left_out))
    holders = {badge_number(player.badge): player for player in reversed(claims)}
    free = (number for number in count(1) if number not in holders)
    for player in players:
        own, player.dropped = badge_number(player.badge), bool(player.left_out)
        player.id = own if own and holders[own] is player else next(free)


def _accent_notes(players: Sequence[Player], path: Path) -> list[str]:
    """For a file that was read as Western for want of anything better. Some misreadings look Western."""
    accented = [player.name for player in players if not player.name.isascii()]
    remedy = "--encoding cp1250 (Central European), cp1251 (Cyrillic), cp1253 (Greek) or mac-roman"
    if name := next(filter(_PATTERNS["not_western"].search, accented), ""):
        raise InputError(
            f"{path} is not UTF-8, and read as Western it has the name {quoted(name)}. Save it as XLSX or "
            f"CSV UTF-8, or add {remedy}. If that name is right, add --encoding cp1252."
        )
    names = ", ".join(map(quoted, accented[:3]))
    return (
        [f"{path} was read as Western: {names}. If those are misspelt, add {remedy}."]
        if names
        else []
    )


def read_roster(
    path: Path, wanted: Sequence[str] = (), encoding: str = ""
) -> tuple[list[Player], list[str]]:
    """Everyone on the sheet, with those who are not playing marked as left out. `wanted` are name columns."""
    columns = find_columns(
        read_sheets(path, encoding), str(path), [each.strip() for each in wanted]
    )
    players, notes = _people(columns, path)
    if len(players) > MAX_PLAYERS:
        raise InputError(
            f"{path} lists more than the limit of {MAX_PLAYERS:,} players. Split the event."
        )
    if not players:
        raise InputError(
            f"{path} has no names in it. List the players, or choose with --name-column."
        )
    _give_ids(players)
    if columns.sheet.encoding == "cp1252" and not encoding:
        notes += _accent_notes(players, path)
    if columns.badge is not None and (
        others := [it.id for it in players if it.id != badge_number(it.badge)]
    ):
        notes.append(
            f"Gave {_listed('id', others)} to those with no badge number that can serve as one."
        )
    playing = [player for player in players if not player.left_out]
    first = {
        (player.name.casefold(), player.badge): player for player in reversed(playing)
    }
    if twins := [
        each.id
        for each in playing
        if first[each.name.casefold(), each.badge] is not each
    ]:
        remedy = "`kitgen event players --drop ID` takes one out"
        notes.append(
            f"Entered, though named like an earlier player: {_listed('id', twins)}. {remedy}."
        )
    return players, [str(columns), *notes]
