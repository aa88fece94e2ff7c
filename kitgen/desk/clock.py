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
    seconds_left: float | None = None
    """The seconds that are left, while it is paused."""

    @property
    def has_started(self) -> bool:
        return self.ends_at is not None or self.seconds_left is not None

    def start(self, minutes: int) -> "Clock":
        """Return a copy that runs for so many minutes from now."""
        return Clock(self.stage, minutes, ends_at=time.time() + 60 * minutes)

    def pause(self) -> "Clock":
        """Return a copy that is paused."""
        if self.ends_at is None:
            return self
        return replace(self, ends_at=None, seconds_left=self.ends_at - time.time())

    def resume(self) -> "Clock":
        """Return a copy that runs on from where it was paused."""
        if self.seconds_left is None:
            return self
        return replace(self, ends_at=time.time() + self.seconds_left, seconds_left=None)

    def extend(self, minutes: int) -> "Clock":
        """Return a copy with more time. Once the time is up, it counts from now."""
        seconds = 60 * minutes
        if self.ends_at is not None:
            return replace(self, ends_at=max(self.ends_at, time.time()) + seconds)
        if self.seconds_left is not None:
            return replace(self, seconds_left=max(self.seconds_left, 0) + seconds)
        return replace(self, minutes=self.minutes + minutes)

    def reset(self) -> "Clock":
        """Return a copy that has not started."""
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
