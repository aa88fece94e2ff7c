"""The table of a vehicle's or a boat's weapons, which says what each does in play."""

from collections.abc import Mapping, Sequence

from kitgen.game.parts import Weapon
from kitgen.game.rules.figures import read_damage
from kitgen.game.rules.weapons import weapon_notes, weapon_play
from kitgen.game.vehicle import Mount
from kitgen.layout import theme
from kitgen.layout.box import Box
from kitgen.layout.containers import Flow, Stack
from kitgen.layout.marks import Ticks, WriteIn
from kitgen.layout.numbers import counted
from kitgen.layout.table import Across, Cell, Table, TableRow
from kitgen.layout.text import Paragraph, Span

_MOST_BOXES = 120
_BLANK_DP = 5
_BLANK_SHOTS = 20
_BOXES_PER_ROW = 20
_BOXES_PER_NARROW_ROW = 10
_AS_ABOVE = "as above"
_UNAIDED = {"Hit": 0}
"""The heading of a lone to-hit column, and its bonus."""


def _effects(weapon: Weapon) -> str:
    """Say what a weapon does besides its damage."""
    notes = weapon_notes(weapon)
    play = weapon_play(weapon)
    # If it drops something or has a set range, the notes already cover its effect.
    if weapon.effect and not (play.drops or play.range):
        notes.insert(0, weapon.effect)
    if weapon.spread and not play.drops:
        notes.insert(0, weapon.spread)
    return "; ".join(notes)


def _name(mount: Mount, brief: bool, carrier: str) -> Paragraph:
    """Name a mount and say where it is. `carrier` is "sidecar", or else empty."""
    name = mount.weapon.name[:1].upper() + mount.weapon.name[1:]
    if brief:
        name = mount.weapon.abbreviation
    if mount.count > 1:
        name = f"{mount.count} × {name}"
    where = f"{carrier} {mount.facing}".strip()
    if mount.linked:
        where += ", linked"
    return Paragraph([Span(name, theme.FACT_BOLD), f" {where}"], theme.FACT)


def _hit_and_damage(weapon: Weapon, gunners: Mapping[str, int]) -> list[Cell]:
    """Give each gunner's number to hit, and then the damage."""
    if not weapon.to_hit:
        return ["–"] * (len(gunners) + 1)
    needs = [f"{weapon.to_hit - bonus}+" for bonus in gunners.values()]
    damage = str(read_damage(weapon.damage) or weapon.damage or "–")
    return [Span(text, theme.CARD_TITLE) for text in (*needs, damage)]


def _boxes(points: int, weapons: int, narrow: bool) -> Box:
    """Give each weapon of a mount a box for each point, or a line if they are many."""
    if points * weapons > _MOST_BOXES:
        return Flow([Paragraph(f"{points} each", theme.FACT), WriteIn()])
    per_row = _BOXES_PER_NARROW_ROW if narrow else _BOXES_PER_ROW
    return Stack([Ticks(points, theme.TICK, per_row)] * weapons, theme.HAIR)


def _shots(mount: Mount, ticks: bool, narrow: bool) -> Cell:
    """Give a mount's shots or, for a laser, the power that each shot drains."""
    if mount.shots and ticks:
        return _boxes(mount.shots, mount.count, narrow)
    if mount.shots:
        return mount.shots
    drain = mount.weapon.drain
    if not drain:
        return "–"
    if narrow:
        return f"{drain} PU"
    return Span(f"({counted(drain, 'power unit')} each)", theme.FACT_ASIDE)


def _dp_and_shots(mount: Mount, ticks: bool, narrow: bool) -> list[Cell]:
    """Give a mount's DP and its shots, as boxes or as the number that each has."""
    dp = _boxes(mount.dp, mount.count, narrow) if ticks else mount.dp
    return [dp, _shots(mount, ticks, narrow)]


def _blank_row(name: str, gunners: int, narrow: bool) -> list[Cell]:
    """Make a row to fill in. It has a name if it is for a later book's weapon."""
    aim = [WriteIn()] * (gunners + 1)
    if name:
        return [Span(name, theme.FACT_BOLD), *aim, WriteIn(), WriteIn(), WriteIn()]
    stores = [_boxes(_BLANK_DP, 1, narrow), _boxes(_BLANK_SHOTS, 1, narrow)]
    if narrow:
        return [WriteIn(), *aim, "", *stores]
    return [WriteIn(), *aim, *stores, WriteIn()]


def _explained(mounts: Sequence[Mount]) -> list[str]:
    """Say what each mount's weapon does, at length only where it first appears."""
    seen = []
    texts: list[str] = []
    for mount in mounts:
        text = _effects(mount.weapon)
        if mount.weapon in seen and text != mount.weapon.spread:
            text = _AS_ABOVE
        texts.append(text)
        seen.append(mount.weapon)
    return texts


def armament(
    mounts: Sequence[Mount],
    gunners: Mapping[str, int] = _UNAIDED,
    narrow: bool = False,
    ticks: bool = True,
    in_sidecar: Sequence[Mount] = (),
    blanks: Sequence[str] = (),
) -> Box:
    """Tabulate weapons. `gunners` gives each to-hit column's heading and bonus.

    A `narrow` table suits half a page, and says what a weapon does under its row.
    With `ticks`, DP and shots are boxes to tick. `blanks` names rows to fill in.
    """
    carried = [*mounts, *in_sidecar]
    carriers = [""] * len(mounts) + ["sidecar"] * len(in_sidecar)
    rows: list[Sequence[Cell] | TableRow] = []
    explained = _explained(carried)
    for mount, carrier, effects in zip(carried, carriers, explained, strict=True):
        name = _name(mount, brief=narrow and ticks, carrier=carrier)
        aim = _hit_and_damage(mount.weapon, gunners)
        stores = _dp_and_shots(mount, ticks, narrow)
        if not narrow:
            rows.append([name, *aim, *stores, effects])
        elif effects in (mount.weapon.spread, _AS_ABOVE):
            # A word such as "burst" is short enough to stay in the row.
            rows.append([name, *aim, effects, *stores])
        else:
            cells = [name, *aim, "", *stores]
            rows.append(TableRow(cells, joined=True))
            rows.append([Across(Paragraph(effects, theme.FACT_ASIDE), len(cells))])
    rows += [_blank_row(name, len(gunners), narrow) for name in blanks]
    last_headings = ["", "DP", "Shots"] if narrow else ["DP", "Shots", "In play"]
    header = ["Weapon", *gunners, "Dmg", *last_headings]
    return Table(
        _columns(len(gunners), narrow, bool(blanks)), rows, header, theme.FACT_TABLE
    )


def _columns(gunners: int, narrow: bool, has_blanks: bool) -> str:
    """Write the columns' widths and alignments, as Table takes them."""
    aim = " *c" * (gunners + 1)
    if narrow:
        return f"1{aim} * * *"
    return f"2{aim} * * 3" if has_blanks else f"*{aim} * * 1"
