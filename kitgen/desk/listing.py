"""Cuts a long list down to what was searched for, and to one page of that."""

from collections.abc import Callable, Iterable, Sequence
from math import ceil
from typing import Generic, TypeVar

from flask import request
from msgspec import Struct

from kitgen.event.play.ledger import Participant
from kitgen.event.play.names import unaccented

T = TypeVar("T")


class Listing(Struct, Generic[T], frozen=True):
    """One page of a list."""

    items: Sequence[T]
    page: int
    pages: int


def search_text() -> str:
    return request.args.get("find", "").strip()[:100]


def matches(players: Iterable[Participant]) -> bool:
    """Tell whether the search finds any of these players, by name or by number."""
    text = unaccented(search_text())
    if text.lstrip("#").isdecimal():
        number = text.lstrip("#")
        return any(number in (str(each.id), each.badge) for each in players)
    names = (unaccented(player.name) for player in players)
    return any(all(word in name for word in text.split()) for name in names)


def listing(items: Sequence[T], size: int, is_found: Callable[[T], bool]) -> Listing[T]:
    """Take the page that the address asks for, of the items that its search finds."""
    if search_text():
        items = list(filter(is_found, items))
    pages = max(1, ceil(len(items) / size))
    page = min(max(1, request.args.get("page", 1, type=int)), pages)
    return Listing(items[(page - 1) * size : page * size], page, pages)


def in_turn(items: Sequence[T], size: int) -> Listing[T]:
    """Take the page whose turn it is on the projector, which shows each in turn."""
    pages = max(1, ceil(len(items) / size))
    index = request.args.get("turn", 0, type=int) % pages
    return Listing(items[index * size : (index + 1) * size], index + 1, pages)


def by_name(players: Iterable[Participant]) -> list[Participant]:
    return sorted(players, key=lambda player: unaccented(player.name))
