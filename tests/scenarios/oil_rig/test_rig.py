"""The rig's geometry, and who stands where on it."""

from itertools import combinations
from math import atan2, degrees

import kitgen

RIG = kitgen.roll("oil-rig", "rig").rolled.setting.rig
STEPS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
SOLID = [
    *RIG.pillars,
    *RIG.stairs,
    *(work.box for work in (*RIG.bunkers, *RIG.cupolas)),
    *(fixture.box for fixture in RIG.fixtures if fixture.kind != "helipad"),
]


def within(point, *boxes):
    return any(
        x < point[0] < x + width and y < point[1] < y + height
        for x, y, width, height in boxes
    )


def on_deck(point):
    edges = zip(RIG.deck, RIG.deck[1:] + RIG.deck[:1], strict=True)
    return (
        sum(
            x > point[0] and min(y, to_y) < point[1] < max(y, to_y)
            for (x, y), (_, to_y) in edges
        )
        % 2
        == 1
    )


def walkable(point):
    return (on_deck(point) or within(point, *RIG.bridges)) and not within(
        point, RIG.building, *SOLID
    )


def squares(post):
    """The middles of the two squares that a counter covers."""
    (x, y), (dx, dy) = post.at, STEPS[post.facing]
    return (x + 0.125, y + 0.125), (x + 0.125 - dx / 4, y + 0.125 - dy / 4)


def middle(box):
    return box[0] + box[2] / 2, box[1] + box[3] / 2


def test_every_post_is_on_the_right_kind_of_ground():
    ramps = [work.box for work in (*RIG.ramps, *RIG.ladders)]
    for post in RIG.posts:
        for square in squares(post):
            assert not within(square, *SOLID), post
            if post.kind == "water":
                assert within(square, (0, 0, *RIG.size))
                assert not on_deck(square) and not within(square, *ramps), post
            elif post.kind == "high":
                assert within(square, RIG.building, *RIG.catwalks), post
            else:
                assert walkable(square) and not within(square, *RIG.catwalks), post


def test_no_two_posts_share_a_square_and_nobody_shares_a_post():
    covered = [square for post in RIG.posts for square in squares(post)]
    assert len(set(covered)) == len(covered)
    for seed in range(200):
        rolled = kitgen.roll("oil-rig", seed).rolled
        ashore = [person.post for person in rolled.crew if not person.inside]
        posts = [*ashore, *rolled.diver_posts.values()]
        assert len(set(posts)) == len(posts) == 17 + 6
        assert all(post.kind != "water" for post in ashore)
        assert all(
            diver.post == rolled.diver_posts[diver.number] for diver in rolled.divers
        )
        assert all(post.kind == "water" for post in rolled.diver_posts.values())


def test_a_boarder_can_walk_from_any_ladder_to_every_post_and_stair():
    def top(ladder):
        (x, y), (dx, dy) = middle(ladder.box), STEPS[ladder.facing]
        return x - 0.375 * dx + 0.125 * abs(dy), y - 0.375 * dy + 0.125 * abs(dx)

    reached, edge = set(), [top(RIG.ladders[0])]
    while edge:
        square = edge.pop()
        if square not in reached and walkable(square):
            reached.add(square)
            edge += [
                (square[0] + dx / 4, square[1] + dy / 4) for dx, dy in STEPS.values()
            ]
    assert reached >= {top(ladder) for ladder in RIG.ladders}
    assert reached >= {
        squares(post)[0] for post in RIG.posts if post.kind not in ("high", "water")
    }
    for x, y, width, _ in RIG.stairs:
        assert (
            x - 0.125 if x < RIG.size[0] / 2 else x + width + 0.125,
            y + 0.125,
        ) in reached


def test_nothing_solid_stands_in_anything_else():
    for one, other in combinations([*SOLID, *(ramp.box for ramp in RIG.ramps)], 2):
        assert not all(
            one[at] < other[at] + other[at + 2] and other[at] < one[at] + one[at + 2]
            for at in (0, 1)
        )


def test_there_are_four_of_each_defense_and_cupolas_are_blind_toward_the_middle():
    assert (len(RIG.bunkers), len(RIG.cupolas), len(RIG.ramps), RIG.sea) == (
        4,
        4,
        4,
        (32, 42),
    )
    behind = {
        "north-west": 45,
        "north-east": 135,
        "south-east": -135,
        "south-west": -45,
    }
    for cupola in RIG.cupolas:
        x, y = middle(cupola.box)
        assert (
            abs(
                degrees(atan2(RIG.size[1] / 2 - y, RIG.size[0] / 2 - x))
                - behind[cupola.facing]
            )
            < 5
        )


def test_a_ramp_shoals_a_quarter_inch_every_two_and_ends_dry():
    assert (RIG.drafts, RIG.draft_step) == ((1, 0.75, 0.5, 0.25), 2)
    assert all(max(ramp.box[2:]) > 8 for ramp in RIG.ramps)
