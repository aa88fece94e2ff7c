"""What a scenario says about itself, once, for every front end to read."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from msgspec import Struct

from kitgen.dice import Dice
from kitgen.edition import Edition, newest_edition
from kitgen.game.pools import Pool
from kitgen.options import Choice, File, Number, Option
from kitgen.reading import UserFile

if TYPE_CHECKING:
    import typing_extensions

    from kitgen.playtester.match import Play
    from kitgen.printing.items import Cover, Item, Part
    from kitgen.printing.options import PrintOptions
    from kitgen.printing.phone import Screen

    # Model is a scenario's own frozen record of its rolls. The default lets code that
    # serves any scenario write plain `Scenario` and `Kit`; Python 3.11 has no defaults.
    Model = typing_extensions.TypeVar("Model", bound=Struct, default=Any)
else:
    Model = TypeVar("Model", bound=Struct)

Model_co = TypeVar("Model_co", bound=Struct, covariant=True)
Model_contra = TypeVar("Model_contra", bound=Struct, contravariant=True)

GARAGE = File(
    "garage", "Garage", "Your own vehicles, boats and parts, to replace or add to ours."
)
EDITION = Number(
    "edition",
    "Edition",
    "The edition that a seed rolls; the newest unless given.",
    low=1,
    high=9,
)
"""Every scenario takes this option.

It is not among `Scenario.rules`, since a kit code has a digit of its own for it.
"""


class Rules(Struct, frozen=True):
    """The value of each rules option of a scenario, and the user's own files."""

    values: Mapping[str, int]
    files: Mapping[str, UserFile]
    edition: int


class Roller(Protocol[Model_co]):
    """A scenario's `roll` module, which knows nothing of paper."""

    def roll(self, dice: Dice, rules: Rules, edition: Edition, /) -> Model_co:
        """Make every roll of one kit."""


class GamePages(Protocol[Model_contra]):
    """A scenario's `pages.game` module: the sheets that change with the seed."""

    def cover(self, rolled: Model_contra, options: "PrintOptions", /) -> "Cover":
        """Describe the scenario's share of the cover."""

    def parts(
        self, rolled: Model_contra, options: "PrintOptions", /
    ) -> "Sequence[Part]":
        """Describe the game sheets, in one part for each audience."""


class BoxPages(Protocol):
    """A scenario's `pages.box` module: the sheets that are printed once."""

    def items(self, rules: Rules, options: "PrintOptions", /) -> "Sequence[Item]":
        """Describe the box. It is given no rolls, so it can tell no secret."""


class PhonePages(Protocol[Model_contra]):
    """A scenario's `pages.phone` module."""

    def screens(
        self, rolled: Model_contra, options: "PrintOptions", /
    ) -> "Sequence[Screen]":
        """Describe every screen of the phone file."""


class Scenario(Struct, Generic[Model], frozen=True, kw_only=True):
    """A scenario's package holds one of these, under the name `SCENARIO`.

    Its modules are named by functions that import them, so that a command loads only
    those that it uses. mypy checks that they all share one model.
    """

    order: int
    """Its place in lists of scenarios."""
    name: str
    title: str
    summary: str
    prefix: str
    """The two letters that start its kit codes."""
    roller: Callable[[], Roller[Model]]
    game_pages: Callable[[], GamePages[Model]]
    box_pages: Callable[[], BoxPages]
    phone_pages: Callable[[], PhonePages[Model]]
    rules: tuple[Option, ...]
    """Options that change the kit. A code stores their positions: only append."""
    extras: tuple[Option, ...]
    """Flags that add pages and change no roll."""
    parts: tuple[str, ...]
    hidden_parts: tuple[str, ...]
    seats: tuple[str, ...]
    turn_cap: int
    margin: str
    """How the winner's margin is counted, for a result slip."""
    at_turn_cap: str
    """Who wins when the turn cap is reached, for a result slip."""
    draws: bool = True
    """Whether a game can end in a draw."""
    play: "Callable[[], Play[Model]] | None" = None
    """This loads its `play` package, if it can be playtested."""
    play_options: tuple[Choice, ...] = ()
    """Choices that are made at the table, which change a playtest and no roll."""
    box_rules: tuple[str, ...] = ()
    """The names of the rules options that change the box.

    Unless "edition" is among them, every edition is played with the newest one's box.
    """
    box_extras: tuple[str, ...] = ()
    """The names of the extras that change the box."""
    bring_pools: tuple[Pool, ...] = ()
    """For each seat that may bring a car, in order, the pool whose limits it keeps."""
    largest_margins: tuple[int | None, int | None] = (None, None)
    """The most that each seat can win by. None stands for the turn cap."""
    event_flags: tuple[str, ...] = ()
    """The rules options that a new event switches on."""
    referee_extras: tuple[str, ...] = ()
    """The extras that show every secret, and so never go into a table's envelope."""

    @property
    def newest_edition(self) -> int:
        return newest_edition(self.name)
