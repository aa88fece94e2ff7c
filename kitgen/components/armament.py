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

_MOST_TICKS = 120
_BLANK_DP = 5
_BLANK_SHOTS = 20
_UNAIDED = {"Hit": 0}


def effects(weapon: Weapon) -> str:
    """Say what a weapon does besides its damage."""
    notes = weapon_notes(weapon)
    play = weapon_play(weapon)
    # The rules' notes already say what the catalogue does of these.
    if weapon.effect and not (play.drops or play.range):
        notes.insert(0, weapon.effect)
    if weapon.spread and not play.drops:
        notes.insert(0, weapon.spread)
    return "; ".join(notes)


def _name(mount: Mount, brief: bool, carrier: str) -> Paragraph:
    name = mount.weapon.name[:1].upper() + mount.weapon.name[1:]
    if brief:
        name = mount.weapon.abbreviation
    if mount.count > 1:
        name = f"{mount.count} × {name}"
    where = f"{carrier} {mount.facing}".strip()
    if mount.linked:
        where += ", linked"
    return Paragraph([Span(name, theme.FACT_BOLD), f" {where}"], theme.FACT)


def _aim(weapon: Weapon, gunners: Mapping[str, int]) -> list[Cell]:
    """Give each gunner's number to hit, and then the damage."""
    if not weapon.to_hit:
        return ["–"] * (len(gunners) + 1)
    needs = [f"{weapon.to_hit - bonus}+" for bonus in gunners.values()]
    damage = str(read_damage(weapon.damage) or weapon.damage or "–")
    return [Span(text, theme.CARD_TITLE) for text in (*needs, damage)]


def _boxes(points: int, weapons: int, narrow: bool) -> Box:
    """Give each weapon of a mount a row of boxes."""
    if points * weapons > _MOST_TICKS:
        return Flow([Paragraph(f"{points} each", theme.FACT), WriteIn()])
    return Stack(
        [Ticks(points, theme.TICK, 10 if narrow else 20)] * weapons, theme.HAIR
    )


def _stores(mount: Mount, ticks: bool, narrow: bool) -> list[Cell]:
    """Give a mount's DP and its shots, as boxes or as the number that each has."""
    drain = mount.weapon.drain
    shots: Cell = "–"
    if mount.shots:
        shots = _boxes(mount.shots, mount.count, narrow) if ticks else mount.shots
    elif drain:
        shots = f"{drain} PU" if narrow else f"{counted(drain, 'power unit')} a shot"
    return [_boxes(mount.dp, mount.count, narrow) if ticks else mount.dp, shots]


def _blank_row(name: str, gunners: int, narrow: bool) -> list[Cell]:
    """Make a row to fill in. A later book's weapon has a name, and no figures."""
    aim = [WriteIn()] * (gunners + 1)
    if name:
        return [Span(name, theme.FACT_BOLD), *aim, WriteIn(), WriteIn(), WriteIn()]
    stores = [_boxes(_BLANK_DP, 1, narrow), _boxes(_BLANK_SHOTS, 1, narrow)]
    rest: list[Cell] = ["", *stores] if narrow else [*stores, WriteIn()]
    return [WriteIn(), *aim, *rest]


def _explained(mounts: Sequence[Mount]) -> list[str]:
    """Say what each mount's weapon does, at length only where it first appears."""
    seen = []
    texts = []
    for mount in mounts:
        texts.append(
            mount.weapon.spread if mount.weapon in seen else effects(mount.weapon)
        )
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
    """Tabulate weapons, with a to-hit column for each gunner's heading and bonus.

    A `narrow` table suits half a page, and says what a weapon does under its row.
    `blanks` names rows for the player to fill in.
    """
    carried = [*mounts, *in_sidecar]
    carriers = [""] * len(mounts) + ["sidecar"] * len(in_sidecar)
    rows: list[Sequence[Cell] | TableRow] = []
    for mount, carrier, does in zip(
        carried, carriers, _explained(carried), strict=True
    ):
        aim = [_name(mount, narrow and ticks, carrier), *_aim(mount.weapon, gunners)]
        stores = _stores(mount, ticks, narrow)
        if not narrow:
            rows.append([*aim, *stores, does])
        elif does == mount.weapon.spread:
            rows.append([*aim, does, *stores])
        else:
            cells = [*aim, "", *stores]
            rows.append(TableRow(cells, joined=True))
            rows.append([Across(Paragraph(does, theme.FACT_ASIDE), len(cells))])
    rows += [_blank_row(name, len(gunners), narrow) for name in blanks]
    last_headings = ["", "DP", "Shots"] if narrow else ["DP", "Shots", "In play"]
    header = ["Weapon", *gunners, "Dmg", *last_headings]
    return Table(
        _columns(len(gunners), narrow, bool(blanks)), rows, header, theme.FACT_TABLE
    )


def _columns(gunners: int, narrow: bool, has_blanks: bool) -> str:
    aim = " *c" * (gunners + 1)
    if narrow:
        return f"1{aim} * * *"
    return f"2{aim} * * 3" if has_blanks else f"*{aim} * * 1"
