"""The pieces that only this scenario has: its people, its works and its sea life."""

from collections.abc import Sequence
from functools import cache

from kitgen.game.rules.figures import read_damage
from kitgen.game.rules.movement import SQUARE
from kitgen.game.rules.shooting import SHOOTING
from kitgen.playtester.game import Game
from kitgen.playtester.geometry import Pose
from kitgen.playtester.outfitting import gun_type
from kitgen.playtester.people import Person
from kitgen.playtester.things import Gun, GunType, Hit, Thing
from kitgen.scenarios.oil_rig import forces
from kitgen.scenarios.oil_rig.arms import (
    WeaponLine,
    arms_of,
    has_diving_gear,
    swimming_speed,
)
from kitgen.scenarios.oil_rig.play.ground import WayUp
from kitgen.scenarios.oil_rig.roll import Setting
from kitgen.scenarios.oil_rig.rulings import FEET_PER_INCH, RULINGS
from kitgen.scenarios.oil_rig.sea import Creature

KIM = 0
ROVELLI = 1
LIMPET = "a limpet"
"""This is the cause of a limpet's hit."""


@cache
def _held_type(arm: WeaponLine) -> GunType:
    """Describe a line of a card as a weapon. Its roll to hit has the skill in it."""
    grenade = ""
    if arm.kind == "thrown":
        grenade = arm.name.split()[0].lower()
    elif arm.kind == "launcher":
        grenade = "explosive"
    bursts = arm.name in RULINGS.bursting_hand_weapons
    return GunType(
        arm.name,
        arm.to_hit,
        read_damage(arm.damage),
        range=max(arm.range, SQUARE),
        skill="",
        spread="burst" if bursts else "",
        against_vehicles=arm.against_vehicles or "tires only",
        held=True,
        grenade=grenade,
    )


class HeldGun(Gun):
    """This is a weapon that a person carries, with all of its clips."""

    __slots__ = ("arm",)

    def __init__(self, arm: WeaponLine) -> None:
        super().__init__(_held_type(arm), shots=arm.shots * (1 + arm.clips))
        self.arm = arm

    def turns_to_reload(self) -> int:
        """Count the turns that its firer must spend on it after the shot just made."""
        if not self.shots:
            return 0
        if self.arm.clips and self.shots % self.arm.shots == 0:
            return 1
        return RULINGS.reload_turns.get(self.arm.fired_from or self.name, 0)


def against_armor(hit: Hit) -> int:
    """Give what a hit does to a cupola or a wall, which is as to a vehicle."""
    effect = hit.weapon.against_vehicles if hit.weapon else "full"
    return {"full": hit.points, "half": hit.points // 2}.get(effect, 0)


class Fighter(Person):
    """This is one person of the kit."""

    def __init__(self, card: forces.Recruit, seat: int, setting: Setting) -> None:
        # His weapons' rolls already count his Handgunner skill.
        skills = {
            key: level for key, level in card.skills.items() if key != "Handgunner"
        }
        super().__init__(f"{card.role.lower()} {card.number}", skills, card.gear)
        self.card = card
        self.seat = seat
        self.label = card.number
        self.blocks_fire = False
        arms = arms_of(card, setting)
        self.held = [HeldGun(arm) for arm in arms if arm.kind != "mounted"]
        self.guns = list(self.held)
        self.swimming_pace = swimming_speed(card, setting)
        self.breathes_water = has_diving_gear(card)
        self.hidden = False
        """He is a diver whom Kim has not found, and may not fire at."""
        self.climbing: WayUp | None = None
        self.reaches_deck = 0
        """A climber stands on the deck in this turn."""
        self.busy_until = 0
        """He climbs, reloads or chums up to the end of this turn."""
        self.idle_turn = 0
        """In this turn he could have fired, and found no target."""
        self.drowns = 0
        """He drowns at the end of this turn, if it is not 0."""
        self.sheltered = False
        """He is in a bunker."""

    @property
    def swimming(self) -> bool:
        return not (self.story or self.aboard or self.climbing)

    @property
    def has_tripod(self) -> bool:
        return any(gun.name.startswith("Tripod") and gun.shots for gun in self.held)

    def take_hit(self, game: Game, hit: Hit) -> None:
        if not (self.sheltered and hit.cause == "a grenade"):
            super().take_hit(game, hit)

    def condition(self) -> str:
        return super().condition() or ("climbing" if self.climbing else "")


class Cupola(Thing):
    """This is a twin laser under armor, which fires with its gunner's skill."""

    def __init__(
        self, name: str, pose: Pose, gunner: Fighter, setting: Setting
    ) -> None:
        size = setting.rig.work(name).breadth
        super().__init__(f"cupola {name}", pose, size, size)
        self.seat = ROVELLI
        self.label = name
        self.story = setting.rig.stories
        self.blocks_fire = False
        self.armor = setting.terms.cupola.armor
        weapon = setting.cupola_weapon
        self.laser = Gun(gun_type(weapon), dp=weapon.dp)
        self.gunner = gunner
        gunner.aboard = self

    @property
    def works(self) -> bool:
        return self.laser.works and not self.gunner.out

    def take_hit(self, game: Game, hit: Hit) -> None:
        points = against_armor(hit)
        stopped = min(points, self.armor)
        self.armor -= stopped
        in_laser = min(points - stopped, self.laser.dp)
        self.laser.dp -= in_laser
        game.say("{} has {} armor and {} DP left.", self, self.armor, self.laser.dp)
        if points > stopped + in_laser:
            self.gunner.hurt(game, points - stopped - in_laser, hit.by)
        if self.gunner.dead:
            self.out = "destroyed"

    def condition(self) -> str:
        return self.out or ("" if self.works else "silenced")


class Barrier(Thing):
    """This is a gate or a bunker's wall, which only a heavy hit can breach."""

    def __init__(
        self, name: str, pose: Pose, size: tuple[float, float], dp: int, breaches: int
    ) -> None:
        super().__init__(name, pose, *size)
        self.seat = ROVELLI
        self.blocks_fire = False
        self.dp = dp
        self.breaches_left = breaches
        # The modifier for a building already counts its being still (p. 36).
        modifier = SHOOTING.target.building - SHOOTING.movement.target_still
        self.to_be_hit = (modifier, modifier)
        self.inside: Sequence[Fighter] = ()
        self.turns_opening = 0

    def take_hit(self, game: Game, hit: Hit) -> None:
        if self.out or against_armor(hit) < self.dp:
            return
        self.breaches_left -= 1
        game.say("{} is breached.", self)
        if not self.breaches_left:
            self.out = "fallen"
            game.mishap("{} falls.", self)
            for man in self.inside:
                man.hurt(game, man.armor + self.dp, hit.by)


class Swimmer(Thing):
    """This is a creature, a decoy duck or a false trail."""

    def __init__(self, name: str, pose: Pose, kind: Creature, seat: int | None) -> None:
        super().__init__(name, pose, kind.length / FEET_PER_INCH, kind.width)
        self.creature = kind.name
        self.kind = kind
        self.creature = kind.name
        self.seat = seat
        self.dp = kind.dp
        self.to_be_hit = kind.to_be_hit
        self.blocks_fire = False
        self.hidden = False
        """Kim has not found what it is, and may not fire at it."""
        self.prey: Thing | None = None
        self.pace = 0.0
        """It has worked up to this speed, in mph."""
        self.stunned_until = 0

    def take_hit(self, game: Game, hit: Hit) -> None:
        self.dp -= hit.points
        if self.dp <= 0 and not self.out:
            self.out = "killed"
            self.speed = 0
            game.say("{} is killed.", self)


class Shark(Swimmer):
    """This belongs to neither side, and follows the printed procedure."""


class TrainedDolphin(Swimmer):
    limpet = ""
    """The damage of its limpet, while it still has one."""


class FalseTrail(Swimmer):
    """This is a diver counter with nobody under it."""


class Decoy(Swimmer):
    handler: Fighter
    bricks = 0
