import re
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from packs import pdf_of, quick
from pagechecks import page_faults
from towns import DRY_GULCH, EDITION, grid_town, midville

import kitgen
from kitgen.errors import InputError
from kitgen.reading import UserFile
from kitgen.scenarios.gauntlet.reveals import town_findings
from kitgen.scenarios.gauntlet.town.geometry import Area
from kitgen.scenarios.gauntlet.town.network import distances, section_ends
from kitgen.scenarios.gauntlet.town.outlines import reaches_into, surrounds
from kitgen.scenarios.gauntlet.town.posts import town_posts
from kitgen.scenarios.gauntlet.town.reader import read_town

SMALL = DRY_GULCH.read_text(encoding="utf-8")


def read(text):
    return read_town(UserFile("my.toml", text), EDITION)


def test_midville_has_the_size_and_streets_that_the_scenario_needs():
    town = midville()
    assert (town.area.width, town.area.height) == (30, 40)
    assert [block.number for block in town.blocks] == list(range(1, 21))
    assert len(town.intersections) <= 24
    assert {len(corner.arms) for corner in town.intersections} == {3, 4}
    assert all(
        section.length >= 3 and section.breadth == 2 for section in town.sections
    )
    assert {number for corner in town.intersections for number in corner.blocks} == set(
        range(1, 21)
    )


def test_midville_is_entered_on_maple_beside_block_20_and_left_on_kazango():
    town = midville()
    first = town.intersections[town.entry.intersection]
    assert (town.entry.stretch.street, town.exit.stretch.street, town.exit.edge) == (
        "Maple",
        "Kazango",
        "north",
    )
    assert first.area.left > 22 and first.area.top > 30
    assert town.empty_block == 20 and 20 in first.blocks


def test_midville_has_several_routes_and_none_under_eight_sections():
    town = midville()
    ends = section_ends(town.intersections)
    out, back = (
        distances(town.intersections, ends, gate.intersection)
        for gate in (town.entry, town.exit)
    )
    assert out[town.exit.intersection] == 8
    halfway = [corner for corner in out if out[corner] == back[corner] == 4]
    assert len(halfway) >= 3


def test_no_letter_or_a4_seam_touches_an_intersection_of_midville():
    for corner in midville().intersections:
        assert not any(
            corner.area.left <= x <= corner.area.right for x in (7.5, 15, 22.5)
        ), corner.name
        assert not any(
            corner.area.top <= y <= corner.area.bottom for y in (10, 20, 30)
        ), corner.name


def test_a_small_town_is_surveyed_as_drawn():
    town = read(SMALL)
    assert {corner.name: corner.blocks for corner in town.intersections} == {
        "Back & Mine": (1, 2, 3),
        "Back & Well": (2, 3),
        "Front & Mine": (1, 3, 5),
        "Front & Well": (2, 3, 4, 5),
    }
    assert {section.name: section.area for section in town.sections} == {
        "Back, Mine to Well": (5.25, 3, 11.75, 5),
        "Back, Well to its dead end": (14.25, 3, 18.25, 5),
        "Front, Mine to Well": (5.25, 9.75, 11.75, 12.25),
        "Mine, Back to Front": (3, 5.25, 5, 9.5),
        "Well, Back to Front": (12, 5.25, 14, 9.5),
    }
    assert sorted(map(len, section_ends(town.intersections).values())) == [
        1,
        2,
        2,
        2,
        2,
    ]


@pytest.mark.parametrize("town", [midville(), read(SMALL)], ids=["midville", "small"])
def test_land_and_pavement_cover_the_map_exactly_once(town):
    parts = town.pavement + [part for block in town.blocks for part in block.land]
    assert (
        sum(part.width * part.height for part in parts)
        == town.area.width * town.area.height
    )
    assert not any(one.overlaps(other) for one, other in combinations(parts, 2))


@pytest.mark.parametrize("town", [midville(), read(SMALL)], ids=["midville", "small"])
def test_posts_suit_their_cover_and_never_straddle_a_wall(town):
    for block in town.blocks:
        posts = town_posts(town)[block.number]
        for post in (post for rank in posts.on_foot + posts.mounted for post in rank):
            inside = [b for b in block.buildings if reaches_into(b.outline, post.area)]
            if post.cover in ("wall", "parking"):
                assert not inside
            else:
                assert [surrounds(b.outline, post.area) for b in inside] == [True]
        assert {post.cover for rank in posts.mounted for post in rank} <= {
            "door",
            "parking",
        }


def test_doorways_that_face_a_street_come_first_and_back_doors_later():
    depot = town_posts(midville())[2].on_foot
    assert {(post.cover, post.faces) for post in depot[0]} == {("doorway", "south")}
    assert [post.faces for post in depot[-1]] == ["north"]
    assert all(
        posts.on_foot[0][0].cover == "doorway"
        for posts in town_posts(midville()).values()
    )


def test_an_area_in_the_notch_of_an_outline_is_outside_it():
    ell = [(0, 0), (2, 0), (2, 1), (1, 1), (1, 2), (0, 2)]
    assert not reaches_into(ell, Area(1, 1, 2, 2))
    assert reaches_into(ell, Area(0.75, 1, 2, 2)) and not surrounds(
        ell, Area(0.75, 1, 2, 2)
    )
    assert surrounds(ell, Area(0, 0, 2, 1))


WELL = '{ name = "Well", from = [13, 4], to = [13, 15] },'
MISTAKES = [
    (("to = [18.5, 4]", "to = [16, 4]"), "'Back, Well to its dead end' is too short"),
    (
        ("to = [4, 11]", "to = [4, 8]", "from = [13, 4]", "from = [13, 7]"),
        "block 3 and block 2|block 2 and block 1",
    ),
    ((", doors = [[15.5, 12.5]]", ""), "block 4 has no door"),
    (("[14.25, 12.5, 17, 14.5]", "[15.25, 12.5, 15.75, 13]"), "block 4 has no room"),
    (
        ("[[15.5, 12.5]]", "[[15.5, 13]]"),
        r"block 4, building 'Jail': the opening at \[15.5, 13\]",
    ),
    (
        ("[14.25, 12.5, 17, 14.5]", "[13, 12.5, 17, 14.5]"),
        "building 'Jail' reaches out of its block",
    ),
    (("[14.25, 12.5, 17, 14.5]", "[17, 12.5, 14.25, 14.5]"), "'Jail': a box is"),
    (
        ("[14.25, 12.5, 17, 14.5]", "[14.3, 12.5, 17, 14.5]"),
        "'Jail': `box` cannot be .14.3, .*steps of 0.25",
    ),
    (("[14.25, 12.5, 17, 14.5]", "[nan, 12.5, 17, 14.5]"), "'Jail'.*box"),
    (
        ("[11.75, 7.5], [11.75, 9.5]", "[11.75, 9.5], [11.75, 7.5]"),
        "'Saloon': .*crosses itself",
    ),
    (
        (
            '{ name = "Jail"',
            '{ name = "Cell", box = [15, 13, 16, 14] }, { name = "Jail"',
        ),
        "'Cell' overlaps .*'Jail'",
    ),
    (
        ('kind = "hall"', 'kind = "hal"'),
        "'Chapel': 'hal' is unknown. Use one of .*hall",
    ),
    (("trees = [[1, 4]]", "tress = [[1, 4]]"), "block 1.*'tress'. Use one of .*trees"),
    (
        ("[[15.5, 12.5]]", "[15.5, 12.5]"),
        "'Jail': `doors` cannot be .*one more pair of brackets",
    ),
    (("at = [7, 13.5]", ""), "block 5: `at` is missing. Give a point"),
    (("trees = [[1, 4]]", "empty_block = 1"), "block 1: `empty_block` .*Move it above"),
    ((', edge = "north"', ""), '`exit`: `edge` is missing. Give "north"'),
    (("number = 5", "number = 0x" + "f" * 5000), "`number` cannot be so large"),
    (("trees = [[1, 4]]", "trees = [[4, 4]]"), r"block 1, the tree at \[4, 4\]"),
    (("number = 5", "number = 4"), "2 blocks numbered 4"),
    (("at = [7, 13.5]", "at = [7, 11]"), "block 5: `at`.*on a street"),
    (('street = "Front"', 'street = "Frnt"'), "Did you mean 'Front'"),
    (('edge = "north"', 'edge = "south"'), "'Mine' does not reach the south edge"),
    (('"Mine", edge = "north"', '"Front", edge = "east"'), "the same road"),
    (
        ("empty_block = 4", "empty_block = 1"),
        "`empty_block` must be next to the entry at 'Front & Well'",
    ),
    (("to = [13, 15]", "to = [14, 15]"), "'Well' must run north-south or east-west"),
    (("to = [13, 15]", "to = [13, 16]"), "'Well' lies partly off the map"),
    ((WELL, WELL * 2), "'Well' and 'Well' run into each other"),
    (
        (WELL, WELL + '{ name = "Lost", from = [7, 1], to = [10, 1] },'),
        "'Lost' meets no other",
    ),
    (("size = [20, 15]", "size = [20, 151]"), "150"),
]


@pytest.mark.parametrize(
    ("changes", "message"), MISTAKES, ids=[message[:30] for _, message in MISTAKES]
)
def test_a_mistake_is_refused_naming_the_file_and_the_place(changes, message):
    text = SMALL
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    with pytest.raises(InputError, match=rf"^my\.toml.*({message})"):
        read(text)


def test_a_town_with_no_route_from_entry_to_exit_is_refused():
    text = """
        name = "Split"
        size = [20, 20]
        entry = { street = "South", edge = "east" }
        exit = { street = "Upper", edge = "north" }
        streets = [
          { name = "North", from = [0, 4], to = [20, 4] },
          { name = "Upper", from = [9, 0], to = [9, 4] },
          { name = "South", from = [0, 15], to = [20, 15] },
          { name = "Lower", from = [9, 15], to = [9, 20] },
        ]
        [[block]]
        number = 1
        at = [1, 9]
        buildings = [{ box = [4, 6, 8, 9], doors = [[6, 6]] }]
    """
    with pytest.raises(
        InputError,
        match=r"no route from .* 'South & Lower' to the exit at 'North & Upper'",
    ):
        read(text)


def test_accents_saved_apart_from_their_letters_give_the_same_town():
    assert read(SMALL.replace("Saloon", "Cafe\u0301")) == read(
        SMALL.replace("Saloon", "Caf\u00e9")
    )


def test_a_town_past_a_limit_is_refused():
    with pytest.raises(InputError, match="300"):
        read(grid_town(18, 18))


def test_a_street_may_end_at_a_kerb_or_change_its_name_at_an_intersection():
    halves = (
        '{ name = "Well", from = [13, 5], to = [13, 11] }, '
        '{ name = "Low", from = [13, 11], to = [13, 15] },'
    )
    town = read(SMALL.replace(WELL, halves))
    assert [section.area for section in town.sections] == [
        section.area for section in read(SMALL).sections
    ]
    assert town.intersections[-1].name == "Front & Well & Low"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_notepad_saves_it_or_a_person_types_it_is_the_same_town(
    tmp_path, encoding
):
    typed = (
        SMALL.replace("Saloon", "Café")
        .replace("kind = ", "Kind = ")
        .replace('"hall"', '" Hall"')
    )
    typed = typed.replace('street = "Front"', 'street = "FRONT"').replace(
        "empty_block", "Empty-Block"
    )
    (tmp_path / "town.toml").write_bytes(typed.replace("\n", "\r\n").encode(encoding))
    assert kitgen.roll(
        "gauntlet", "a", town=tmp_path / "town.toml"
    ).rolled.town == read(SMALL.replace("Saloon", "Café"))


NUMBERS = [match.span() for match in re.finditer(r"(?<![\w.])\d+(\.\d+)?", SMALL)]
VALUES = [
    match.span() for match in re.finditer(r'"[^"]*"|\[[\d., ]+\]|\{[^{}]*\}', SMALL)
]
ODD = [
    '""',
    '" "',
    "[]",
    "{}",
    "[[]]",
    "nan",
    "-1",
    "1e99",
    "true",
    "9" * 40,
    '"<b>&"',
    "[0, 0]",
    "1979-05-27",
]
EDITS = st.tuples(
    st.sampled_from(NUMBERS), st.integers(0, 84).map(lambda cells: f"{cells / 4:g}")
) | st.tuples(st.sampled_from(NUMBERS + VALUES), st.sampled_from(ODD))


@settings(quick, max_examples=400)
@given(st.lists(EDITS, min_size=1, max_size=3))
def test_a_damaged_town_gives_a_kit_or_a_message(edits):
    text = SMALL
    for (start, end), value in sorted(edits, reverse=True):
        text = text[:start] + value + text[end:]
    try:
        town = read(text)
    except InputError as error:
        assert str(error).startswith("my.toml")
    else:
        rolled = kitgen.roll("gauntlet", "fuzz", town=UserFile("my.toml", text)).rolled
        assert (len(rolled.roads), len(town_findings(rolled, rolled.town))) == (
            len(town.sections),
            len(town.intersections),
        )


def test_the_town_in_the_docs_makes_a_pack():
    text = re.search(
        r"```toml\n(.*?)```",
        (DRY_GULCH.parents[1] / "towns.md").read_text("utf-8"),
        re.DOTALL,
    )[1]
    kit = kitgen.roll("gauntlet", "docs", town=UserFile("docs.toml", text))
    assert [section.name for section in kit.rolled.town.sections] == [
        "Low, High to its dead end"
    ]
    assert page_faults(pdf_of(kit)) == []
