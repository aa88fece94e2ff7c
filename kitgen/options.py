"""Option declarations, which the commands, library, web page and events all read."""

from msgspec import Struct

from kitgen.errors import OptionError, quoted

Value = bool | int | str

_TRUE = ("true", "on", "yes", "1")
_FALSE = ("false", "off", "no", "0")
_MOST_DIGITS = 9


def flag_of(name: str) -> str:
    """Spell an option's Python keyword as the command line does."""
    return "--" + name.replace("_", "-")


class Option(Struct, frozen=True):
    """One thing that a user may choose. Its name is its keyword in Python."""

    name: str
    label: str
    help: str
    default: Value = ""

    @property
    def flag(self) -> str:
        return flag_of(self.name)

    @property
    def placeholder(self) -> str:
        """What stands for the value in the command's help."""
        return "TEXT"

    def checked(self, value: object) -> Value:
        """Turn a value from Python, or as typed, into its plain form, or refuse it."""
        raise NotImplementedError

    def refusal(self, value: object, wanted: str) -> OptionError:
        """Make the error for a value that is not what this option wants."""
        return OptionError(
            f"{self.flag} must be {wanted}, not {quoted(value)}.", self.name
        )


class Flag(Option, frozen=True):
    """An option that is on or off."""

    default: bool = False

    def checked(self, value: object) -> bool:
        typed = str(value).strip().lower()
        if typed not in _TRUE + _FALSE:
            raise self.refusal(value, "true or false")
        return typed in _TRUE


class Number(Option, frozen=True):
    """An option that is a whole number, from `low` to `high`."""

    low: int = 0
    high: int = 0

    @property
    def placeholder(self) -> str:
        return "N"

    def checked(self, value: object) -> int:
        typed = str(value).strip()
        is_number = typed.isdecimal() and len(typed) <= _MOST_DIGITS
        if not is_number or not self.low <= int(typed) <= self.high:
            raise self.refusal(
                value, f"a whole number from {self.low:,} to {self.high:,}"
            )
        return int(typed)


class Choice(Option, frozen=True):
    """An option that is one of a few words."""

    choices: tuple[str, ...] = ()

    @property
    def placeholder(self) -> str:
        return "|".join(self.choices)

    def checked(self, value: object) -> str:
        typed = str(value).strip().lower()
        if typed not in self.choices:
            raise self.refusal(value, "one of " + ", ".join(self.choices))
        return typed


class FreeText(Option, frozen=True):
    """An option that is any text, up to a length."""

    longest: int = 200

    def checked(self, value: object) -> str:
        if not isinstance(value, str) or len(value) > self.longest:
            raise self.refusal(value, f"text of at most {self.longest} characters")
        return value


class File(Option, frozen=True):
    """An option that is a user's own data file, given as its path or a UserFile."""

    @property
    def placeholder(self) -> str:
        return "FILE"
