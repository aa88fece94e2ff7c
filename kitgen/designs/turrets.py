"""The rules for a turret, which are the same on a car and on a boat."""

from collections.abc import Iterator, Sequence

from kitgen.game.vehicle import Mount


def spaces_facing(mounts: Sequence[Mount], facing: str) -> float:
    """Add up the spaces of the weapons that face one way."""
    spaces = [
        mount.count * mount.weapon.spaces for mount in mounts if mount.facing == facing
    ]
    # Three mini rockets of 0.3333 spaces fill one.
    return round(sum(spaces), 3)


def turret_problems(
    mounts: Sequence[Mount], holds: int, largest: int, carrier: str
) -> Iterator[str]:
    """Word each rule that a turret of `holds` spaces breaks, to follow a name.

    `largest` is the most that the `carrier`, such as "sedan body", may have.
    """
    spaces = spaces_facing(mounts, "turret")
    if spaces > holds:
        noun = "space" if spaces == 1 else "spaces"
        turret = f"its turret holds {holds}" if holds else "no turret"
        yield f"has {spaces:g} {noun} of turret weapons, but {turret}"
    if holds > largest:
        most = f"at most a {largest}-space one" if largest else "none"
        yield f"has a {holds}-space turret, but the {carrier} takes {most}"
