"""The table of a vehicle's or a boat's weapons."""

from collections.abc import Sequence

from kitgen.game.vehicle import Mount, Vehicle
from kitgen.layout import theme
from kitgen.layout.box import Box
from kitgen.layout.containers import Flow, Stack
from kitgen.layout.marks import Ticks, WriteIn
from kitgen.layout.numbers import counted
from kitgen.layout.table import Cell, Table
from kitgen.layout.text import Paragraph, Span

_MOST_TICKS = 120
_BLANK_DP, _BLANK_SHOTS = 5, 25


def _name(mount: Mount, brief: bool, place: str) -> str:
    name = (
        mount.weapon.abbreviation
        if brief
        else mount.weapon.name[:1].upper() + mount.weapon.name[1:]
    )
    count = f"{mount.count} × " if mount.count > 1 else ""
    where = f"{place} {mount.facing}".strip()
    return f"{count}{name}, {where}{', linked' if mount.linked else ''}"


def _effect(mount: Mount) -> str:
    return "; ".join(filter(None, (mount.weapon.spread, mount.weapon.effect)))


def _amount(points: int, weapons: int, ticks: bool, brief: bool) -> Cell:
    """Boxes for each weapon of the mount, or the number that each has."""
    if not ticks:
        return points
    if points * weapons > _MOST_TICKS:
        return Flow([Paragraph(f"{points} each", theme.CARD), WriteIn()])
    each = [Ticks(points)] * weapons
    return Stack(each, theme.TIGHT) if brief else Flow(each, theme.NORMAL)


def _shots(mount: Mount, ticks: bool, brief: bool) -> Cell:
    if mount.shots:
        return _amount(mount.shots, mount.count, ticks, brief)
    drain = mount.weapon.drain
    if not drain:
        return "–"
    return (
        f"each drains {counted(drain, 'power unit')} (PU)" if ticks else f"{drain} PU"
    )


def weapon_table(
    mounts: Sequence[Mount],
    ticks: bool = True,
    brief: bool = False,
    in_sidecar: Sequence[Mount] = (),
    blank_rows: int = 0,
    unchecked: Sequence[str] = (),
) -> Box:
    """`brief` abbreviates the names, for a card. Without `ticks`, DP and shots are numbers.

    `unchecked` names weapons from later books, whose figures the player writes in.
    """
    rows: list[list[Cell]] = [
        [
            _name(mount, brief, place),
            Span(
                f"{mount.weapon.to_hit}+" if mount.weapon.to_hit else "–",
                theme.CARD_BOLD,
            ),
            Span(mount.weapon.damage or "–", theme.CARD_BOLD),
            _effect(mount),
            _amount(mount.dp, mount.count, ticks, brief),
            _shots(mount, ticks, brief),
        ]
        for place, group in (("", mounts), ("sidecar", in_sidecar))
        for mount in group
    ]
    spare = Ticks(_BLANK_DP), Ticks(_BLANK_SHOTS)
    rows += [[name, "", "", "", *spare] for name in (*unchecked, *[""] * blank_rows)]
    header = ("Weapon", "Hit", "Dmg", "Effect", "DP", "Shots")
    if blank_rows:
        return Table("5 1 1.5 3 * *", rows, header, theme.BLANK_TABLE)
    if brief and ticks:
        return Table("2.35 *c *c 1.35 1.7 6.45", rows, header, theme.CARD_TABLE)
    return Table(
        "2.9 *c *c 2.1 1.6 6.2" if ticks else "* *c *c 1 *c *c",
        rows,
        header,
        theme.CARD_TABLE,
    )


def vehicle_weapons(vehicle: Vehicle, ticks: bool = True, brief: bool = False) -> Box:
    """Its own and its sidecar's. Only a table with `ticks` has room to fill in a later book's weapon."""
    in_sidecar = vehicle.sidecar.mounts if vehicle.sidecar else ()
    unchecked = [phrase for phrase, _ in vehicle.unchecked_weapons if ticks]
    return weapon_table(vehicle.mounts, ticks, brief, in_sidecar, unchecked=unchecked)
