"""People ride in vehicles or go on foot, carry weapons, and get hurt."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import TYPE_CHECKING

from kitgen.game.gear import Attack, Gear
from kitgen.game.people import Skills, person_rules, running_speed
from kitgen.game.rules.figures import read_damage
from kitgen.game.rules.hits import HITS
from kitgen.game.rules.movement import SQUARE, squares_by_phase
from kitgen.game.rules.shooting import SHOOTING
from kitgen.game.rules.weapons import WEAPONS, WeaponPlay
from kitgen.playtester.geometry import Point, Pose
from kitgen.playtester.things import Gun, GunType, Hit, Thing

if TYPE_CHECKING:
    from kitgen.playtester.game import Game

PERSON = person_rules()


class Person(Thing):
    """This is one person. On foot, he fills one square of the grid."""

    def __init__(
        self,
        name: str,
        skills: Skills,
        gear: Sequence[Gear] = (),
        pose: Pose = (0, 0, 0),
    ) -> None:
        super().__init__(name, pose, SQUARE, SQUARE)
        self.skills = skills
        self.to_be_hit = (SHOOTING.target.pedestrian, SHOOTING.target.pedestrian)
        self.guns = hand_guns(gear)
        self.armor = 0
        self.vest = 0
        self.vest_works_on = 0
        """The vest's points stop a hit only on this or less on 1d."""
        self.pace = PERSON.speed
        if gear or "Running" in skills:
            self._wear(gear)
        self.wounds = 0
        self.aboard: Thing | None = None
        """He fires from this, and is hit only through it."""
        self.bonus = 0
        """This is added to his every roll to hit."""
        self.computer = 0
        self.braced = False
        self.doorway = 0
        """The DP of the wall round the door or window that he fires from, if any."""
        self.fired_turn = 0
        self.moved_turn = 0
        self.stunned_until = 0
        """He does nothing up to the end of this turn."""

    def _wear(self, gear: Sequence[Gear]) -> None:
        self.pace = running_speed(self.skills, gear)
        for item in gear:
            if item.armor and item.armor.works_on < 6:
                self.vest += item.armor.dp
                self.vest_works_on = item.armor.works_on
            elif item.armor:
                self.armor += item.armor.dp

    def skill(self, name: str) -> int:
        """Give what a skill adds to a roll, with any lack of it and any wound."""
        level = self.skills.get(name)
        if level is None:
            level = PERSON.unskilled_to_hit.get(name, 0)
        return level + PERSON.wounded_penalty if self.wounds else level

    @property
    def dead(self) -> bool:
        return self.wounds >= PERSON.dp

    def lie_down(self) -> None:
        self.to_be_hit = (SHOOTING.target.prone, SHOOTING.target.prone)

    def take_hit(self, game: "Game", hit: Hit) -> None:
        points = max(hit.points, HITS.wounds.least_damage)
        if self.doorway and hit.margin < SHOOTING.cover.doorway_margin:
            points -= self.doorway
        if points > 0:
            self.hurt(game, points, hit.by)
        else:
            game.say("The wall shields {}.", self)

    def hurt(
        self, game: "Game", points: int, by: Thing | None, armored: bool = True
    ) -> int:
        """Take damage, and give back what passes through him."""
        if armored:
            points = self._through_armor(game, points)
        taken = min(points, PERSON.dp - self.wounds)
        if not taken:
            return points
        self.wounds += taken
        state = "wounded"
        if self.wounds >= HITS.wounds.unconscious_at:
            state = "killed" if self.dead else "knocked out"
            self.out = state
            self.beaten_by = self.beaten_by or by
            self.speed = 0
            self.blocks_fire = False
        game.say("{} is {}.", self, state)
        game.person_hurt(self, by)
        return points - taken

    def _through_armor(self, game: "Game", points: int) -> int:
        stopped = 0
        if self.vest and game.cup.roll(1, "damage") <= self.vest_works_on:
            stopped = min(points, self.vest)
            self.vest -= stopped
        worn = min(points - stopped, self.armor)
        self.armor -= worn
        if stopped + worn:
            game.say("The armor of {} stops {}.", self, stopped + worn)
        return points - stopped - worn

    def condition(self) -> str:
        return self.out or ("wounded" if self.wounds else "")


@cache
def _hand_gun_type(name: str, look: str, attack: Attack) -> GunType:
    grenade = name.lower().removesuffix(" grenade") if look == "grenade" else ""
    return GunType(
        name,
        attack.to_hit,
        read_damage(attack.damage),
        WEAPONS.by_look["light laser"] if look == "laser" else WeaponPlay(),
        max(attack.range, SQUARE),
        attack.skill,
        against_vehicles=attack.against_vehicles or "tires only",
        held=True,
        grenade=grenade,
    )


def hand_guns(gear: Iterable[Gear]) -> list[Gun]:
    """Make one weapon of each kind that is carried, with all its shots and clips."""
    guns: dict[str, Gun] = {}
    spare = []
    for item in gear:
        if item.attack and item.name in guns:
            guns[item.name].shots += item.attack.shots
        elif item.attack:
            kind = _hand_gun_type(item.name, item.look, item.attack)
            guns[item.name] = Gun(kind, shots=item.attack.shots)
        elif item.feeds:
            spare.append(item)
    for item in spare:
        if item.feeds in guns:
            guns[item.feeds].shots += item.shots
    return list(guns.values())


def walk(game: "Game", person: Person, goal: Point) -> None:
    """Move someone on foot toward a point, by as many squares as this phase allows."""
    start = person.pose
    squares = int(squares_by_phase(person.pace)[game.phase - 1])
    for _ in range(squares):
        _take_step(game, person, goal)
    if person.pose == start:
        return
    person.speed = person.pace
    person.moved_turn = game.turn
    person.braced = False
    game.counter_moves += 1
    if game.journal:
        game.journal.note_walk(game, person, start)


def _take_step(game: "Game", person: Person, goal: Point) -> None:
    """Step into the next square, or along a wall if that square cannot be entered."""
    goal_x, goal_y = goal
    x = person.x + min(max(goal_x - person.x, -SQUARE), SQUARE)
    y = person.y + min(max(goal_y - person.y, -SQUARE), SQUARE)
    for step in ((x, y), (x, person.y), (person.x, y)):
        if step != (person.x, person.y) and game.can_walk(person, *step):
            person.x, person.y = step
            return
