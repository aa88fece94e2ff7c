"""How each plan and doctrine is played. This follows the advice on their pages."""

from msgspec import Struct

from kitgen.wording import Wording

_WORDS = Wording("oil-rig")
YARDSTICK = "straight"
"""Either seat may play this: all fire at what is nearest, and nobody on deck moves."""


class KimOrders(Struct, frozen=True):
    """This is how Kim plays one game."""

    tactic: str
    """With "storm" he lands at once. With "shell" he first silences the cupolas.
    With "raid" he does so too, and once the rig is boarded he lands nobody more."""
    smoke: bool = False
    """His smokescreens lead, on automatic."""
    hunts_boats: bool = False
    """He puts a higher value on Rovelli's boats."""


class RovelliOrders(Struct, frozen=True):
    """This is how Rovelli plays one game."""

    tactic: str
    """With "sortie" all of his boats but one come out. With "shut" none does."""
    movers: tuple[str, ...] = ()
    """People at these kinds of post leave them for the side that is attacked."""
    waits_for_boarders: bool = False
    """Nobody leaves his post until one of Kim's people is on a ladder."""
    boats_first: bool = False
    """He puts a higher value on Kim's boats."""


def kim_orders(plan: str, tactic: str) -> KimOrders:
    """Give a plan's orders, with its page's tactic unless one is named."""
    if tactic == YARDSTICK:
        return KimOrders(tactic)
    return KimOrders(
        tactic or _WORDS.phrase("plans", plan, "tactic"),
        smoke=plan == "Smoke road",
        hunts_boats=plan == "Boat hunt",
    )


def rovelli_orders(doctrine: str, tactic: str) -> RovelliOrders:
    """Give a doctrine's orders, with its page's tactic unless one is named."""
    if tactic == YARDSTICK:
        return RovelliOrders(tactic)
    movers = ("rail", "cover")
    return RovelliOrders(
        tactic or _WORDS.phrase("doctrines", doctrine, "tactic"),
        movers if doctrine == "Hold the ladders" else (*movers, "ladder"),
        waits_for_boarders=doctrine == "The counterpunch",
        boats_first=doctrine == "Sink them at range",
    )
