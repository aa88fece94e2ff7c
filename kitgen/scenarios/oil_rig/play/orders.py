"""How each plan and doctrine is played. This follows the advice on their pages."""

from msgspec import Struct
from msgspec.structs import replace

KIM_TACTICS = ("storm", "shell", "raid")
ROVELLI_TACTICS = ("sortie", "shut")
YARDSTICK = "straight"
"""Either seat may play this: nobody has a plan, and all fire at what is nearest."""


class KimOrders(Struct, frozen=True):
    tactic: str
    """With "storm" he lands at once. With "shell" he first silences the cupolas.
    With "raid" he does so too, and once the rig is boarded he lands nobody more."""
    smoke: bool = False
    """His smokescreens lead, on automatic."""
    hunts_boats: bool = False


class RovelliOrders(Struct, frozen=True):
    tactic: str
    """With "sortie" all of his boats but one come out. With "shut" none does."""
    movers: tuple[str, ...] = ("rail", "cover")
    """People at these kinds of post leave them for the side that is attacked."""
    waits_for_boarders: bool = False
    boats_first: bool = False
    always_chums: bool = False


PLANS = {
    "Hammer": KimOrders("shell"),
    "Pincer": KimOrders("shell"),
    "Corner": KimOrders("shell"),
    "Smoke road": KimOrders("storm", smoke=True),
    "Gatecrash": KimOrders("shell"),
    "Boat hunt": KimOrders("shell", hunts_boats=True),
    "Smash and grab": KimOrders("storm"),
}
DOCTRINES = {
    "Hold the ladders": RovelliOrders("sortie"),
    "Sink them at range": RovelliOrders("sortie", boats_first=True),
    "Feed the sharks": RovelliOrders("sortie", always_chums=True),
    "The high ground": RovelliOrders("sortie"),
    "The counterpunch": RovelliOrders("sortie", waits_for_boarders=True),
    "Iron rain": RovelliOrders("sortie"),
}


def kim_orders(plan: str, tactic: str) -> KimOrders:
    """Look up a plan's orders. A tactic that is named replaces its own."""
    orders = PLANS.get(plan, KimOrders("shell"))
    if tactic == YARDSTICK:
        return KimOrders(tactic)
    return replace(orders, tactic=tactic or orders.tactic)


def rovelli_orders(doctrine: str, tactic: str) -> RovelliOrders:
    """Look up a doctrine's orders. A tactic that is named replaces its own."""
    orders = DOCTRINES.get(doctrine, RovelliOrders("sortie"))
    if tactic == YARDSTICK:
        return RovelliOrders(tactic, movers=())
    return replace(orders, tactic=tactic or orders.tactic)
