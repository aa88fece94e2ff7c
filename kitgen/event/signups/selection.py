"""Decides which rows of a sign-up sheet are this event's players.

A few plain words, such as Cancelled, leave a person out. Where rows differ in a way
that those do not settle, the sheet is refused until the organizer chooses.
"""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence

from kitgen.errors import quoted
from kitgen.event.messages import Refusal
from kitgen.event.signups.columns import SignUps, column_called
from kitgen.event.signups.headings import WORDS, known_columns, named_pattern, pattern
from kitgen.event.signups.spreadsheet import ADDRESS_MARK, SheetRow, shown, tidy

_VALUES_NAMED = 10


def _plain(cell: str) -> str:
    """Reduce a cell to what it says, however it was typed. "N/A" says nothing."""
    folded = unicodedata.normalize("NFKC", cell).casefold().rstrip(".")
    return "" if folded in WORDS.blanks else folded


def _tally(rows: Iterable[SheetRow], column: int) -> dict[str, int]:
    """Count the rows with each value in a column, spelled as it first appears."""
    spellings: dict[str, str] = {}
    counts: Counter[str] = Counter()
    for row in rows:
        cell = row.cell(column)
        counts[spellings.setdefault(_plain(cell), cell)] += 1
    return dict(counts.most_common())


def _in_words(tally: dict[str, int]) -> str:
    named = [f"{shown(value)} ({count})" for value, count in tally.items()]
    if len(named) > _VALUES_NAMED:
        named[_VALUES_NAMED:] = [f"and {len(named) - _VALUES_NAMED} more"]
    return ", ".join(named)


class MixedSheet(Refusal):
    """The organizer must say which values of one column belong to players."""

    def __init__(self, file: str, heading: str, column: int, tally: dict[str, int]):
        self.heading = heading
        self.column = column + 1
        self.tally = tally
        example = f"{heading}={next(iter(tally))}".replace(ADDRESS_MARK, "")
        super().__init__(
            f"{file} mixes these under {shown(heading)}: {_in_words(tally)}.",
            f'Say who plays, as in --where "{example}". Repeat it to take several.',
        )


def _wanted_values(
    where: Sequence[str], signups: SignUps, file: str
) -> dict[int, set[str]]:
    """Read each COLUMN=VALUE, and refuse one that no row can match."""
    top_row = signups.header if signups.header.cells else signups.rows[0]
    wanted: dict[int, set[str]] = {}
    for condition in where:
        heading, equals, typed = condition.partition("=")
        if not equals:
            raise Refusal(f"--where takes COLUMN=VALUE, not {quoted(condition)}.")
        column = column_called(heading.strip(), top_row)
        if column is None:
            known = ", ".join(map(shown, top_row.cells[: 2 * _VALUES_NAMED]))
            raise Refusal(f"{file} has no column {quoted(heading)}. It has {known}.")
        tally = _tally(signups.rows, column)
        value = _plain(tidy(typed))
        if value not in map(_plain, tally):
            raise Refusal(
                f"No row of {file} has {shown(tidy(typed))} under {quoted(heading)}. "
                f"It has {_in_words(tally)}."
            )
        wanted.setdefault(column, set()).add(value)
    return wanted


class Selection:
    """The tests that one sheet's rows are put to. `where` lists COLUMN=VALUE."""

    def __init__(self, signups: SignUps, where: Sequence[str], file: str) -> None:
        self._header = signups.header
        self._file = file
        self._wanted = _wanted_values(where, signups, file)
        self._any_column = named_pattern("any_column")
        self._out = {}
        self._plays = {}
        kinds = known_columns(signups.header)
        questions = kinds.get("attending", [])
        for kind, answers in WORDS.deciding.items():
            columns = kinds.get(kind, [])
            out = answers.out
            if kind == "attending" and len(questions) > 1:
                # Of several such questions, only the organizer knows which is ours.
                out = "<not_playing>"
                columns = [] if self._wanted.keys() & questions else columns
            for column in set(columns) - self._wanted.keys():
                self._out[column] = pattern(f"(?i){out}")
                self._plays[column] = pattern(f"(?i){answers.plays}|")
        self._question = questions[0] if len(questions) == 1 else None

    def _quote(self, row: SheetRow, column: int) -> str:
        cell = shown(row.cell(column))
        title = self._header.cell(column)
        return f"{cell} under {shown(title)}" if title else cell

    def why_unchosen(self, row: SheetRow) -> str:
        """Quote a cell that has none of the values chosen for it, or give ""."""
        for column, values in self._wanted.items():
            if _plain(row.cell(column)) not in values:
                return self._quote(row, column)
        return ""

    def why_out(self, row: SheetRow) -> str:
        """Quote the cell that says that a row's person is not playing, or give ""."""
        for column, cell in enumerate(row.cells):
            title = self._header.cell(column)
            if column in self._out:
                is_out = self._out[column].fullmatch(_plain(cell))
            elif column in self._wanted or "name" in title.casefold():
                continue  # In a column of names, even a car's, Cancelled is a name.
            else:
                is_out = self._any_column.fullmatch(_plain(cell))
            if is_out:
                return self._quote(row, column)
        return ""

    def said_no(self, row: SheetRow) -> bool:
        """Tell whether the row is the person's own answer that they will not come."""
        column = self._question
        if column is None or column not in self._out:
            return False
        return bool(self._out[column].fullmatch(_plain(row.cell(column))))

    def refuse_if_mixed(self, entered: Sequence[SheetRow]) -> None:
        """Refuse if the rows to be entered differ by a word that we do not know."""
        for column, plays in sorted(self._plays.items()):
            tally = _tally(entered, column)
            all_known = all(plays.fullmatch(_plain(value)) for value in tally)
            if len(tally) > 1 and not all_known:
                raise MixedSheet(self._file, self._header.cell(column), column, tally)
