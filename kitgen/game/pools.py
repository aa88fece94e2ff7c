"""The pools of ready-made cars that scenarios deal from."""

from msgspec import Struct


class Pool(Struct, frozen=True):
    """A scenario's ready-made cars, and the limits on a car that takes their place.

    An edition lists the cars in `vehicles/NAME.toml`, whose name may be plural.
    """

    name: str
    """What a design in a garage file gives as its `pool`, to join these cars."""
    budget: int
    crew: int | None = None
    """The most people that a car may carry, if there is a limit."""
