"""Option declarations, which the command line, the library, the web page and events all read."""

from msgspec import Struct

from kitgen.errors import OptionError, quoted

Value = bool | int | str

_TRUE, _FALSE = ("true", "on", "yes", "1"), ("false", "off", "no", "0")


class Option(Struct, frozen=True):
    """`name` is the Python keyword; the command line spells it with hyphens."""

    name: str
    label: str
    help: str
    default: Value = ""

    @property
    def flag(self) -> str:
        return "--" + self.name.replace("_", "-")

    @property
    def placeholder(self) -> str:
        """What stands for the value in the command's help."""
        return "TEXT"

    def checked(self, value: object) -> Value:
        """The value in its plain form, from Python or as typed."""
        raise NotImplementedError

    def refusal(self, value: object, wanted: str) -> OptionError:
        return OptionError(
            f"{self.flag} must be {wanted}, not {quoted(value)}.", self.name
        )


class Flag(Option, frozen=True):
    default: bool = False

    def checked(self, value: object) -> bool:
        typed = str(value).strip().lower()
        if typed not in _TRUE + _FALSE:
            raise self.refusal(value, "true or false")
        return typed in _TRUE


class Number(Option, frozen=True):
    low: int = 0
    high: int = 0

    @property
    def placeholder(self) -> str:
        return "N"

    def checked(self, value: object) -> int:
        typed = str(value).strip()
        if not (
            typed.isdecimal()
            and len(typed) < 10
            and self.low <= int(typed) <= self.high
        ):
            raise self.refusal(
                value, f"a whole number from {self.low:,} to {self.high:,}"
            )
        return int(typed)


class Choice(Option, frozen=True):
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
    longest: int = 200

    def checked(self, value: object) -> str:
        if not isinstance(value, str) or len(value) > self.longest:
            raise self.refusal(value, f"text of at most {self.longest} characters")
        return value


class File(Option, frozen=True):
    """One of the user's own data files. The library takes its path, or a UserFile."""

    @property
    def placeholder(self) -> str:
        return "FILE"
