"""Buys a fleet that keeps to a side's terms, from the boats on offer."""

from collections.abc import Sequence
from math import ceil

from msgspec import Struct
from msgspec.structs import asdict

from kitgen.designs.boatyard import Offer
from kitgen.dice import Dice
from kitgen.errors import InputError
from kitgen.game.boats import Boat
from kitgen.scenarios.oil_rig.forces import Vessel
from kitgen.scenarios.oil_rig.rig import Rig
from kitgen.scenarios.oil_rig.terms import FleetTerms

ATTEMPTS = 40


class Buyer(Struct, frozen=True):
    """One side shops for boats. Where `ramps` is given, they must float in them."""

    side: str
    letter: str
    terms: FleetTerms
    money: int
    """What it may spend on boats and their hands."""
    per_hand: int = 0
    ramps: Rig | None = None
    wants: tuple[str, ...] = ()
    avoids: tuple[str, ...] = ()

    def rank(self, boat: Boat) -> tuple[bool, bool, bool]:
        """Sort a user's own boats first, then the wanted, and the avoided last."""
        return boat.house, boat.name in self.avoids, boat.name not in self.wants

    def price(self, boat: Boat) -> int:
        return boat.cost + boat.hands * self.per_hand

    def is_offered(self, offer: Offer) -> bool:
        return offer.side in (self.side, "either")

    def objection(self, boat: Boat, for_sale: Sequence[Boat]) -> str:
        """Say why the boat can never be in this side's fleet, or nothing if it can."""
        others = sorted(self.price(other) for other in for_sale if other is not boat)
        cheapest_rest = sum(others[: self.terms.boats[0] - 1])
        most = self.money - cheapest_rest - boat.hands * self.per_hand
        if not self.terms.cheapest_boat <= boat.cost <= most:
            return (
                f"it costs ${boat.cost:,}, and the {self.side} can use one of "
                f"${self.terms.cheapest_boat:,} to ${most:,}"
            )
        if self.ramps:
            reach = ceil(boat.hull.length / self.ramps.draft_step)
            depth = self.ramps.drafts[reach - 1]
            if boat.hull.draft > depth:
                return (
                    f'it draws {boat.hull.draft:g}", '
                    f'and a ramp has {depth:g}" of water under its stern'
                )
        return ""


def _objections(offers: Sequence[Offer], buyer: Buyer) -> list[tuple[Offer, str]]:
    """Pair each offer to this side with its objection, which may be empty."""
    offered = [offer for offer in offers if buyer.is_offered(offer)]
    cheapest = buyer.terms.cheapest_boat
    for_sale = [offer.boat for offer in offered if offer.boat.cost >= cheapest]
    return [(offer, buyer.objection(offer.boat, for_sale)) for offer in offered]


def refuse_useless_boats(offers: Sequence[Offer], buyers: Sequence[Buyer]) -> None:
    """Raise an error for the first of a user's boats that no side can use."""
    objections: dict[str, list[str]] = {}
    for buyer in buyers:
        for offer, objection in _objections(offers, buyer):
            objections.setdefault(offer.where, []).append(objection)
    for where, found in objections.items():
        if where and all(found):
            raise InputError(
                f"{where}: {'; '.join(found)}. "
                "Change the boat or its side, or remove it."
            )


def stock(offers: Sequence[Offer], buyer: Buyer) -> tuple[Vessel, ...]:
    """Number the boats that one side may buy."""
    judged = _objections(offers, buyer)
    usable = [offer.boat for offer, objection in judged if not objection]
    return tuple(
        Vessel(**asdict(boat), number=f"{buyer.letter}{index}")
        for index, boat in enumerate(usable, 1)
    )


def _first_that_fit(boats: Sequence[Vessel], count: int, buyer: Buyer) -> list[Vessel]:
    """Take each boat in turn, unless the fleet could then not be finished."""
    fleet: list[Vessel] = []
    prices = [buyer.price(boat) for boat in boats]
    money = buyer.money
    for index, boat in enumerate(boats):
        if len(fleet) == count:
            break
        wanted = count - len(fleet) - 1
        rest = sorted(prices[index + 1 :])[:wanted]
        if len(rest) == wanted and prices[index] + sum(rest) <= money:
            fleet.append(boat)
            money -= prices[index]
    return fleet


def buy_fleet(
    dice: Dice, boats: Sequence[Vessel], count: int, buyer: Buyer, least: int = 0
) -> list[Vessel]:
    """Buy so many different boats by the buyer's rank, or none if he cannot.

    It tries again for a while if they cost less than `least` together.
    """
    best: list[Vessel] = []
    for _ in range(ATTEMPTS):
        order = sorted(dice.shuffled(boats), key=buyer.rank)
        best = max(best, _first_that_fit(order, count, buyer), key=fleet_cost)
        if fleet_cost(best) >= least:
            break
    bought = {boat.number for boat in best}
    return [boat for boat in boats if boat.number in bought]


def fleet_cost(boats: Sequence[Boat]) -> int:
    return sum([boat.cost for boat in boats])
