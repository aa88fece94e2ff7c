"""Turns the rows of a sign-up sheet into people, each of them once."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from kitgen.errors import InputError
from kitgen.event.play.ledger import Participant
from kitgen.event.signups.columns import SignUps
from kitgen.event.signups.headings import WORDS, named_pattern
from kitgen.event.signups.selection import Selection
from kitgen.event.signups.spreadsheet import (
    ADDRESS_MARK,
    SheetRow,
    plain_number,
    shown,
    tidy,
)

MAX_NAME = 300
MAX_BADGE = 20
_REASONS_NAMED = 6
_LIST_MARKS = {"bullet": 0.2, "bare_number": 0.9}
"""The share of names that must start with each kind of mark, for it to be a list's."""


def plain_name(text: str, where: str) -> str:
    """Tidy a name for storing and printing. `where` begins any error's message."""
    name = tidy(text)
    if ADDRESS_MARK in name:
        name = " ".join(name.replace(ADDRESS_MARK, " ").split()).strip(" ,;:/-")
        if not name:
            raise InputError(
                f"{where} has only an e-mail address, and those are never stored. "
                "Give a name."
            )
    if len(name) > MAX_NAME:
        raise InputError(
            f"{where} is longer than the limit of {MAX_NAME} characters. Shorten it."
        )
    return name


def plain_badge(text: str) -> str:
    badge = tidy(text).replace(ADDRESS_MARK, "")
    if badge.casefold() in WORDS.blanks:
        return ""
    return plain_number(badge)[:MAX_BADGE].strip()


def _title_rows(rows: Sequence[SheetRow]) -> int:
    """Count a list's title rows: above its bullets, set apart, or ending in a colon."""
    bullet = named_pattern("bullet")
    bulleted = [at for at, row in enumerate(rows) if bullet.match(row.cell(0))]
    if 2 * len(bulleted) > len(rows) and bulleted[0] <= 2:
        return bulleted[0]
    gaps = [
        at for at in range(1, len(rows)) if rows[at].number > rows[at - 1].number + 1
    ]
    if len(rows) > 3 and len(gaps) == 1 and gaps[0] <= min(2, len(rows) // 4):
        return gaps[0]
    return 1 if rows[0].cell(0).endswith(":") else 0


def _without_bullets(names: Sequence[str]) -> Sequence[str]:
    """Take off a list's numbers or bullets. One name that starts so keeps its start."""
    filled = sum(map(bool, names))
    for kind, share in _LIST_MARKS.items():
        mark = named_pattern(kind)
        found = [mark.match(name) for name in names]
        if sum(map(bool, found)) > max(1, share * filled):
            return [
                name[start.end() :].strip() if start else name
                for name, start in zip(names, found, strict=True)
            ]
    return names


class PeopleReader:
    """Reads one sheet's people, and remembers the rows that it passed over and why."""

    def __init__(self, signups: SignUps, selection: Selection, file: str) -> None:
        self.people: list[Participant] = []
        """Everyone on the sheet, still without ids."""
        self.passed_over: dict[str, list[int]] = defaultdict(list)
        self._signups = signups
        self._selection = selection
        self._file = file
        self._known: dict[tuple[str, object], Participant] = {}
        self._section = named_pattern("section")
        self._total = named_pattern("total")
        self._remark = named_pattern("remark")

    def read(self, list_unchosen: bool) -> None:
        entered = []
        for row, name, section in self._named_rows():
            unchosen = self._selection.why_unchosen(row)
            if unchosen and not list_unchosen:
                self._pass_over(row, f"{unchosen} was not chosen", "not chosen")
                continue
            person = self._person(row, name, unchosen or section)
            if not person.left_out:
                entered.append(row)
            self._add(person, row)
        self._selection.refuse_if_mixed(entered)

    def _pass_over(self, row: SheetRow, in_detail: str, in_general: str) -> None:
        """Note why a row is not taken. Only the first few reasons go into detail."""
        has_room = (
            in_detail in self.passed_over or len(self.passed_over) < _REASONS_NAMED
        )
        self.passed_over[in_detail if has_room else in_general].append(row.number)

    def _rows_below_title(self) -> Sequence[SheetRow]:
        rows = self._signups.rows
        start = 0 if self._signups.header.cells else _title_rows(rows)
        for row in rows[:start]:
            self.passed_over["a title"].append(row.number)
        return rows[start:]

    def _name_in(self, row: SheetRow) -> str:
        signups = self._signups
        last = signups.names[-1]
        width = len(signups.header.cells)
        runs_over = width and signups.sheet.separator == "," and any(row.cells[width:])
        looks_cut = " " not in row.cell(last) and row.cell(last + 1)[:1].isalpha()
        where = f"{self._file}, row {row.number},"
        if runs_over and looks_cut:
            raise InputError(
                f"{where} has more cells than the header. Put a name with a comma in "
                'quotation marks, as in "Lee, Ann", or head every column.'
            )
        return plain_name(" ".join(map(row.cell, signups.names)), where)

    def _named_rows(self) -> Iterator[tuple[SheetRow, str, str]]:
        """Give each person's row and name, and any "Waitlist:" line that heads it."""
        rows = self._rows_below_title()
        names = _without_bullets([self._name_in(row) for row in rows])
        section = ""
        for row, name in zip(rows, names, strict=True):
            heading = self._section.fullmatch(" ".join(row.cells).strip())
            label = row.cell(0) if name.isdecimal() else name
            if heading:
                section = f"below {shown(heading[0])}" if heading["out"] else ""
            elif not name or self._total.fullmatch(label):
                self.passed_over["no name"].append(row.number)
            else:
                yield row, name, section

    def _person(self, row: SheetRow, name: str, why_out: str) -> Participant:
        why_out = self._selection.why_out(row) or why_out
        remark = self._remark.search(name)
        if remark:
            name = self._remark.sub("", name)
            why_out = shown(remark[0].strip(" ([)]:-–—"))
        badge = plain_badge(row.cell(self._signups.badge))
        return Participant(0, name, badge, left_out=why_out)

    def _add(self, person: Participant, row: SheetRow) -> None:
        """List a person, unless one name and one badge or address were seen before."""
        marks = filter(None, (person.badge, row.email_hash))
        keys = [(person.name.casefold(), mark) for mark in marks]
        earlier = next((self._known[key] for key in keys if key in self._known), None)
        self._known |= dict.fromkeys(keys, earlier or person)
        if not earlier:
            self.people.append(person)
            return
        self._pass_over(row, f"{earlier.name} again", "people who were listed before")
        # One good ticket is enough, unless they have since said no themselves.
        is_good_news = earlier.left_out and not person.left_out
        if is_good_news or self._selection.said_no(row):
            earlier.left_out = person.left_out
            earlier.badge = person.badge or earlier.badge
