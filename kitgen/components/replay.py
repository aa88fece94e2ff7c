"""A replay's pages set each turn's map beside what happened in that turn."""

from collections.abc import Iterable, Sequence
from functools import partial
from operator import itemgetter

from kitgen.components.replay_map import (
    SEAT_COLORS,
    Episode,
    Scenery,
    color_of,
    cross,
    draw_episode,
    hit_line,
    miss_line,
    picture_of,
    starburst,
)
from kitgen.drawing.colors import INK, RED
from kitgen.drawing.shapes import INCH, Figure, Lines, Rect, Shape, Text, circle, place
from kitgen.game.vehicle import Vehicle
from kitgen.layout import theme
from kitgen.layout.box import Box
from kitgen.layout.containers import Flow, Frame, Row, Stack, columns
from kitgen.layout.elements import Heading
from kitgen.layout.pictures import Drawing, Picture
from kitgen.layout.text import Paragraph, Span
from kitgen.playtester.crafts import Craft
from kitgen.playtester.journal import CounterState, Journal, Mishap, ShotFired
from kitgen.playtester.people import Person
from kitgen.playtester.report import CAVEAT
from kitgen.playtester.things import Thing
from kitgen.printing.booklet import BODY_HEIGHT, Booklet
from kitgen.printing.items import PAGE_WIDTH, BookletPage

_MAP_SHARE = 0.6
_NOTES_WIDTH = (PAGE_WIDTH - theme.NORMAL) * (1 - _MAP_SHARE)
_STRIP_HEIGHT = 135.0
_STRIP_INCHES = 8
"""A game whose every turn is this narrow, as on a road, is drawn in strips."""
_TALLEST_MAP = BODY_HEIGHT - 130
"""This leaves room for the result and the key."""
_SIDES = ("front", "right", "left", "back")
_PICTURE_WIDTH = 34.0


def replay_pages(
    booklet: Booklet,
    journal: Journal,
    scenery: Scenery,
    seats: Sequence[str],
    check_words: str,
) -> list[BookletPage]:
    """Make a replay: the result, a map of the whole game, and one of each turn."""
    turns = [
        Episode(journal, range(last.turn, last.turn + 1), last)
        for last in journal.snapshots
    ]
    whole = Episode(journal, range(1, len(turns) + 1), journal.snapshots[-1])
    in_strips = all(_depth(episode) < _STRIP_INCHES for episode in turns)
    left, _, right, _ = whole.action()
    height = PAGE_WIDTH * _depth(whole) / (right - left)
    height = min(max(height, _STRIP_HEIGHT), _TALLEST_MAP)
    lay_out = _turn_strip if in_strips else partial(_turn_row, seats=seats)
    body = [
        _result(journal, seats, check_words),
        _key(journal, seats),
        Heading("The whole game"),
        Drawing(partial(draw_episode, whole, scenery), height),
        *(lay_out(episode, scenery) for episode in turns),
    ]
    return booklet.pages("replay", Stack(body))


def _depth(episode: Episode) -> float:
    """Measure an episode's action from north to south, in inches."""
    _, top, _, bottom = episode.action()
    return bottom - top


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


def _key(journal: Journal, seats: Sequence[str]) -> Box:
    colors = {lead.seat: color_of(lead) for lead in journal.leads}
    entries: list[tuple[list[Shape], str]] = []
    for seat, name in enumerate(seats):
        color = colors.get(seat, SEAT_COLORS[seat])
        trail = Lines([(2, 6, 20, 6)], color, 1.8)
        entries.append(([trail, circle(20, 6, 2.5, color)], name))
    entries += [
        (hit_line((2, 6), (20, 6), INK), "a hit, as rolled"),
        (miss_line((2, 6), (22, 6), INK), "a miss or a throw"),
        ([starburst(17, 6)], "a crash or ram"),
        ([cross(17, 6, 3.5)], "out"),
    ]
    boxes = [
        Row([Picture(Figure(24, 12, shapes)), Paragraph(words, theme.NOTE)])
        for shapes, words in entries
    ]
    return Flow(boxes, theme.WIDE)


def _turn_row(episode: Episode, scenery: Scenery, seats: Sequence[str]) -> Box:
    """Set a turn's map beside its notes. A battle of whole forces gets more room."""
    rows_a_page = 3
    standings = _standings(episode)
    if not episode.journal.leads:
        rows_a_page = 2
        standings = [_strength(episode, *seat) for seat in enumerate(seats)]
    height = (BODY_HEIGHT - theme.SMALL) / rows_a_page - theme.NORMAL
    picture = Drawing(partial(draw_episode, episode, scenery), height)
    head = [Heading(f"Turn {episode.last.turn}"), *standings]
    room = height - Stack(head, theme.TIGHT).measure(_NOTES_WIDTH).height
    events = _as_many_as_fit(_events(episode), room)
    notes = Stack([*head, *events], theme.TIGHT)
    return columns([picture, notes], (_MAP_SHARE, 1 - _MAP_SHARE), theme.NORMAL)


def _turn_strip(episode: Episode, scenery: Scenery) -> Box:
    """Set a turn's map across the page, above its notes."""
    events = _as_many_as_fit(_events(episode), _STRIP_HEIGHT)
    notes = [Stack(_standings(episode), theme.TIGHT), Stack(events, theme.HAIR)]
    content = [
        Heading(f"Turn {episode.last.turn}"),
        Drawing(partial(draw_episode, episode, scenery), _STRIP_HEIGHT),
        columns(notes, (1 - _MAP_SHARE, _MAP_SHARE)),
    ]
    return Frame(Stack(content, theme.TIGHT), theme.BARE)


def _as_many_as_fit(events: Sequence[Box], room: float) -> list[Box]:
    room -= 2 * theme.FACT.size
    shown: list[Box] = []
    for event in events:
        room -= event.measure(_NOTES_WIDTH).height + theme.TIGHT
        if room < 0:
            more = f"The log tells of {len(events) - len(shown)} more."
            return [*shown, Paragraph(more, theme.FACT_ASIDE)]
        shown.append(event)
    return shown


def _standings(episode: Episode) -> list[Box]:
    """Show how each seat's own car stands."""
    leads = episode.journal.leads
    return [_standing(token) for token in episode.last.tokens if token.thing in leads]


def _strength(episode: Episode, seat: int, name: str) -> Box:
    own = [token for token in episode.last.tokens if token.thing.seat == seat]
    people = sum(token.people for token in own)
    crafts = sum(isinstance(token.thing, Craft) and not token.out for token in own)
    words = f"{name}: people {people}, boats {crafts}"
    return Paragraph(words, theme.FACT_BOLD.colored(SEAT_COLORS[seat]))


def _standing(token: CounterState) -> Box:
    front = token.design.front_wheels if isinstance(token.design, Vehicle) else 0
    front_tires = " ".join(map(str, token.tires[:front]))
    back_tires = " ".join(map(str, token.tires[front:]))
    words: list[str | Span] = [
        _name(token.thing, theme.FACT_BOLD),
        f"  {token.speed:g} mph",
        Span(f"  tires: front {front_tires}, back {back_tires}", theme.FACT_ASIDE),
    ]
    if token.condition:
        words.append(Span(f"  {token.condition}", theme.FACT_BOLD.colored(RED)))
    gauges = Drawing(partial(_gauges, token), 15)
    return Stack([Paragraph(words, theme.FACT), gauges], theme.HAIR)


def _gauges(token: CounterState, width: float, height: float) -> list[Shape]:
    """Draw a car, and a bar for the armor that is left on each of its sides."""
    scale = (_PICTURE_WIDTH - 5) / INCH
    shapes: list[Shape] = [place(picture_of(token), 14.5, height / 2, scale=scale)]
    if not isinstance(token.design, Vehicle):
        return shapes
    color = color_of(token.thing)
    pitch = (width - _PICTURE_WIDTH) / len(_SIDES)
    for column, side in enumerate(_SIDES):
        whole = getattr(token.design.armor, side) + getattr(token.design.metal, side)
        left = token.armor.get(side, 0)
        x = _PICTURE_WIDTH + column * pitch
        length = pitch - theme.NORMAL
        shapes += [
            Text(x, 7, f"{side} {left}", theme.FACT.size, color=INK if left else RED),
            Rect(x, 9.5, length, 3.5, theme.SHADE),
        ]
        if left:
            shapes.append(Rect(x, 9.5, length * left / whole, 3.5, color))
    return shapes


def _events(episode: Episode) -> list[Box]:
    """Word a turn's events: in order of time, or for a battle by who was hit."""
    journal = episode.journal
    mishaps = [each for each in journal.mishaps if each.turn in episode.turns]
    if not journal.leads:
        return _battle_events(episode, mishaps)
    timeline: list[tuple[float, Box]] = [
        (each.attacks_before - 0.5, Paragraph(each.text, theme.FACT_BOLD))
        for each in mishaps
    ]
    volleys: dict[tuple[object, ...], list[ShotFired]] = {}
    first_at: dict[tuple[object, ...], int] = {}
    for index, attack in enumerate(journal.attacks):
        if attack.turn in episode.turns:
            key = (attack.firer, attack.gun.name, attack.target, attack.spot)
            volleys.setdefault(key, []).append(attack)
            first_at.setdefault(key, index)
    timeline += [(first_at[key], _volley(volley)) for key, volley in volleys.items()]
    return [box for _, box in sorted(timeline, key=itemgetter(0))]


def _battle_events(episode: Episode, mishaps: Sequence[Mishap]) -> list[Box]:
    """Give each counter's last mishap, and then each target, the hurt ones first."""
    last_of_each = {mishap.thing: mishap.text for mishap in mishaps}
    events: list[Box] = [
        Paragraph(text, theme.FACT_BOLD) for text in last_of_each.values()
    ]
    hits: dict[Thing, list[ShotFired]] = {}
    for attack in episode.attacks:
        if attack.target and attack.damage is not None:
            hits.setdefault(attack.target, []).append(attack)
    conditions = {target: _fate(target) for target in hits}
    conditions |= {token.thing: token.condition for token in episode.last.tokens}
    ranked = sorted(
        hits, key=lambda target: (not conditions[target], -_damage(hits[target]))
    )
    for target in ranked:
        firers = dict.fromkeys(attack.firer.name for attack in hits[target])
        source = f"{len(firers)} firers" if len(firers) > 1 else "".join(firers)
        words: list[str | Span] = [
            _name(target, theme.FACT),
            " is hit for ",
            Span(str(_damage(hits[target])), theme.FACT_BOLD),
            f" by {source}. ",
            Span(conditions[target].capitalize(), theme.FACT_BOLD.colored(RED)),
        ]
        events.append(Paragraph(words, theme.FACT))
    return events


def _fate(thing: Thing) -> str:
    """Say what became of a thing that has no counter, unless it is aboard another."""
    return "" if isinstance(thing, Person) and thing.aboard else thing.out


def _name(thing: Thing, style: theme.TextStyle) -> Span:
    return Span(thing.name[:1].upper() + thing.name[1:], style.colored(color_of(thing)))


def _damage(volley: Iterable[ShotFired]) -> int:
    return sum(attack.damage or 0 for attack in volley)


def _volley(volley: Sequence[ShotFired]) -> Box:
    first = volley[0]
    words: list[str | Span] = [_name(first.firer, theme.FACT)]
    if first.target is None:
        words.append(" throws a grenade.")
    elif any(attack.damage is not None for attack in volley):
        damage = Span(str(_damage(volley)), theme.FACT_BOLD)
        where = f" in the {first.spot}" if first.spot else ""
        words += [f" hits {first.target}{where} for ", damage, f" ({first.gun})."]
    else:
        words.append(f" misses {first.target} ({first.gun}).")
    return Paragraph(words, theme.FACT)
