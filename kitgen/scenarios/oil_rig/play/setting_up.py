"""Puts a kit's pieces on the table, as its sheets say."""

from collections.abc import Sequence

from kitgen.game.rules.movement import SQUARE
from kitgen.playtester.control import roll_reflexes
from kitgen.playtester.crafts import Craft
from kitgen.playtester.geometry import Point, Pose
from kitgen.playtester.outfitting import boat_craft
from kitgen.scenarios.oil_rig.commands import aboard
from kitgen.scenarios.oil_rig.forces import Recruit, Vessel
from kitgen.scenarios.oil_rig.play.ground import (
    HEADINGS,
    WayUp,
    center,
    inward_from_gate,
)
from kitgen.scenarios.oil_rig.play.helms import Raider, Sentry, entry_speed
from kitgen.scenarios.oil_rig.play.pieces import (
    KIM,
    ROVELLI,
    Barrier,
    Cupola,
    Decoy,
    FalseTrail,
    Fighter,
    TrainedDolphin,
)
from kitgen.scenarios.oil_rig.play.table import RigTable
from kitgen.scenarios.oil_rig.playbook import PILOT
from kitgen.scenarios.oil_rig.rig import StartingPost, Work

_GATE_THICKNESS = 0.1
_ENDLESS_SHOTS = 1000
_LANE = 0.95
"""Kim's boats come in abreast, this many inches apart."""
_LANE_ORDER = (0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6)


def set_up(table: RigTable) -> None:
    _set_garrison(table)
    _set_crew(table)
    _set_defending_boats(table)
    _set_divers(table)
    _set_attacking_boats(table)
    _set_dolphins(table)


def _enlist(table: RigTable, card: Recruit, seat: int) -> Fighter:
    person = Fighter(card, seat, table.setting)
    table.people[seat].append(person)
    return person


def _square_of(post: StartingPost) -> Point:
    return post.at[0] + SQUARE / 2, post.at[1] + SQUARE / 2


def _set_bunker(table: RigTable, work: Work) -> None:
    terms = table.setting.terms.bunker
    pose = (*center(work.box), 0)
    size = (work.length, work.breadth)
    walls = Barrier(f"bunker {work.name}", pose, size, terms.dp, terms.breaches)
    walls.story = table.deck_story
    walls.label = work.name
    table.bunkers.append(table.add(walls))
    through_slot = table.rulings.through_slot
    men = []
    for card in table.rolled.bunker_men:
        if card.inside == work.name:
            man = table.add(_enlist(table, card, ROVELLI))
            table.stand(man, walls.x, walls.y, table.deck_story)
            man.to_be_hit = (through_slot, through_slot)
            man.doorway = terms.dp
            man.sheltered = man.braced = True
            man.held[0].shots = _ENDLESS_SHOTS
            men.append(man)
    walls.inside = men


def _set_garrison(table: RigTable) -> None:
    rig = table.setting.rig
    for bunker in rig.bunkers:
        _set_bunker(table, bunker)
    for work, card in zip(rig.cupolas, table.rolled.cupola_gunners, strict=True):
        pose = (*center(work.box), HEADINGS[work.facing])
        cupola = Cupola(work.name, pose, _enlist(table, card, ROVELLI), table.setting)
        cupola.to_be_hit = (table.rulings.cupola_size, table.rulings.cupola_size)
        table.cupolas.append(table.add(cupola))
    terms = table.setting.terms.gate
    for ramp in rig.ramps:
        pose = (*inward_from_gate(ramp, 0), HEADINGS[ramp.facing])
        size = (_GATE_THICKNESS, ramp.breadth)
        gate = Barrier(f"gate {ramp.name}", pose, size, terms.dp, terms.breaches)
        table.gates[ramp.name] = table.add(gate)


def _set_crew(table: RigTable) -> None:
    for card in table.rolled.crew:
        if card.post:
            person = table.add(_enlist(table, card, ROVELLI))
            story = table.roof_story if card.post.kind == "high" else table.deck_story
            table.stand(person, *_square_of(card.post), story)
            person.braced = person.has_tripod


def _launch(
    table: RigTable, boat: Vessel, pose: Pose, people: Sequence[Recruit], seat: int
) -> Craft:
    cards = sorted(aboard(boat, people), key=lambda card: card.role != PILOT)
    crew = [_enlist(table, card, seat) for card in cards]
    craft = table.add(boat_craft(boat, pose, crew, name=f"{boat.number} {boat.name}"))
    craft.seat = seat
    craft.label = boat.number
    craft.blocks_fire = False
    craft.inside = table.rulings.boat_hits
    roll_reflexes(table, craft)
    table.hulls[craft] = boat.hull
    table.fleets[seat].append(craft)
    return craft


def _set_defending_boats(table: RigTable) -> None:
    for boat in table.rolled.defense_boats:
        ramp = table.setting.rig.work(boat.start)
        x, y = inward_from_gate(ramp, SQUARE + boat.hull.length / 2)
        pose = (x, y, HEADINGS[ramp.facing])
        craft = _launch(table, boat, pose, table.rolled.crew, ROVELLI)
        craft.player = Sentry(table, ramp)


def _set_divers(table: RigTable) -> None:
    divers = {card.number: card for card in table.rolled.divers}
    duck = table.setting.sea.duck
    for number, post in table.rolled.diver_posts.items():
        pose = (*_square_of(post), HEADINGS[post.facing])
        if number not in divers:
            trail = FalseTrail(f"false trail {number}", pose, duck, ROVELLI)
            trail.hidden = True
            trail.label = number
            table.swimmers.append(table.add(trail))
            continue
        diver = table.add(_enlist(table, divers[number], ROVELLI))
        diver.hidden = True
        table.put_in_water(diver, pose[0], pose[1])
        bricks = sum(item.name == "Plastique brick" for item in diver.card.gear)
        if bricks:
            decoy = Decoy(f"the decoy of {number}", pose, duck, ROVELLI)
            decoy.hidden = True
            decoy.handler = diver
            decoy.bricks = bricks
            table.swimmers.append(table.add(decoy))


def _passengers(boat: Vessel, table: RigTable) -> int:
    return len(aboard(boat, table.rolled.attackers)) - boat.hands


def _goal(boat: Vessel, table: RigTable, taken: Sequence[WayUp]) -> WayUp:
    """Give a boat's way aboard. A ramp holds one boat, so the rest use a ladder."""
    ground = table.ground
    goal = ground.way_up(boat.goal)
    if goal in ground.ramps and goal in taken and _passengers(boat, table):
        return next(way for way in ground.ladders if way.outward == goal.outward)
    return goal


def _free_lane(goal: WayUp, taken: Sequence[Point]) -> Point:
    """Find the nearest point abreast of a goal that no other boat is heading for."""
    foot = goal.foot
    lanes = [foot.point(0, steps * _LANE) for steps in _LANE_ORDER]
    for lane in lanes:
        aside = foot.offset(*lane)[1]
        if all(abs(foot.offset(*other)[1] - aside) > _LANE - 0.1 for other in taken):
            return lane
    return lanes[-1]


def _edge_pose(table: RigTable, lane: Point, goal: WayUp, length: float) -> Pose:
    """Put a boat's stern on the edge of the sea, with its bow along a lane."""
    rig = table.setting.rig
    middle_x, middle_y = rig.size[0] / 2, rig.size[1] / 2
    foot = goal.foot
    x = middle_x + foot.dx * (rig.sea[0] - length) / 2 if foot.dx else lane[0]
    y = middle_y + foot.dy * (rig.sea[1] - length) / 2 if foot.dy else lane[1]
    return x, y, (goal.outward + 180) % 360


def _set_attacking_boats(table: RigTable) -> None:
    """Give the fullest boats the lanes that are nearest to their goals."""
    boats = sorted(table.rolled.attack_boats, key=lambda one: -_passengers(one, table))
    goals: list[WayUp] = []
    lanes: dict[str, list[Point]] = {}
    for boat in boats:
        goal = _goal(boat, table, goals)
        goals.append(goal)
        lane = _free_lane(goal, lanes.setdefault(boat.start, []))
        lanes[boat.start].append(lane)
        pose = _edge_pose(table, lane, goal, boat.hull.length)
        craft = _launch(table, boat, pose, table.rolled.attackers, KIM)
        helm = Raider(table, goal, (*lane, pose[2]))
        craft.player = helm
        craft.speed = entry_speed(craft, helm.inches_to_go(craft))


def _set_dolphins(table: RigTable) -> None:
    kind = table.setting.sea.dolphin
    escorted = {craft.label: craft for craft in table.fleets[KIM]}
    for card in table.rolled.dolphins:
        craft = escorted[card.beside]
        pose = (*craft.point(0, _LANE / 2), craft.heading)
        dolphin = TrainedDolphin(f"dolphin {card.number}", pose, kind, KIM)
        dolphin.label = card.number
        dolphin.limpet = card.limpet.damage
        dolphin.pace = kind.top_speed
        table.swimmers.append(table.add(dolphin))
