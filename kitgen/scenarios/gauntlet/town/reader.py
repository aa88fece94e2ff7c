"""Reads a town file. A message names the place at fault."""

from collections import Counter
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from kitgen.edition import Edition
from kitgen.errors import InputError, nearest, quoted
from kitgen.reading import UserFile, data_path, parse_toml
from kitgen.scenarios.gauntlet.tables import load_tables
from kitgen.scenarios.gauntlet.town.blocks import survey_block
from kitgen.scenarios.gauntlet.town.fields import one_of, tidy, typed, typed_list
from kitgen.scenarios.gauntlet.town.geometry import CELL, Area, Side
from kitgen.scenarios.gauntlet.town.land import Land
from kitgen.scenarios.gauntlet.town.model import (
    Intersection,
    LineKind,
    ScenicLine,
    Town,
    TownBlock,
    TownGate,
)
from kitgen.scenarios.gauntlet.town.network import (
    Network,
    distances,
    section_ends,
    survey_streets,
)
from kitgen.scenarios.gauntlet.town.plan import (
    MAX_BUILDINGS,
    BlockPlan,
    GatePlan,
    LinePlan,
    StreetPlan,
    TownPlan,
)
from kitgen.scenarios.gauntlet.town.posts import town_posts


def _gate(table: dict[str, Any], network: Network, key: str) -> TownGate:
    """Find the road off the map that `entry` or `exit` names."""
    plan = typed(table, GatePlan, f"`{key}`")
    edge = one_of(plan.edge, Side, f"`{key}`")
    wanted = tidy(plan.street).casefold()
    names = [stretch.street for stretch in network.stretches]
    if wanted not in map(str.casefold, names):
        message = f"there is no street {quoted(plan.street)} that leads anywhere."
        if names:
            message += f" Did you mean {quoted(nearest(wanted, names))}?"
        raise InputError(f"`{key}`: {message}")
    for gate in network.gates:
        if gate.edge == edge and gate.stretch.street.casefold() == wanted:
            return gate
    raise InputError(
        f"`{key}`: {quoted(plan.street)} does not reach the {edge} edge. "
        "Extend it, or name another."
    )


def _blocks(plan: TownPlan, land: Land, pavement: list[Area]) -> tuple[TownBlock, ...]:
    plans = typed_list(plan.block, BlockPlan, "block")
    number, uses = Counter(block.number for block, _ in plans).most_common(1)[0]
    if uses > 1:
        raise InputError(
            f"there are {uses} blocks numbered {number}. Give each its own number."
        )
    count = sum(len(block.buildings) for block, _ in plans)
    if count > MAX_BUILDINGS:
        raise InputError(
            f"it has {count:,} buildings, and the limit is {MAX_BUILDINGS:,}. "
            "Join some."
        )
    plans.sort(key=lambda entry: entry[0].number)
    return tuple(survey_block(block, where, land, pavement) for block, where in plans)


def _with_blocks(intersection: Intersection, land: Land) -> Intersection:
    """Tell an intersection which blocks lie beside it."""
    owners = land.owners_in(intersection.area.grown(CELL))
    return replace(intersection, blocks=tuple(sorted(owners)))


def _lines(plan: TownPlan, area: Area) -> tuple[ScenicLine, ...]:
    lines = []
    for line, where in typed_list(plan.lines, LinePlan, "line"):
        if not all(map(area.has, line.points)):
            raise InputError(f"{where} runs off the map. End it at the edge.")
        lines.append(ScenicLine(one_of(line.kind, LineKind, where), line.points))
    return tuple(lines)


def _refuse_unplayable(town: Town) -> None:
    first = town.intersections[town.entry.intersection]
    last = town.intersections[town.exit.intersection]
    if town.entry == town.exit:
        raise InputError(
            "`entry` and `exit` are the same road. Name two different ones."
        )
    reached = distances(
        town.intersections, section_ends(town.intersections), town.entry.intersection
    )
    if town.exit.intersection not in reached:
        raise InputError(
            f"there is no route from the entry at {quoted(first.name, 90)} "
            f"to the exit at {quoted(last.name, 90)}. Join their streets."
        )
    if town.empty_block is not None and town.empty_block not in first.blocks:
        raise InputError(
            f"`empty_block` must be next to the entry at {quoted(first.name, 90)}: "
            f"one of {', '.join(map(str, first.blocks)) or 'none'}. "
            "Correct it, or leave it out."
        )
    town_posts(town)  # It refuses a block that has no room for a gang.


def _survey(plan: TownPlan, rubble_length: float) -> Town:
    area = Area(0.0, 0.0, *plan.size)
    streets = [street for street, _ in typed_list(plan.streets, StreetPlan, "street")]
    network = survey_streets(streets, area, rubble_length)
    pavement = [stretch.area for stretch in network.stretches]
    pavement += [corner.area for corner in network.intersections]
    entry = _gate(plan.entry, network, "entry")
    way_out = _gate(plan.exit, network, "exit")
    land = Land(area, pavement)
    blocks = _blocks(plan, land, pavement)
    town = Town(
        name=tidy(plan.name),
        credit=tidy(plan.credit),
        area=area,
        stretches=tuple(network.stretches),
        sections=tuple(network.sections),
        intersections=tuple(
            _with_blocks(intersection, land) for intersection in network.intersections
        ),
        blocks=blocks,
        lines=_lines(plan, area),
        entry=entry,
        exit=way_out,
        empty_block=plan.empty_block,
    )
    _refuse_unplayable(town)
    return town


@lru_cache(maxsize=4)  # Surveying takes as long as rolling a dozen kits.
def read_town(file: UserFile | None, edition: Edition) -> Town:
    """Survey a user's town file, or our Midville if there is none."""
    ours = data_path(edition.path("midville.toml"))
    file = file or UserFile(ours.name, ours.read_text(encoding="utf-8"))
    plan = typed(parse_toml(file), TownPlan, file.name)
    try:
        return _survey(plan, load_tables(edition).rubble_length)
    except InputError as error:
        raise InputError(f"{file.name}: {error}") from None
