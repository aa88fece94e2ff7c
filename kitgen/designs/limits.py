"""The limits that a game sets on a vehicle, apart from the construction rules."""

from kitgen.game.vehicle import Vehicle


def over_limits(
    vehicle: Vehicle, budget: int | None, crew: int | None = None
) -> list[str]:
    """List the limits that a vehicle breaks, in words that follow its name."""
    faults = []
    if budget is not None and vehicle.cost > budget:
        excess = vehicle.cost - budget
        faults.append(
            f"costs ${vehicle.cost:,}, ${excess:,} over the budget of ${budget:,}"
        )
    if crew is not None and len(vehicle.seats) > crew:
        limit = "the player drives alone" if crew == 1 else f"the limit is {crew}"
        faults.append(f"has a crew of {len(vehicle.seats)}, but in this game {limit}")
    return faults
