"""One declaration of each option, read by the command line, the library, the web page and events."""

from typing import Literal

from msgspec import Struct

from kitgen.errors import OptionError, quoted

Value = bool | int | str


class Option(Struct, frozen=True):
    """`name` is the Python keyword; the command line spells it with hyphens."""

    name: str
    kind: Literal["flag", "number", "choice", "text", "file"]
    label: str
    help: str
    default: Value = ""
    choices: tuple[str, ...] = ()
    low: int = 0
    high: int = 0
    """The largest number, or the longest text."""

    @property
    def flag(self) -> str:
        return "--" + self.name.replace("_", "-")

    def checked(self, value: object) -> Value:
        """The value in its plain form, from Python or as typed."""
        typed = str(value).strip().lower()
        if self.kind == "flag":
            if typed in ("true", "on", "yes", "1", "false", "off", "no", "0"):
                return typed in ("true", "on", "yes", "1")
            wanted = "true or false"
        elif self.kind == "number":
            if typed.isdecimal() and len(typed) < 10 and self.low <= int(typed) <= self.high:
                return int(typed)
            wanted = f"a whole number from {self.low:,} to {self.high:,}"
        elif self.kind == "choice":
            if typed in self.choices:
                return typed
            wanted = "one of " + ", ".join(self.choices)
        else:
            if isinstance(value, str) and len(value) <= self.high:
                return value
            wanted = f"text of at most {self.high} characters"
        raise OptionError(f"{self.flag} must be {wanted}, not {quoted(value)}.", self.name)
