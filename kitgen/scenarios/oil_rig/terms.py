"""The scenario's fixed figures, from an edition's `terms.toml`."""

from msgspec import Struct

from kitgen.dice import Table


class FleetTerms(Struct, frozen=True):
    """The limits within which one side buys its boats."""

    boats: tuple[int, ...]
    """The numbers of boats that may be bought; the first is the least allowed."""
    cheapest_boat: int
    budget: int


class Rovelli(Struct, frozen=True):
    name: str
    disposition: str
    skills: dict[str, int]
    orders: str = ""


class ScoreValues(Struct, frozen=True):
    """The points that each line of the score sheet is worth."""

    boats: int
    boarding: int
    rovelli: int
    kill: int
    shark_kill: int
    late_turn: int
    early_turn: int


class GateTerms(Struct, frozen=True):
    turns: int
    dp: int
    breaches: int


class Garrison(Struct, frozen=True, kw_only=True):
    """The skills and gear of every man in a bunker, or of every one in a cupola."""

    skills: dict[str, int]
    gear: tuple[str, ...]
    dispositions: tuple[str, ...] = ()


class BunkerTerms(Garrison, frozen=True):
    men: int
    dp: int
    breaches: int


class CupolaTerms(Garrison, frozen=True):
    weapon: str
    armor: int


class DolphinTerms(Struct, frozen=True):
    count: int
    limpet: str
    places_on: int
    reload_turns: int
    training: int
    harness: int


class DivingGear(Struct, frozen=True):
    name: str
    remarks: str
    pounds: int = 0


class RolledTemper(Struct, frozen=True):
    """A row of edition 1's one table of dispositions."""

    name: str
    nerve: int
    text: str


class RigTerms(Struct, frozen=True):
    """The forces, defenses and score of one edition."""

    crew: int
    crew_money: int
    diver_money: int
    diver_points: int
    diver_counters: int
    attacker_price: int
    last_turn: int
    par_turn: int
    defense: FleetTerms
    attack: FleetTerms
    rovelli: Rovelli
    score: ScoreValues
    gate: GateTerms
    bunker: BunkerTerms
    cupola: CupolaTerms
    dolphins: DolphinTerms
    swimming_speed: int
    diving_speed: int
    diver_found_within: int
    attacker_counters: int
    dispositions: Table[RolledTemper] | None = None
    # Only edition 1 has these two, and only its check words read them.
    diving_gear: tuple[DivingGear, ...] = ()
    attack_boat_cards: int = 0
