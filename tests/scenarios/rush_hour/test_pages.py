import re
from itertools import combinations, product
from math import dist

import pytest
from msgspec.structs import replace
from packs import files_of, pdf_of
from pagechecks import all_marks, page_faults, page_texts, penetration

import kitgen
from kitgen.api import options_for
from kitgen.drawing.shapes import INCH, Group, Path
from kitgen.pack import lay_out
from kitgen.scenarios.rush_hour.geometry import BEND, EDGE, chained, cuts, on_road, point
from kitgen.scenarios.rush_hour.model import Section
from kitgen.scenarios.rush_hour.pages.placing import opening_sections
from kitgen.scenarios.rush_hour.pages.road_art import KIND_NAMES

COUNTER = Path([(-18, -36), (18, -36), (18, 36), (-18, 36)])


def corners(shape):
    if not isinstance(shape, Group):
        return list(shape.steps)
    a, b, c, d, e, f = shape.matrix
    return [(a * x + c * y + e, b * x + d * y + f) for inner in shape.shapes for x, y in corners(inner)]


def with_opening(kit, *kinds):
    sections = (kit.rolled.sections[0], *(Section(kind, (1, 1)) for kind in kinds), *kit.rolled.sections[3:])
    return replace(kit, rolled=replace(kit.rolled, sections=sections))


def inside(text, frame):
    return all(frame.box[at] <= text.box[at] and text.box[at + 2] <= frame.box[at + 2] for at in (0, 1))


def framed(pages, width, height):
    """The texts in each outline of that size."""
    return [
        [text.text for text in texts if inside(text, shape)]
        for texts, shapes in pages
        for shape in shapes
        if shape.framed
        and (shape.box[2] - shape.box[0], shape.box[3] - shape.box[1])
        == pytest.approx((width, height), abs=0.01)
    ]


@pytest.mark.parametrize(("first", "second"), list(product(BEND, repeat=2)))
def test_any_two_sections_join_edge_to_edge(first, second):
    end, start = (
        Path([point(kind, along, -EDGE), point(kind, along, EDGE)])
        for kind, along in ((first, 20), (second, 0))
    )
    ending, starting = map(corners, chained([(first, [end]), (second, [start])]))
    assert all(dist(one, other) < 0.001 for one, other in zip(ending, starting, strict=True))
    assert dist(*ending) == pytest.approx(3.25 * INCH)


@pytest.mark.parametrize("kind", BEND)
def test_a_section_is_20_inches_down_its_center_lane_in_pieces_that_meet(kind):
    course = [point(kind, step / 10, 0) for step in range(201)]
    assert sum(map(dist, course, course[1:])) == pytest.approx(20 * INCH, abs=0.01)
    assert [start for start, _ in cuts(kind)] + [20] == [0] + [end for _, end in cuts(kind)]


def test_a_right_hand_curve_bends_right_and_turned_round_is_a_left_hand_one():
    assert point("curve-right", 20, 0)[0] > 0 > point("curve-left", 20, 0)[0]
    spots = [(along, across) for along in (0, 7, 20) for across in (-EDGE, EDGE)]
    for one, other in combinations(spots, 2):
        turned = (point("curve-right", 20 - along, -across) for along, across in (one, other))
        assert dist(*turned) == pytest.approx(dist(point("curve-left", *one), point("curve-left", *other)))


def test_placed_vehicles_never_overlap_on_curves_either():
    for seed, kinds in product(range(25), product(["straight", "curve-left", "curve-right"], repeat=2)):
        sections = opening_sections(with_opening(kitgen.roll("rush-hour", seed), *kinds).rolled)
        drawn = [
            (
                kind,
                [on_road([COUNTER], kind, v.tail + 0.5, v.across) for v in placed if 0 <= v.tail + 0.5 < 20],
            )
            for kind, placed in sections
        ]
        points = [corner for section in chained(drawn) for corner in corners(section)]
        outlines = [points[at : at + 4] for at in range(0, len(points), 4)]
        near = (pair for pair in combinations(outlines, 2) if dist(pair[0][0], pair[1][0]) < 3 * INCH)
        assert len(outlines) > 8 and all(penetration(*pair) < 0.001 for pair in near)


@pytest.mark.parametrize(
    ("seed", "kinds"),
    list(
        enumerate(
            [
                ("straight", "curve-left"),
                ("curve-right", "curve-left"),
                ("exit", "entrance"),
                ("entrance", "curve-right"),
            ]
            * 2
        )
    ),
)
def test_each_vehicle_is_once_on_a_card_a_counter_the_roster_and_its_start_box(seed, kinds):
    kit = with_opening(kitgen.roll("rush-hour", seed), *kinds)
    pdf, titles = pdf_of(kit), [page.title for page in lay_out(kit, options_for("rush-hour"))]
    assert page_faults(pdf) == []
    pages, rolled = all_marks(pdf), kit.rolled
    everyone = [*rolled.opening, *rolled.later]

    def titled(word):
        return [page for page, title in zip(pages, titles, strict=True) if word in title]

    cards = {texts[0]: " ".join(texts) for texts in framed(titled("cards"), 252, 180) if texts[0].isdigit()}
    counters = [texts for size in ((72, 36), (36, 36)) for texts in framed(titled("counters"), *size)]
    numbers = [int(texts[0]) for texts in counters if len(texts) == 1 and texts[0].isdigit()]
    assert sorted(numbers) == sorted(map(int, cards)) == [each.number for each in everyone]
    roster = " ".join(text.text for texts, _ in titled("rows") for text in texts)
    road = " ".join(text.text for texts, _ in titled("opening road") for text in texts)
    for each in everyone:
        facts = (
            rolled.designs[each.model].name.upper(),
            f" {each.speed} ",
            each.disposition.upper(),
            *each.occupants,
        )
        assert all(fact.upper() in cards[str(each.number)].upper() for fact in facts)
        assert roster.count(f"{each.lane} {each.number} {each.model}") == 1
        assert len(re.findall(rf"\b{each.number} {each.speed} mph", road)) == (each in rolled.opening)


@pytest.mark.parametrize("seed", range(6))
def test_the_pack_keeps_to_its_budget(seed):
    parts = [page.part for page in lay_out(kitgen.roll("rush-hour", seed), options_for("rush-hour"))]
    assert len(parts) <= 36 and len(parts) - parts.count("table") <= 26


def test_hidden_rolls_change_nothing_in_the_players_part():
    kit, other = kitgen.roll("rush-hour", "open"), kitgen.roll("rush-hour", "hidden").rolled
    opening = [
        replace(row, vehicles=tuple(replace(each, disposition="Berserk") for each in row.vehicles))
        for row in kit.rolled.rows
        if row.tail is not None
    ]
    rolled = replace(
        kit.rolled,
        rows=(*opening, *[row for row in other.rows if row.tail is None][:9]),
        sections=kit.rolled.sections[:3] + other.sections[3:],
        designs=kit.rolled.designs | other.designs,
    )
    assert (
        files_of(replace(kit, rolled=rolled), split=True)["players.pdf"]
        == files_of(kit, split=True)["players.pdf"]
    )


@pytest.mark.parametrize(
    "rules", [{"traffic": 1, "sections": 3}, {"traffic": 150, "sections": 70, "uniform_speed": True}]
)
def test_short_and_long_lists_print_whole(rules):
    pdf = pdf_of(kit := kitgen.roll("rush-hour", "lists", **rules), parts="referee")
    assert page_faults(pdf) == []
    text = " ".join(page_texts(pdf))
    for number, section in enumerate(kit.rolled.sections, 1):
        assert re.search(rf"\b{number} (· )?{KIND_NAMES[section.kind]}", text, re.IGNORECASE)


def page_lines(kit, title):
    """The texts of the one page with that title, line by line from the top, each from left to right."""
    titles = [page.title for page in lay_out(kit, options_for("rush-hour"))]
    assert titles.count(title) == 1
    texts, _ = all_marks(pdf_of(kit))[titles.index(title)]
    lines, last = [], None
    for text in sorted(texts, key=lambda text: text.box[1] + text.box[3], reverse=True):
        middle = (text.box[1] + text.box[3]) / 2
        if last is None or last - middle > 4:
            lines.append([])
        lines[-1].append(text)
        last = middle
    return [[text.text.strip() for text in sorted(line, key=lambda text: text.box[0])] for line in lines]


def test_the_order_of_play_is_one_page_and_the_same_for_every_seed():
    one, other = (page_lines(kitgen.roll("rush-hour", seed), "order of play") for seed in (1, 2))
    assert len(one) > 30 and one[:-1] == other[:-1]


def test_the_movement_sheet_has_odd_speeds_and_each_vehicle_at_its_own():
    kit = kitgen.roll("rush-hour", "moves")
    lines = {line[0]: line[1:] for line in page_lines(kit, "movement sheet")}
    assert lines["65"] == ["2", "1", "1½", "1", "1"]
    for speed in range(30, 101, 10):
        here, later = (
            [str(each.number) for each in group if each.speed == speed]
            for group in (kit.rolled.opening, kit.rolled.later)
        )
        assert (lines[str(speed)][5:], lines[f"{speed} mph"]) == (here, later)


def test_the_strip_map_gives_away_one_section_to_a_line():
    kit = kitgen.roll("rush-hour", 70)
    *lines, _footer = page_lines(kit, "strip map")
    for number, (section, line) in enumerate(zip(kit.rolled.sections[3:], lines[-17:], strict=True), 4):
        assert line[:2] == [str(number), KIND_NAMES[section.kind].capitalize()]
        assert line[3:] == list(map(str, section.dice))


def test_sections_are_never_glued_to_each_other():
    text = " ".join(page_texts(pdf_of(kitgen.roll("rush-hour", 70))))
    glued = re.findall(r"(\w+)[abc]: glue this tab under (\w+)[abc]", text)
    assert len(glued) == 13 and all(one == other for one, other in glued)
