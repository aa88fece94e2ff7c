"""The round clock. It has a file of its own, so that it outlives the desk."""

import time
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from kitgen.options import Number
from kitgen.saving import save

CLOCK_FILE = "clock.json"
MINUTES = Number("minutes", "Minutes", "The length of a round.", 60, low=1, high=600)


class Clock(Struct, frozen=True):
    """One stage's clock: not started, running or paused."""

    stage: str = ""
    minutes: int = 60
    ends_at: float | None = None
    """When the time is up, in seconds since 1970, while it runs."""
    paused_with: float | None = None
    """The seconds that are left, while it is paused."""

    @property
    def has_started(self) -> bool:
        return self.ends_at is not None or self.paused_with is not None

    def started(self, minutes: int) -> "Clock":
        return Clock(self.stage, minutes, ends_at=time.time() + 60 * minutes)

    def paused(self) -> "Clock":
        if self.ends_at is None:
            return self
        return replace(self, ends_at=None, paused_with=self.ends_at - time.time())

    def resumed(self) -> "Clock":
        if self.paused_with is None:
            return self
        return replace(self, ends_at=time.time() + self.paused_with, paused_with=None)

    def extended(self, minutes: int) -> "Clock":
        """Add time. Once the time is up, it is added from now."""
        seconds = 60 * minutes
        if self.ends_at is not None:
            return replace(self, ends_at=max(self.ends_at, time.time()) + seconds)
        return replace(self, paused_with=max(self.paused_with or 0, 0) + seconds)

    def cleared(self) -> "Clock":
        return Clock(self.stage, self.minutes)


def read_clock(folder: Path, stage: str) -> Clock:
    """Read a stage's clock. A new stage keeps only the length of the last one."""
    try:
        clock = msgspec.json.decode((folder / CLOCK_FILE).read_bytes(), type=Clock)
    except (OSError, msgspec.MsgspecError):
        return Clock(stage)
    return clock if clock.stage == stage else Clock(stage, clock.minutes)


def save_clock(folder: Path, clock: Clock) -> None:
    save(folder / CLOCK_FILE, msgspec.json.encode(clock))
