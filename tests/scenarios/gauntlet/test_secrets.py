"""Walks routes through the real PDF, and looks for what else an opened sheet tells."""

import re
from collections import Counter
from random import Random

import pytest
from gauntlet_pages import Gamebook, gang_keys, onward_numbers, own_numbers, titled
from towns import DRY_GULCH, grid_town

from kitgen.reading import UserFile
from kitgen.scenarios.gauntlet.town.network import (
    distances,
    far_ends,
    roads_to_exit,
    section_ends,
)

TOWNS = {
    "ours": {},
    "small": {"town": DRY_GULCH},
    "grid": {"town": UserFile("grid.toml", grid_town(4, 4))},
}


@pytest.fixture(params=TOWNS, scope="module")
def book(request):
    return Gamebook("one", **TOWNS[request.param])


def numbers_on(card):
    return {*own_numbers(card), *onward_numbers(card).values(), *gang_keys(card)}


def walk(book, random, wanders):
    """Drive to the exit, and yield each corner, its entry and the rest of its sheet."""
    remaining = roads_to_exit(book.town)
    corner, number = book.town.entry.intersection, book.first
    for _ in range(30):
        card, sheet = book.look_up(number)
        yield corner, card, [other for other in sheet if other is not card]
        if not remaining[corner]:
            return
        ways = list(book.ways_on(corner, card).items())
        if not wanders:
            ways = [way for way in ways if remaining[way[0]] < remaining[corner]]
        corner, number = random.choice(ways)


def placeable(book, random, wanders):
    """Yield the car's corner, and each unread one that a number in sight could place.

    The player is taken to remember every number of every entry that he has read.
    """
    corners = {id(card): at for at, card in enumerate(book.in_town_order())}
    known = set()
    read = set()
    for corner, card, others in walk(book, random, wanders):
        known |= numbers_on(card)
        read.add(corner)
        for other in others:
            if known & numbers_on(other) and corners[id(other)] not in read:
                yield corner, corners[id(other)]


def test_on_the_way_out_no_other_entry_in_sight_can_be_tied_to_a_corner_ahead(book):
    remaining = roads_to_exit(book.town)
    for route in range(100):
        for car, placed in placeable(book, Random(route), wanders=False):
            assert remaining[placed] > remaining[car]


def test_a_wanderer_can_place_only_what_he_passed_three_or_more_roads_away(book):
    town = book.town
    ends = section_ends(town.intersections)
    for route in range(100):
        for car, placed in placeable(book, Random(route), wanders=True):
            assert distances(town.intersections, ends, car)[placed] >= 3


def test_no_road_leads_to_the_same_sheet_and_no_two_roads_to_the_same_other(book):
    for card in book.in_town_order():
        numbers = [own_numbers(card)[0], *onward_numbers(card).values()]
        opened = [id(book.look_up(number)[1]) for number in numbers]
        assert len(set(opened)) == len(opened)


def test_no_number_is_given_twice_and_no_entry_names_a_card_or_block(book):
    cards = [card for sheet in book.sheets for card in sheet]
    given = Counter([book.first])
    for card in cards:
        given.update([*onward_numbers(card).values(), *set(gang_keys(card))])
        assert not re.search(r"GANG [A-Z]|[Bb]lock \d", card.text)
    assert set(given.values()) == {1}


def test_a_decoy_agrees_with_the_gang_cards_and_leads_to_another_sheet():
    book = Gamebook("two")
    for sheet in book.sheets:
        for card in sheet:
            for number in onward_numbers(card).values():
                assert book.look_up(number)[1] is not sheet
            for plate in card.framed(r"GANG \d+"):
                key, *starts = re.findall(r"\d+", plate.text)
                assert book.gang(key).text.count("DP") == len(starts)


def test_the_town_plan_gives_no_entrys_number():
    book = Gamebook("one")
    (plan,) = titled(book.pages, "town plan")
    (footer,) = plan.find("The Gauntlet · town plan")
    body = plan.within((0, footer.box[3] + 2, 1000, 1000)).text
    printed = {int(number) for number in re.findall(r"\d+", body)}
    for sheet in book.sheets:
        for card in sheet:
            assert printed.isdisjoint(own_numbers(card))


def test_the_exit_and_the_corners_before_it_each_lie_beside_a_decoy_of_their_shape():
    book = Gamebook("one")
    real = book.in_town_order()
    last = book.town.exit.intersection
    for corner in (last, *far_ends(book.town)[last].values()):
        _, sheet = book.look_up(own_numbers(real[corner])[0])
        decoys = [card for card in sheet if not any(card is each for each in real)]
        sides = [set(onward_numbers(card)) for card in decoys]
        assert set(onward_numbers(real[corner])) in sides
