"""Buys a fleet that keeps to a side's terms, from the boats on offer."""

from collections.abc import Sequence
from math import ceil

from msgspec import Struct
from msgspec.structs import astuple

from kitgen.designs.boatyard import Offer
from kitgen.dice import Dice
from kitgen.errors import InputError
from kitgen.game.boats import Boat
from kitgen.scenarios.oil_rig.forces import Vessel
from kitgen.scenarios.oil_rig.rig import Rig
from kitgen.scenarios.oil_rig.terms import FleetTerms

ATTEMPTS = 40


class Buyer(Struct, frozen=True):
    """One side at the boatyard. Where `ramps` is given, its boats must float in them."""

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
        """Lowest first: a user's own boats, then those that he wants, and last those that he avoids."""
        return boat.house, boat.name in self.avoids, boat.name not in self.wants

    def price(self, boat: Boat) -> int:
        return boat.cost + boat.hands * self.per_hand

    def objection(self, boat: Boat, others: Sequence[Boat]) -> str:
        """Why the boat can never be in this side's fleet, if it cannot."""
        escorts = sorted(self.price(other) for other in others if other is not boat)
        spare = (
            self.money
            - sum(escorts[: self.terms.boats[0] - 1])
            - boat.hands * self.per_hand
        )
        if not self.terms.cheapest_boat <= boat.cost <= spare:
            return (
                f"it costs ${boat.cost:,}, and the {self.side} can use one of "
                f"${self.terms.cheapest_boat:,} to ${spare:,}"
            )
        if self.ramps:
            depth = self.ramps.drafts[
                ceil(boat.hull.length / self.ramps.draft_step) - 1
            ]
            if boat.hull.draft > depth:
                return f'it draws {boat.hull.draft:g}", and a ramp has {depth:g}" of water under its stern'
        return ""


def _for_sale(offers: Sequence[Offer], buyer: Buyer) -> list[Boat]:
    offered = [offer.boat for offer in offers if offer.side in (buyer.side, "either")]
    return [boat for boat in offered if boat.cost >= buyer.terms.cheapest_boat]


def stock(offers: Sequence[Offer], buyers: Sequence[Buyer]) -> list[tuple[Vessel, ...]]:
    """The numbered boats that each side may buy. A user's boat that neither can use is an error."""
    stocks, objections = [], dict[str, list[str]]()
    for buyer in buyers:
        for_sale, usable = _for_sale(offers, buyer), []
        for offer in offers:
            if offer.side in (buyer.side, "either"):
                objection = buyer.objection(offer.boat, for_sale)
                objections.setdefault(offer.where, []).append(objection)
                usable += [] if objection else [offer.boat]
        stocks.append(
            tuple(
                Vessel(*astuple(boat), f"{buyer.letter}{n}")  # type: ignore[call-arg]
                for n, boat in enumerate(usable, 1)
            )
        )
    for where, found in objections.items():
        if where and all(found):
            raise InputError(
                f"{where}: {'; '.join(found)}. Change the boat or its side, or remove it."
            )
    return stocks


def _first_that_fit(boats: Sequence[Vessel], count: int, buyer: Buyer) -> list[Vessel]:
    """Takes each boat in turn, unless the cheapest way to finish the fleet would then cost too much."""
    fleet: list[Vessel] = []
    prices, money = [buyer.price(boat) for boat in boats], buyer.money
    for index, boat in enumerate(boats):
        wanted = count - len(fleet) - 1
        rest = sorted(prices[index + 1 :])[:wanted]
        if wanted >= 0 and len(rest) == wanted and prices[index] + sum(rest) <= money:
            fleet.append(boat)
            money -= prices[index]
    return fleet


def buy_fleet(
    dice: Dice, boats: Sequence[Vessel], count: int, buyer: Buyer, least: int = 0
) -> list[Vessel]:
    """`count` different boats, by the buyer's rank, that cost at least `least` if any can be found.

    Empty if the money does not reach.
    """
    best: list[Vessel] = []
    for _ in range(ATTEMPTS):
        order = sorted(dice.shuffled(boats), key=buyer.rank)
        best = max(best, _first_that_fit(order, count, buyer), key=fleet_cost)
        if fleet_cost(best) >= least:
            break
    return [boat for boat in boats if boat.number in {bought.number for bought in best}]


def fleet_cost(boats: Sequence[Boat]) -> int:
    return sum([boat.cost for boat in boats])
