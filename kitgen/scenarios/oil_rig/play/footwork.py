"""People move once a turn: out of boats, through the water, up ladders and on deck."""

from collections import Counter
from collections.abc import Sequence

from kitgen.game.rules.movement import MPH_PER_INCH, SQUARE
from kitgen.playtester.geometry import Point, bearing, distance
from kitgen.playtester.things import Thing
from kitgen.scenarios.oil_rig.play.ground import WayUp, cell_of, center_of
from kitgen.scenarios.oil_rig.play.helms import Raider, landing_party
from kitgen.scenarios.oil_rig.play.orders import YARDSTICK
from kitgen.scenarios.oil_rig.play.pieces import KIM, ROVELLI, Fighter
from kitgen.scenarios.oil_rig.play.table import RigTable

TOUCHING = 0.1
"""A swimmer stops this far from what it is after."""
_LONGEST_SWIM = 3
"""People leave a stranded boat if a ladder is within this many inches."""


def nearest(thing: Thing, others: Sequence[Thing]) -> Thing | None:
    return min(
        others,
        key=lambda other: distance(thing.x, thing.y, other.x, other.y),
        default=None,
    )


def swim(table: RigTable, thing: Thing, goal: Point, mph: float, short: float) -> None:
    """Move something through the water, to stop so many inches short of a point."""
    apart = distance(thing.x, thing.y, *goal)
    inches = min(mph / MPH_PER_INCH, apart - short)
    if inches <= 0.01:
        thing.speed = 0
        return
    east = (goal[0] - thing.x) / apart
    south = (goal[1] - thing.y) / apart
    thing.place(thing.x + east * inches, thing.y + south * inches, bearing(east, south))
    thing.speed = inches * MPH_PER_INCH
    table.counter_moves += 1
    table.note_move(thing, "swims")


def swim_up_to(table: RigTable, thing: Thing, target: Thing, mph: float) -> None:
    goal = target.nearest_point(thing.x, thing.y)
    swim(table, thing, goal, mph, thing.half_length + TOUCHING)


def _walk(table: RigTable, person: Fighter, goal: Point) -> None:
    here = start = cell_of(person.x, person.y)
    for _ in range(round(person.pace / MPH_PER_INCH / SQUARE)):
        here = table.ground.next_cell(here, cell_of(*goal))
    if here != start:
        x, y = center_of(here)
        person.place(x, y, bearing(x - person.x, y - person.y))
        person.speed = person.pace
        person.held = [gun for gun in person.held if not gun.name.startswith("Racked")]
        table.counter_moves += 1
        table.note_move(person, "goes")


def _landmark_near(table: RigTable, thing: Thing) -> Point:
    """Find the post on the deck that is nearest to something."""
    posts = [
        (post.at[0] + SQUARE / 2, post.at[1] + SQUARE / 2)
        for post in table.setting.rig.posts
        if post.kind in ("ladder", "rail", "cover")
    ]
    return min(posts, key=lambda post: distance(thing.x, thing.y, *post))


class Footwork:
    """This moves everyone for one turn, and counts who steps onto each ladder."""

    def __init__(self, table: RigTable) -> None:
        self.table = table
        self._stepped_on: Counter[str] = Counter()

    def move_side(self, seat: int) -> None:
        table = self.table
        for person in table.able(seat):
            person.speed = 0
            if person.climbing:
                self._climb(person, person.climbing)
            elif person.swimming and not person.card.swims:
                self._swim_to_rig(person)
            elif person.story == table.deck_story and not person.sheltered:
                self._cross_deck(person)
        if seat == KIM:
            self._unload()

    def _step_on(self, person: Fighter, way: WayUp) -> bool:
        """Put someone on a ladder, if it has room for him in this turn."""
        table = self.table
        if self._stepped_on[way.name] >= table.rulings.climbers_abreast:
            return False
        self._stepped_on[way.name] += 1
        table.put_in_water(person, way.foot.x, way.foot.y)
        table.stand(person, way.foot.x, way.foot.y, 0)
        person.climbing = way
        person.speed = person.pace
        person.reaches_deck = person.busy_until = table.turn + table.deck_story - 1
        table.counter_moves += 1
        table.say("{} starts up {}.", person, way.name)
        return True

    def _climb(self, person: Fighter, way: WayUp) -> None:
        table = self.table
        person.speed = person.pace
        if table.turn < person.reaches_deck:
            return
        person.climbing = None
        table.stand(person, *center_of(cell_of(*way.head)), table.deck_story)
        table.counter_moves += 1
        table.say("{} stands on the deck.", person)
        if person.seat == KIM:
            table.boarded = True

    def _swim_to_rig(self, person: Fighter) -> None:
        table = self.table
        ground = table.ground
        ramp = ground.ramp_at(person.x, person.y)
        way = ground.way_up(ramp.name) if ramp else self._nearest_ladder(person)
        if person.gap(way.foot) <= table.rulings.docking_reach:
            self._step_on(person, way)
            return
        mph = person.pace if ramp else person.swimming_pace
        swim(table, person, (way.foot.x, way.foot.y), mph, 0)

    def _nearest_ladder(self, thing: Thing) -> WayUp:
        ladders = self.table.ground.ladders
        return min(ladders, key=lambda way: way.foot.distance_to(thing.x, thing.y))

    def _unload(self) -> None:
        """Send people up from a berthed boat, and over the side of a stranded one."""
        table = self.table
        for craft in table.afloat(KIM):
            helm = craft.player
            if craft.speed or not isinstance(helm, Raider):
                continue
            berthed = helm.is_berthed(craft)
            near = craft.gap(self._nearest_ladder(craft).foot) < _LONGEST_SWIM
            stranded = near and helm.is_stranded(craft) and helm.lands_now(craft)
            for person in landing_party(table, craft):
                if berthed and helm.goal in table.ground.ladders:
                    self._step_on(person, helm.goal)
                elif berthed or stranded:
                    table.put_in_water(person, *craft.point(craft.half_length, 0))
                    table.say("{} goes over the side.", person)
                    person.busy_until = table.turn

    def _cross_deck(self, person: Fighter) -> None:
        """Walk toward the enemy, if he found nothing to fire at last turn."""
        table = self.table
        if person.idle_turn == table.turn - 1 and person.busy_until < table.turn:
            enemy = self._prey(person) if person.seat == KIM else self._threat(person)
            if enemy:
                _walk(table, person, _landmark_near(table, enemy))
        at_rail = bool(table.ground.view_from(person.x, person.y))
        person.braced = not person.speed and (at_rail or person.has_tripod)

    def _prey(self, boarder: Fighter) -> Thing | None:
        table = self.table
        if table.kim.tactic == YARDSTICK:
            return None
        in_the_open = [
            person
            for person in table.people[ROVELLI]
            if person.story == table.deck_story
            and not (person.dead or person.sheltered)
        ]
        return nearest(boarder, in_the_open)

    def _threat(self, defender: Fighter) -> Thing | None:
        """Pick the attacker whom a defender goes to meet, if he is free to."""
        table = self.table
        card = defender.card
        orders = table.rovelli
        hides = card.rovelli or card.role == "Bodyguard"
        if hides or defender.has_tripod or card.role == "Anti-boat":
            return None
        if card.post and card.post.kind not in orders.movers:
            return None
        boarders = [one for one in table.able(KIM) if one.story or one.climbing]
        if boarders or orders.waits_for_boarders:
            return nearest(defender, boarders)
        return nearest(defender, table.afloat(KIM))
