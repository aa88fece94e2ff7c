"""What one run of the desk holds in memory. The event itself is only on the disk."""

import re
import secrets
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import blake2b
from itertools import count
from pathlib import Path

import msgspec
from flask import current_app, request

from kitgen.errors import KitgenError
from kitgen.event.folder import LEDGER_FILE, Event, holds_event, opened, read_event
from kitgen.event.messages import Refusal
from kitgen.event.play.names import unaccented

HOME = Path("output")
"""Where an event goes that was given no folder."""
_EVENTS_OFFERED = 8


class Desk:
    """The folder that the desk works in, and the keys to its two addresses."""

    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        self.key = secrets.token_urlsafe(16)
        self.room_key = secrets.token_urlsafe(16)
        """The projector shows its address to the room, so it has a key of its own."""
        self.sheet_notes: list[str] = []
        """How the last sign-up sheet was read."""
        self.order_summary: dict[str, str] = {}
        """The size of the last print order."""
        self.lock = threading.RLock()
        """One request at a time changes the event or draws pages, which share fonts."""

    def turn_to(self, folder: Path) -> None:
        """Go on to another event."""
        self.folder = folder
        self.sheet_notes = []
        self.order_summary = {}

    @property
    def has_event(self) -> bool:
        return self.folder is not None and holds_event(self.folder)

    def read(self) -> Event:
        """Read the event, to look at."""
        if self.folder is None:
            raise Refusal("No event has been started yet.")
        return read_event(self.folder)

    @contextmanager
    def changing(self) -> Iterator[Event]:
        """Open the event for the form that was sent, if that was made for this one."""
        with self.lock:
            if self.folder is None or request.form["event"] != fingerprint(self.name):
                raise Refusal("The desk has gone on to another event.")
            with opened(self.folder) as event:
                yield event

    @property
    def name(self) -> str:
        """The path of the event's folder, to show."""
        return as_text(self.folder) if self.folder else ""


def as_text(path: Path) -> str:
    """Spell a path so that a page can hold it, whatever bytes its name has."""
    return str(path).encode(errors="replace").decode()


def current_desk() -> Desk:
    desk: Desk = current_app.extensions["desk"]
    return desk


def fingerprint(value: object) -> str:
    """Sum up what a form shows, to tell later whether that has changed."""
    return blake2b(msgspec.json.encode(value), digest_size=8).hexdigest()


def refuse_if_changed(value: object, what_is_new: str) -> None:
    """Refuse a form that showed something other than `value`, as in a stale tab."""
    if request.form["seen"] != fingerprint(value):
        raise Refusal(
            f"Nothing was changed, because this page was out of date. {what_is_new}"
        )


def events_at_home() -> list[Event]:
    """Read the events that are in HOME, the most recently changed first."""
    ledgers = HOME.glob(f"*/{LEDGER_FILE}")
    newest_first = sorted(ledgers, key=lambda path: -path.stat().st_mtime_ns)
    events = []
    for path in newest_first[:_EVENTS_OFFERED]:
        try:
            events.append(read_event(path.parent))
        except KitgenError:
            continue  # Naming its folder to the command shows what is wrong with it.
    return events


def event_in_progress() -> Path | None:
    """Find the event to reopen: the last one worked on, unless it has ended."""
    events = events_at_home()
    if events and not events[0].ledger.ended:
        return events[0].folder
    return None


def new_folder(title: str) -> Path:
    """Name a folder in HOME for a new event."""
    stem = "-".join(re.findall(r"[a-z0-9]+", unaccented(title)))[:40] or "event"
    names = (f"{stem}-event" if n == 1 else f"{stem}-event-{n}" for n in count(1))
    return next(HOME / name for name in names if not (HOME / name).exists())
