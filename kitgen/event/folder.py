"""An event's folder: its settings, secret key and ledger, changed by one command at a time."""

import re
import secrets
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from functools import cached_property
from pathlib import Path

import msgspec
from msgspec.structs import replace

from kitgen.dice import Dice
from kitgen.errors import InputError, OptionError, OutputError, in_plain_words, quoted
from kitgen.event.deal.settings import BEACON, SETTINGS_FILE, Settings, parse_settings
from kitgen.event.deal.terms import commitment, deal, in_words, plain_beacon
from kitgen.event.limits import MAX_RECORD_BYTES
from kitgen.event.play.ledger import Ledger, Player, Stage, in_a_sentence
from kitgen.event.play.standings import Standing, standings
from kitgen.kit.kit import Kit
from kitgen.reading import read_bytes, read_user_file
from kitgen.saving import PRIVATE_FOLDER, save_files
from kitgen.scenarios import find_scenario

LEDGER_FILE, REVEAL_FILE, KEY_FILE = (
    "ledger.json",
    "reveal.json",
    f"{PRIVATE_FOLDER}/secret.key",
)
LOCK_WAIT_SECONDS = 60
_NOT_COMMITTED = (
    "Nothing is dealt before the commitment. Run `kitgen event commit` first."
)


class Event:
    """A change to the ledger lasts only once it is saved. A command reports what is in `done` and `notes`."""

    def __init__(self, folder: Path, ledger: Ledger) -> None:
        self.folder, self.ledger = folder, ledger
        self.done: list[str] = []
        self.notes: list[str] = []

    def record(self, entry: str) -> None:
        self.ledger.log.append(entry)
        self.done.append(entry)

    @property
    def ledger_file(self) -> dict[str, bytes]:
        # Release 1.0 would drop the keys that it does not know. Format 2 makes it refuse instead.
        content = msgspec.json.encode(replace(self.ledger, format=2))
        return {LEDGER_FILE: msgspec.json.format(content, indent=1) + b"\n"}

    def save(self, files: Mapping[str, bytes] = {}) -> None:
        """Write the ledger and these files of the folder, all or none."""
        save_files(self.folder, {**files, **self.ledger_file})

    @property
    def key(self) -> str:
        if not re.fullmatch(
            "[0-9a-f]{64}", key := read_user_file(self.folder / KEY_FILE).text.strip()
        ):
            raise InputError(
                f"{self.folder / KEY_FILE} is damaged. Put back a copy of it."
            )
        return key

    @cached_property  # Paperwork asks for it on every page, and each parse reads every town and garage.
    def settings(self) -> Settings:
        """What event.toml says, as long as that is what was committed."""
        settings = parse_settings(
            read_user_file(self.folder / SETTINGS_FILE), self.folder, self.ledger
        )
        if len(settings.terms.rounds) < len(self.ledger.rounds):
            raise InputError(
                f"{SETTINGS_FILE} has fewer rounds than have been paired. Put them back."
            )
        if not (committed := self.ledger.committed):
            return settings
        now = in_words(settings.terms)
        changed = [
            term for term, text in in_words(committed).items() if now.get(term) != text
        ][:3]
        if not changed and commitment(self.key, committed) != self.ledger.commitment:
            changed = [
                f"{KEY_FILE} held another key, or {LEDGER_FILE} another commitment"
            ]
        if changed:
            raise InputError(
                f"When the event was committed, {'; '.join(changed)}. Put that back."
            )
        return replace(settings, terms=committed)

    @property
    def last_round(self) -> str:
        """The name of the last round that event.toml plans."""
        return f"round {len(self.settings.terms.rounds)}"

    def dice(self, purpose: str) -> Dice:
        return Dice(bytes.fromhex(self.key), purpose)

    def standings(self) -> list[Standing]:
        return standings(self.ledger, self.settings.by_points, self.dice("lots"))

    def stage(self, name: str) -> Stage:
        ledger = self.ledger
        if not (kit := ledger.kits_played.get(name)):
            now = (
                f"; {in_a_sentence(ledger.unfinished)} is being played"
                if ledger.unfinished
                else ""
            )
            raise InputError(
                f"{name.capitalize()} has not been paired{now}. Check --round, or run `kitgen event pair`."
            )
        terms = self.settings.terms.of(kit)
        scenario = find_scenario(terms.scenario)
        margin = (ledger.begun_by == 1 and scenario.earlier_margin) or scenario.margin
        players = {player.id: player for player in ledger.players}
        return Stage(
            name, ledger.stages[name], kit, scenario, terms.turn_cap, margin, players
        )

    def commit(self) -> None:
        terms = self.settings.terms
        if not self.ledger.committed:
            # A fault in the organizer's own files must show while it can still be corrected.
            for each in terms.named.values():
                each.roll(0)
            self.ledger.committed, self.ledger.commitment = (
                terms,
                commitment(self.key, terms),
            )
            self.record(f"Committed to {self.ledger.commitment}.")
            self.save()

    def record_beacon(self, value: str) -> None:
        """Enter or correct the beacon's value, and echo it."""
        ledger, known, value = self.ledger, self.ledger.beacon_value, value.strip()
        if not ledger.committed:
            raise InputError(_NOT_COMMITTED)
        if not ledger.committed.beacon:
            raise OptionError(
                "This event was committed without a beacon. Leave out --beacon-value."
            )
        if not (
            value.isprintable() and plain_beacon(value) and len(value) <= BEACON.longest
        ):
            raise OptionError(
                f"--beacon-value must be one line of 1 to {BEACON.longest} letters and digits."
            )
        if plain_beacon(known) == plain_beacon(value):
            return
        has_results = any(
            game.winner for played in ledger.rounds for game in played.games
        )
        if known and (has_results or len(ledger.rounds) > ledger.rounds_before_beacon):
            raise OptionError(
                f"The beacon's value is recorded as {quoted(known)}, and a round is paired."
            )
        ledger.beacon_value, ledger.rounds_before_beacon = value, len(ledger.rounds)
        self.record(f"Entered {quoted(value, 500)} as the beacon's value.")
        self.notes.append("Check it now: the next pairing or result makes it final.")
        if known:
            ledger.earlier_beacon_values.append(known)
            self.notes.append(
                f"The reveal will show that it was {quoted(known)}. Destroy earlier kits."
            )

    @property
    def why_undealt(self) -> str:
        """What the deal still waits for, or ""."""
        if not self.ledger.committed:
            return _NOT_COMMITTED
        if self.settings.terms.beacon and not self.ledger.beacon_value:
            return "The deal waits for its beacon. Run `kitgen event print` with --beacon-value."
        return ""

    def kit(self, name: str) -> Kit:
        if self.why_undealt:
            raise InputError(self.why_undealt)
        return deal(self.key, self.settings.terms, self.ledger.beacon_value, name)


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """The system frees the lock when its holder dies, so a killed command blocks nobody."""
    from filelock import FileLock, Timeout

    try:
        lock = FileLock(folder / ".lock", timeout=LOCK_WAIT_SECONDS).acquire()
    except Timeout:
        raise OutputError(
            f"Another kitgen command is still working in {folder}. Try again."
        ) from None
    except OSError as error:
        raise OutputError(
            f"Cannot write in {folder}: {error.strerror}. Choose a writable folder."
        ) from error
    with lock:
        yield


def read_event(folder: Path) -> Event:
    """An event to look at. That needs no lock, since the ledger is only ever replaced whole."""
    if not (path := folder / LEDGER_FILE).is_file():
        raise InputError(
            f"There is no event in {folder}. Start one with `kitgen event new`."
        )
    try:
        content = read_bytes(path, MAX_RECORD_BYTES).removeprefix("\ufeff".encode())
        return Event(folder, msgspec.json.decode(content, type=Ledger))
    except (ValueError, msgspec.MsgspecError, RecursionError) as error:
        raise InputError(
            f"{path} is damaged: {in_plain_words(error)}. Put back a copy of it."
        ) from error


@contextmanager
def opened(folder: Path) -> Iterator[Event]:
    """An event to change."""
    with _locked(folder) if (folder / LEDGER_FILE).is_file() else nullcontext():
        yield read_event(folder)


def create(folder: Path, players: Sequence[Player], files: Mapping[str, str]) -> None:
    """`files` are event.toml and the data files that it names."""
    event = Event(folder, Ledger(list(players), begun_by=2))
    with _locked(folder):
        if (folder / LEDGER_FILE).exists():
            raise OutputError(
                f"{folder} already holds an event. Choose another folder."
            )
        for name, text in files.items():
            if (folder / name).exists() and read_user_file(folder / name).text != text:
                raise OutputError(
                    f"{folder} already has another {name}. Move it, or choose another folder."
                )
        contents = {**files, KEY_FILE: f"{secrets.token_hex(32)}\n"}
        event.save(
            {
                name: text.encode()
                for name, text in contents.items()
                if not (folder / name).exists()
            }
        )
