"""An event's folder: its settings, key and ledger, changed by one writer at a time."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from datetime import datetime
from functools import cached_property
from itertools import count, islice
from pathlib import Path

from msgspec.structs import replace

from kitgen.errors import InputError, OutputError
from kitgen.event.deal.key import KEY_FILE, fresh_key, read_key
from kitgen.event.deal.settings import SETTINGS_FILE, Settings, parse_settings
from kitgen.event.deal.terms import (
    GARAGE_READ_OTHERWISE,
    Terms,
    changes,
    commitment,
    deal,
)
from kitgen.event.ledger_file import encode_ledger, read_ledger
from kitgen.event.messages import Note, Refusal
from kitgen.event.play import knockout
from kitgen.event.play.ledger import Ledger, LogEntry, Participant
from kitgen.event.play.names import find_player
from kitgen.event.play.stage import Stage, in_a_sentence, scoring_of
from kitgen.event.play.standings import Standing, round_standings
from kitgen.kit.kit import Kit
from kitgen.locking import locked
from kitgen.options import Value
from kitgen.reading import UserFile, read_user_file
from kitgen.saving import save_files
from kitgen.scenarios import find_scenario, scenarios

LEDGER_FILE = "ledger.json"
UNDO_FILE = "undo.json"
"""The ledger as it was before the last action."""
REVEAL_FILE = "reveal.json"
NOT_COMMITTED = Note(
    "Nothing is dealt before the commitment.", "Run `kitgen event commit` first."
)
NO_BEACON_VALUE = Note(
    "The deal waits for its beacon.", "Run `kitgen event print` with --beacon-value."
)


class Event:
    """One event, as it was read. A change to its ledger lasts only once it is saved."""

    def __init__(self, folder: Path, ledger: Ledger, as_read: bytes = b"") -> None:
        self.folder = folder
        self.ledger = ledger
        self.reports: list[str] = []
        """What has been done since it was read, to tell the organizer."""
        self.notes: list[Note] = []
        self._undo_to = as_read
        self._logged_before = len(ledger.log)

    def record(self, entry: str) -> None:
        """Put a deed in the log, and report it."""
        time = datetime.now().isoformat(" ", "seconds")
        self.ledger.log.append(LogEntry(time, entry))
        self.reports.append(entry)

    def note(self, fact: str, command_hint: str = "") -> None:
        self.notes.append(Note(fact, command_hint))

    def forbid_undo(self) -> None:
        """Mark what is being done as something that cannot be taken back."""
        self._undo_to = b""

    def ledger_files(self) -> dict[str, bytes]:
        """Encode the ledger, after the copy that an undo would go back to."""
        files = {}
        new_entries = len(self.ledger.log) - self._logged_before
        if not self._undo_to:
            self.ledger.undoable = 0
        elif new_entries:
            self.ledger.undoable = new_entries
            files[UNDO_FILE] = self._undo_to
        return files | {LEDGER_FILE: encode_ledger(self.ledger)}

    def save(self, files: Mapping[str, bytes] = {}) -> None:
        """Write the ledger and these other files of the folder, all or none."""
        save_files(self.folder, {**files, **self.ledger_files()})

    def copy_aside(self, name: str) -> dict[str, bytes]:
        """Copy a file of the organizer's to a free name, for saving with the rest."""
        stem, suffix = name.rsplit(".", 1)
        names = (f"{stem}-old-{number}.{suffix}" for number in count(1))
        copy = next(each for each in names if not (self.folder / each).exists())
        self.reports.append(f"The file that was there is kept as {self.folder / copy}.")
        return {copy: (self.folder / name).read_bytes()}

    @cached_property
    def key(self) -> str:
        return read_key(self.folder)

    @cached_property
    def settings(self) -> Settings:
        """What event.toml says."""
        return self.checked_settings(read_user_file(self.folder / SETTINGS_FILE))

    def checked_settings(self, file: UserFile) -> Settings:
        """Read settings for this event, unless they change something that is fixed."""
        ledger = self.ledger
        settings = parse_settings(file, self.folder, ledger)
        if len(settings.terms.rounds) < len(ledger.rounds):
            raise InputError(
                f"{SETTINGS_FILE} has fewer rounds than were paired. Put them back."
            )
        if ledger.rounds and settings.ranking != ledger.ranking:
            raise InputError(
                f"When round 1 was paired, {SETTINGS_FILE} had "
                f'ranking = "{ledger.ranking}". Put that back.'
            )
        ledger.ranking = settings.ranking
        if not ledger.committed:
            return settings
        self._refuse_changed_terms(ledger.committed, settings.terms)
        return replace(settings, terms=ledger.committed)

    def _refuse_changed_terms(self, committed: Terms, now: Terms) -> None:
        changed = "; ".join(islice(changes(committed, now), 3))
        if not changed and commitment(self.key, committed) != self.ledger.commitment:
            changed = f"{KEY_FILE} held another key, or {LEDGER_FILE} another hash"
        if changed:
            raise InputError(f"When the event was committed, {changed}. Put that back.")

    @property
    def printing(self) -> dict[str, Value]:
        """The last order's print options, but for those edited in event.toml since."""
        printing = dict(self.settings.printing)
        for name, (in_file, chosen) in self.ledger.order.printing.items():
            if printing.get(name) == in_file:
                printing[name] = chosen
        return printing

    @property
    def plan(self) -> list[str]:
        """The names of all the stages that are planned or begun, in order of play."""
        rounds = len(self.settings.terms.rounds)
        if self.ledger.knockout:
            rounds = len(self.ledger.rounds)
        names = [f"round {number}" for number in range(1, rounds + 1)]
        return names + knockout.planned_stages(self.ledger, self.settings.cut)

    @property
    def next_stage(self) -> str:
        """The name of the first planned stage that is not paired yet, or ""."""
        paired = self.ledger.stages
        return next((name for name in self.plan if name not in paired), "")

    def player(self, typed: str) -> Participant:
        """Find the one player with this id or name."""
        return find_player(typed, self.ledger.players)

    def seeds(self) -> list[Standing]:
        """Rank the players by the finished rounds alone, before any knockout."""
        ledger = replace(self.ledger, ranking=self.settings.ranking)
        return round_standings(ledger, bytes.fromhex(self.key))

    def standings(self) -> list[Standing]:
        """Place the players, best first, with the knockout as far as it has gone."""
        return knockout.places(self.ledger, self.seeds())

    def outdated_stage(self) -> str:
        """Name the knockout stage whose players a correction has changed, if any."""
        if not self.ledger.knockout:
            return ""
        return knockout.outdated_stage(self.ledger, self.seeds())

    def stage(self, name: str) -> Stage:
        """Put together a stage that has been paired."""
        ledger = self.ledger
        kit_name = ledger.kits_played.get(name)
        if not kit_name:
            fact = f"{in_a_sentence(name).capitalize()} has not been paired"
            if ledger.unfinished:
                fact += f"; {in_a_sentence(ledger.unfinished)} is being played"
            raise Refusal(f"{fact}.", "Check --round, or run `kitgen event pair`.")
        terms = self.settings.terms.of(kit_name)
        scenario = find_scenario(terms.scenario)
        return Stage(
            name,
            ledger.stages[name],
            kit_name,
            scenario,
            terms.turn_cap,
            ledger.scoring.get(scenario.name) or scoring_of(scenario),
            {player.id: player for player in ledger.players},
        )

    @property
    def why_undealt(self) -> Note | None:
        """What the deal still waits for, if anything."""
        if not self.ledger.committed:
            return NOT_COMMITTED
        if self.ledger.committed.beacon and not self.ledger.beacon_value:
            return NO_BEACON_VALUE
        return None

    def kit(self, name: str) -> Kit:
        """Deal the kit of a round, of the reserve or of a stage of the knockout."""
        waiting = self.why_undealt
        if waiting:
            raise Refusal(waiting.fact, waiting.command_hint)
        terms = self.settings.terms
        if terms.of(name).may_roll_otherwise():
            self.note(GARAGE_READ_OTHERWISE)
        return deal(self.key, terms, self.ledger.beacon_value, name)

    def kit_if_possible(self, name: str) -> Kit | None:
        """Deal a kit, or give None if that cannot be done. Play goes on without it."""
        if self.why_undealt:
            return None
        try:
            return self.kit(name)
        except InputError as error:
            self.note(
                f"The kit cannot be dealt, so use the one printed before. {error}"
            )
            return None


@contextmanager
def _alone_in(folder: Path) -> Iterator[None]:
    """Hold the folder's lock, and put any trouble in getting it into words."""
    with ExitStack() as stack:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            stack.enter_context(locked(folder / ".lock"))
        except TimeoutError:
            raise OutputError(
                f"Another kitgen command is still working in {folder}. Try again."
            ) from None
        except OSError as error:
            raise OutputError(
                f"Cannot write in {folder}: {error.strerror}. Choose a writable folder."
            ) from error
        yield


def holds_event(folder: Path) -> bool:
    return (folder / LEDGER_FILE).is_file()


def _refuse_unless_event(folder: Path) -> None:
    if not holds_event(folder):
        raise Refusal(
            f"There is no event in {folder}.", "Start one with `kitgen event new`."
        )


def read_event(folder: Path) -> Event:
    """Read an event to look at. That needs no lock, as the ledger is replaced whole."""
    _refuse_unless_event(folder)
    return Event(folder, *read_ledger(folder / LEDGER_FILE))


@contextmanager
def opened(folder: Path) -> Iterator[Event]:
    """Read an event to change, and keep other writers waiting meanwhile."""
    _refuse_unless_event(folder)
    with _alone_in(folder):
        yield read_event(folder)


def create(
    folder: Path, players: Sequence[Participant], files: Mapping[str, str]
) -> None:
    """Start an event. `files` are event.toml and the data files that it names."""
    flags = [flag for each in scenarios().values() for flag in each.event_flags]
    ledger = Ledger(list(players), default_rules=dict.fromkeys(flags, True))
    event = Event(folder, ledger)
    event.record(f"Began the event, with {len(ledger.active):,} playing.")
    with _alone_in(folder):
        if (folder / LEDGER_FILE).exists():
            raise OutputError(
                f"{folder} already holds an event. Choose another folder."
            )
        new_files = {}
        for name, text in {**files, KEY_FILE: f"{fresh_key()}\n"}.items():
            if not (folder / name).exists():
                new_files[name] = text.encode()
            elif name != KEY_FILE and read_user_file(folder / name).text != text:
                raise OutputError(
                    f"{folder} already has another {name}. "
                    "Move it, or choose another folder."
                )
        event.save(new_files)
