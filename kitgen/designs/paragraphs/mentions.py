"""The grammar of a part with its count, its link and the ways that it faces."""

from typing import cast

from msgspec.structs import replace

from kitgen.designs.paragraphs.patterns import Match
from kitgen.designs.paragraphs.statements import Bearing, Joiner, Mention, TurretWords
from kitgen.errors import InputError
from kitgen.game.parts import Facing

JOINER = "[AND WITH EACH_WITH FOR]"
_TURRET = "[SPACES TURRET_OPTION]* TURRET [SPACES TURRET_OPTION]?"
WAY = f"(SIDE SIDE? | EACH_SIDE | BOTH_SIDES | SIDES | ALL_ROUND | {_TURRET})"
_COUNTED_WAY = f"[NUMBER TIMES]? EACH? {WAY}"
WAYS = f"({_COUNTED_WAY} (([AND SLASH] | (?=NUMBER)) {_COUNTED_WAY})*)"
_BEFORE = f"""(
    [NUMBER TIMES TWIN PAIR LINKED POINTS SHOTS MATERIAL]*
    ({WAY} ([AND SLASH] {WAY})* [TIMES TWIN PAIR LINKED POINTS MATERIAL]*)?
)"""
_TRAIT = "[TIMES LINKED EACH POINTS PAIR TWIN LADEN QUOTED COLON]"
_AFTER = f"({_TRAIT}* (NUMBER | {WAYS} {_TRAIT}*)?)"
_OWN_PRICE = "(COLON? [MONEY POUNDS SPACES] [MONEY POUNDS SPACES AND SLASH]*)"
MENTION = f"""
    {JOINER} (QUOTED? {_BEFORE} NAME {_AFTER} | NUMBER? {_TURRET} | SHOTS EACH?)
    {_OWN_PRICE}?
"""
AFTERTHOUGHT = f"AND? [LINKED TIMES]* ({WAYS} LINKED?)? ([WITH EACH_WITH] .+)?"
"""What may follow its part after a comma, as in "2 MGs, front, linked"."""

_ONE_WAY = "Give each weapon one way to face: front, back, left, right or 'in turret'."


def _facings(way: Match) -> list[Facing]:
    """List the facings of one way, such as "each side" or the corner "back left"."""
    if way.has("TURRET"):
        return ["turret"]
    if way.has("EACH_SIDE", "BOTH_SIDES", "SIDES"):
        return ["left", "right"]
    sides = [cast(Facing, token.word) for token in way.all("SIDE")]
    if not sides:
        raise InputError(f"mixes 'all around' with other words. {_ONE_WAY}")
    is_corner = sides[0] in ("front", "back") and sides[-1] in ("left", "right")
    if len(sides) > 1 and not is_corner:
        raise InputError(f"faces both {sides[0]} and {sides[1]}. {_ONE_WAY}")
    return sides[:1]


def _bearings(ways: list[Match]) -> list[Bearing]:
    """Give each facing the number that stands with it, or before "each"."""
    bearings = []
    for_each = None
    for way in ways:
        count = way.number("NUMBER", "TIMES")
        if way.has("EACH"):
            for_each = count
        if count is not None and way.has("BOTH_SIDES", "SIDES"):
            raise InputError(
                f"could mean {count} in all. Write it as '{count} each side'."
            )
        if count is None:
            count = for_each
        bearings += [Bearing(facing, count) for facing in _facings(way)]
    counted = [bearing.facing for bearing in bearings if bearing.count is not None]
    if counted and len({bearing.facing for bearing in bearings}) < len(bearings):
        raise InputError("names one side twice. Write it as '3 MGs (2 front, 1 back)'.")
    return bearings


def with_ways(mention: Mention, places: Match) -> Mention:
    """Add the ways that a run of tokens names to a mention."""
    if places.has("ALL_ROUND") and len(places.tokens) == 1:
        return replace(mention, all_round=True)
    ways = places.runs(_COUNTED_WAY)
    corners = [way for way in ways if len(way.all("SIDE")) > 1]
    if corners and len(corners) < len(ways):
        raise InputError(f"mixes a corner with other sides. {_ONE_WAY}")
    if places.has("BOTH_SIDES") and (mention.count or 1) > 1:
        raise InputError(
            f"could mean {mention.count} in all, or on each side. Write it as "
            "'2 RLs each side' or '2 RLs (1 left, 1 right)'."
        )
    turret = None
    if places.has("TURRET"):
        options = tuple(token.word for token in places.all("TURRET_OPTION"))
        turret = TurretWords(places.number("SPACES") or 0, options)
    return replace(
        mention,
        bearings=tuple(_bearings(ways)),
        count_is_for_each=places.has("EACH", "EACH_SIDE"),
        corner=bool(corners),
        turret=turret,
    )


def _places(match: Match, name_at: int) -> Match | None:
    """Find the run of tokens that says where a part is, before or after its name."""
    before = Match(match.phrase, match.tokens[:name_at])
    after = Match(match.phrase, match.tokens[name_at:])
    found = before.runs(f"{WAY} ([AND SLASH] {WAY})*") + after.runs(WAYS)
    if len(found) > 1:
        raise InputError(
            f"faces both '{found[0].text}' and '{found[1].text}'. {_ONE_WAY}"
        )
    return found[0] if found else None


def read_mention(whole: Match) -> Mention:
    """Gather what the tokens of a `MENTION` say."""
    match = Match(whole.phrase, whole.tokens[1:])
    names = match.all("NAME")
    name_at = match.tokens.index(names[0]) if names else len(match.tokens)
    places = _places(match, name_at)
    traits = match.without(places.tokens) if places else match
    after = Match(
        match.phrase, [t for t in match.tokens[name_at:] if t in traits.tokens]
    )
    mention = Mention(
        text=match.text,
        joiner=cast(Joiner, whole.tokens[0].kind),
        name=names[0].word if names else "",
        count=traits.without(after.all("NUMBER")).number("NUMBER", "TIMES"),
        number_after=after.number("NUMBER"),
        twin=traits.has("TWIN"),
        in_pairs=traits.has("PAIR"),
        linked=traits.has("LINKED"),
        linked_last=after.has("LINKED"),
        each=traits.has("EACH"),
        points=traits.number("POINTS") or 0,
        shots=traits.number("SHOTS"),
        material=" ".join(token.word for token in traits.all("MATERIAL")),
        remark=" ".join(token.word[1:-1] for token in traits.all("QUOTED")),
        priced=traits.has("MONEY", "POUNDS", "SPACES"),
    )
    return with_ways(mention, places) if places else mention
