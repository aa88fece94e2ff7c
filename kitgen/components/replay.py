"""A replay's pages set each turn's map beside what happened in that turn."""

from collections.abc import Iterable, Sequence
from functools import partial
from statistics import median

from kitgen.components.replay_map import (
    SEAT_COLORS,
    Episode,
    Scenery,
    color_of,
    cross,
    draw_episode,
    shot_line,
    starburst,
)
from kitgen.drawing.colors import RED
from kitgen.drawing.shapes import Figure, Lines, Shape, circle
from kitgen.layout import theme
from kitgen.layout.box import Box
from kitgen.layout.containers import Flow, Row, Stack, columns
from kitgen.layout.elements import Heading
from kitgen.layout.pictures import Drawing, Picture
from kitgen.layout.text import Paragraph, Span
from kitgen.playtester.journal import Attack, Journal, Token
from kitgen.playtester.report import CAVEAT
from kitgen.printing.booklet import BODY_HEIGHT, Booklet
from kitgen.printing.items import PAGE_WIDTH, BookletPage

_MAP_SHARE = 0.62
_NOTES_WIDTH = (PAGE_WIDTH - theme.NORMAL) * (1 - _MAP_SHARE)
_LONG = 1.7
"""Action that is this many times as long as it is wide is drawn in a strip."""
_SIDE_LETTERS = {"front": "F", "right": "R", "left": "L", "back": "B"}


def replay_pages(
    booklet: Booklet,
    journal: Journal,
    scenery: Scenery,
    seats: Sequence[str],
    check_words: str,
) -> list[BookletPage]:
    """Make a replay: the result, the whole game if it fits one map, and each turn."""
    turns = [
        Episode(journal, range(last.turn, last.turn + 1), last)
        for last in journal.snapshots
    ]
    turned = median(map(_tallness, turns)) > _LONG
    rows_a_page = 4 if turned else 3
    height = (BODY_HEIGHT - theme.SMALL) / rows_a_page - theme.NORMAL
    opening = [_result(journal, seats, check_words), _key(seats)]
    whole = Episode(journal, range(1, len(turns) + 1), journal.snapshots[-1])
    rows = [_turn_row(episode, scenery, turned, height) for episode in turns]
    if _tallness(whole) < _LONG and not turned:
        overview = partial(draw_episode, whole, scenery, False)
        opening += [Heading("The whole game"), Drawing(overview, BODY_HEIGHT - 150)]
    else:
        opening += rows[: rows_a_page - 1]
        rows = rows[rows_a_page - 1 :]
    pages = [booklet.page("replay", Stack(opening))]
    for first in range(0, len(rows), rows_a_page):
        body = Stack(rows[first : first + rows_a_page])
        pages.append(booklet.page("replay", body))
    return pages


def _tallness(episode: Episode) -> float:
    left, top, right, bottom = episode.action()
    return (bottom - top) / (right - left)


def _result(journal: Journal, seats: Sequence[str], check_words: str) -> Box:
    verdict = journal.verdict
    assert verdict is not None
    result = "A draw" if verdict.winner is None else f"{seats[verdict.winner]} wins"
    ending = verdict.ending[:1].upper() + verdict.ending[1:]
    return Stack(
        [
            Paragraph(f"{result} in turn {len(journal.snapshots)}", theme.HEADLINE),
            Paragraph(f"{ending}.", theme.LEAD),
            Paragraph(f"Check words: {check_words}. {CAVEAT}", theme.ASIDE),
        ],
        theme.SMALL,
    )


def _key(seats: Sequence[str]) -> Box:
    entries: list[tuple[list[Shape], str]] = []
    for seat, color in zip(seats, SEAT_COLORS, strict=False):
        trail = Lines([(2, 6, 20, 6)], color, 1.8)
        entries.append(([trail, circle(20, 6, 2.5, color)], seat))
    entries += [
        (shot_line((2, 6), (20, 6), 1), "a hit"),
        (shot_line((2, 6), (22, 6), None), "a miss or a throw"),
        ([starburst(17, 6)], "a mishap"),
        ([cross(17, 6, 3.5)], "out of the fight"),
    ]
    boxes = [
        Row([Picture(Figure(24, 12, shapes)), Paragraph(words, theme.NOTE)])
        for shapes, words in entries
    ]
    return Flow(boxes, theme.WIDE)


def _turn_row(episode: Episode, scenery: Scenery, turned: bool, height: float) -> Box:
    picture = Drawing(partial(draw_episode, episode, scenery, turned), height)
    notes = _notes(episode, height)
    return columns([picture, notes], (_MAP_SHARE, 1 - _MAP_SHARE), theme.NORMAL)


def _notes(episode: Episode, height: float) -> Box:
    """List how the players' cars stand, and as many of the turn's events as fit."""
    leads = episode.journal.leads
    head: list[Box] = [Heading(f"Turn {episode.last.turn}")]
    head += [_standing(each) for each in episode.last.tokens if each.thing in leads]
    events = _events(episode)
    room = height - Stack(head, theme.TIGHT).measure(_NOTES_WIDTH).height
    room -= 2 * theme.FACT.size
    shown: list[Box] = []
    for event in events:
        room -= event.measure(_NOTES_WIDTH).height + theme.TIGHT
        if room < 0:
            more = f"The log tells of {len(events) - len(shown)} more."
            shown.append(Paragraph(more, theme.FACT_ASIDE))
            break
        shown.append(event)
    return Stack([*head, *shown], theme.TIGHT)


def _standing(token: Token) -> Box:
    armor = [
        f"{letter}{token.armor[side]}"
        for side, letter in _SIDE_LETTERS.items()
        if side in token.armor
    ]
    words: list[str | Span] = [
        Span(token.thing.name, theme.FACT_BOLD.colored(color_of(token.thing))),
        f"  {token.speed:g} mph",
    ]
    if armor:
        words.append(Span(f"  armor {' '.join(armor)}", theme.FACT_ASIDE))
    if token.condition:
        words.append(Span(f"  {token.condition}", theme.FACT_BOLD.colored(RED)))
    return Paragraph(words, theme.FACT)


def _events(episode: Episode) -> list[Box]:
    """Word the turn's mishaps, and then its fire, with the most damage first."""
    events: list[Box] = [
        Paragraph(mishap.text, theme.FACT_BOLD)
        for mishap in episode.journal.mishaps
        if mishap.turn in episode.turns
    ]
    volleys: dict[tuple[object, ...], list[Attack]] = {}
    for attack in episode.attacks:
        key = (attack.firer, attack.gun.name, attack.target)
        volleys.setdefault(key, []).append(attack)
    ranked = sorted(volleys.values(), key=lambda volley: -_damage(volley))
    return events + [_volley(volley) for volley in ranked]


def _damage(volley: Iterable[Attack]) -> int:
    return sum(attack.damage or 0 for attack in volley)


def _volley(volley: Sequence[Attack]) -> Box:
    first = volley[0]
    name = first.firer.name[:1].upper() + first.firer.name[1:]
    words: list[str | Span] = [Span(name, theme.FACT.colored(color_of(first.firer)))]
    if first.target is None:
        words.append(" throws a grenade.")
    elif any(attack.damage is not None for attack in volley):
        damage = Span(str(_damage(volley)), theme.FACT_BOLD.colored(RED))
        words += [f" hits {first.target} for ", damage, f" ({first.gun})."]
    else:
        words.append(f" misses {first.target} ({first.gun}).")
    return Paragraph(words, theme.FACT)
