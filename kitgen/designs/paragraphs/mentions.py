"""The grammar of one part, with its count, its link and the ways that it faces."""

from typing import cast

from msgspec import Struct
from msgspec.structs import replace

from kitgen.designs.paragraphs.names import meanings, noun_kind
from kitgen.designs.paragraphs.patterns import Match
from kitgen.errors import InputError
from kitgen.game.catalogue import Catalogue
from kitgen.game.parts import Accessory, CataloguePart, Facing

JOINER = "[AND WITH EACH_WITH FOR]"
_TURRET = "[SPACES TURRET_OPTION]* TURRET [SPACES TURRET_OPTION]?"
_WAY = f"(SIDE SIDE? | EACH_SIDE | BOTH_SIDES | SIDES | {_TURRET})"
WAYS = f"({_WAY} ([AND SLASH] {_WAY})*)"
_COUNTED_WAY = f"[NUMBER TIMES]? EACH? {_WAY}"
_COUNTED_WAYS = f"({_COUNTED_WAY} (([AND SLASH] | (?=NUMBER)) {_COUNTED_WAY})*)"
_BEFORE = f"""(
    [NUMBER TIMES PAIR LINKED POINTS SHOTS MATERIAL]*
    ({WAYS} [TIMES PAIR LINKED POINTS MATERIAL]*)?
)"""
_TRAIT = "[TIMES LINKED EACH POINTS PAIR ALL_ROUND LADEN QUOTED COLON]"
_AFTER = f"({_TRAIT}* (NUMBER | {_COUNTED_WAYS} {_TRAIT}*)?)"
_OWN_PRICE = "(COLON? [MONEY POUNDS SPACES] [MONEY POUNDS SPACES AND SLASH]*)"
MENTION = f"""
    {JOINER} (QUOTED? {_BEFORE} NAME {_AFTER} | NUMBER? {_TURRET} | SHOTS EACH?)
    {_OWN_PRICE}?
"""
AFTERTHOUGHT = f"AND? [LINKED TIMES]* ({_COUNTED_WAYS} LINKED?)? ([WITH EACH_WITH] .+)?"
"""What may follow its part after a comma, as in "2 MGs, front, linked"."""

ARMOR_EXAMPLE = "Write armor as 'FP armor: F30, R20, L20, B20, T5, U5'."
HOW_MANY_EACH_WAY = (
    "does not say how many face each way. Write it as '2 MGs front', "
    "'2 RLs each side' or '3 MGs (2 front, 1 back)'."
)
WHICH_ARE_LINKED = (
    "does not say which are linked. Write it as '2 linked MGs front, 2 linked MGs "
    "back', or as '4 linked MGs (2 front, 2 back)' for one link."
)
ONE_WAY = "needs one way to face: front, back, left, right or 'in turret'."


class Bearing(Struct, frozen=True):
    """One way that a part faces, and how many face that way, if the phrase says."""

    facing: Facing
    count: int | None = None


class Place(Struct, frozen=True):
    """Where a phrase puts a part: "(L and R)", or "in 2-space universal turret"."""

    bearings: tuple[Bearing, ...] = ()
    is_for_each: bool = False
    """The part's number is that of each facing, as in "2 RLs each side"."""
    is_corner: bool = False
    """It names a corner, such as "back left", whose second word was dropped."""
    turret_spaces: int | None = None
    turret_options: tuple[str, ...] = ()

    @property
    def facings(self) -> list[Facing]:
        return [bearing.facing for bearing in self.bearings]


class Mention(Struct, frozen=True, kw_only=True):
    """A part with all that is said of it: "2 linked MGs (L and R)"."""

    text: str
    joiner: str
    """The kind of token that joins it to what came before. The first has "AND"."""
    name: str = ""
    """The part's name as typed. A turret by itself has none, nor have "20 shots"."""
    kind: str | None = None
    """The shelf that it belongs on, if the catalogue or the wording tells."""
    part: CataloguePart | None = None
    is_priced: bool = False
    """It is followed by its own cost, weight or spaces."""

    # Each kind of part can use only some of the rest: see `allow_only`.
    place: Place | None = None
    count: int | None = None
    linked: bool = False
    linked_last: bool = False
    """The word "linked" came after the name."""
    each: bool = False
    all_round: bool = False
    points: int | None = None
    shots: int | None = None
    material: str = ""
    remark: str = ""

    @property
    def is_magazine(self) -> bool:
        return isinstance(self.part, Accessory) and self.part.is_magazine

    @property
    def is_weapon_or_seat(self) -> bool:
        return self.kind in ("weapon", "seat")

    def allow_only(self, example: str, *fields: str) -> None:
        """Refuse the mention if it says anything that its kind of part cannot use."""
        usable = {"text", "joiner", "name", "kind", "part", "is_priced", *fields}
        for field in self.__struct_fields__:
            if field not in usable and getattr(self, field) != getattr(_BARE, field):
                raise InputError(
                    "says something that cannot be true of this part. "
                    f"Write it as '{example}'."
                )


_BARE = Mention(text="", joiner="AND")


def shared_out(place: Place, total: int | None) -> list[Bearing]:
    """Share a number of parts among a place's facings.

    The counts are left as None only if the phrase has no number at all.
    """
    bearings = list(place.bearings)
    if any(bearing.count is not None for bearing in bearings):
        counts = [bearing.count or 0 for bearing in bearings]
        has_repeats = len(set(place.facings)) < len(bearings)
        if has_repeats or not all(counts) or total not in (None, sum(counts)):
            raise InputError(HOW_MANY_EACH_WAY)
        return bearings
    if total is not None and not place.is_for_each:
        total, left_over = divmod(total, len(bearings))
        if left_over:
            raise InputError(HOW_MANY_EACH_WAY)
    return [Bearing(facing, total) for facing in place.facings]


def _facings(way: Match) -> list[Facing]:
    """List the facings of one way, such as "each side" or the corner "back left"."""
    if way.has("TURRET"):
        return ["turret"]
    sides = [cast(Facing, token.word) for token in way.all("SIDE")]
    if not sides:
        return ["left", "right"]
    is_corner = sides[0] in ("front", "back") and sides[-1] in ("left", "right")
    if len(sides) > 1 and not is_corner:
        raise InputError(ONE_WAY)
    return sides[:1]


def read_place(words: Match) -> Place:
    """Gather what a run of facings says."""
    ways = words.runs(_COUNTED_WAY)
    corners = [way for way in ways if len(way.all("SIDE")) > 1]
    if corners and len(corners) < len(ways):
        raise InputError(ONE_WAY)
    bearings = []
    for way in ways:
        count = way.number("NUMBER", "TIMES")
        if count is not None and way.has("BOTH_SIDES", "SIDES"):
            raise InputError(HOW_MANY_EACH_WAY)
        bearings += [Bearing(facing, count) for facing in _facings(way)]
    return Place(
        bearings=tuple(bearings),
        is_for_each=words.has("EACH", "EACH_SIDE"),
        is_corner=bool(corners),
        turret_spaces=words.number("SPACES"),
        turret_options=tuple(token.word for token in words.all("TURRET_OPTION")),
    )


def _looked_up(mention: Mention, label: str, parts: Catalogue) -> Mention:
    """Fill in the kind and the part. A label such as "Chassis:" settles the kind."""
    if not mention.name:
        return replace(mention, kind="turret" if mention.place else None)
    found = meanings(mention.name, parts)
    if not found:
        return replace(mention, kind=label or noun_kind(mention.name))
    # A "medium cycle" is a plant too, but only where it is labelled as one.
    for kind in (label, "body"):
        if kind in found:
            return replace(mention, kind=kind, part=found[kind])
    if len(found) > 1:
        choices = " or ".join(f"'{mention.name} {kind}'" for kind in found)
        raise InputError(f"could be several parts. Give its whole name, as {choices}.")
    [(kind, part)] = found.items()
    return replace(mention, kind=kind, part=part)


def _check_number_after(name: str, label: str, parts: Catalogue) -> None:
    """Refuse a bare number after a name, but for "solid tires (4)" or "Gunner: 1"."""
    if not {"tire", "seat"} & {label, noun_kind(name), *meanings(name, parts)}:
        raise InputError(
            f"ends in a number. Put a count first, as in '2 MGs front'. {ARMOR_EXAMPLE}"
        )


def _count(traits: Match, place: Place | None, is_both_sides: bool) -> int | None:
    """Return a part's number, unless that could be the number in all or each way."""
    if len(traits.all("NUMBER", "TIMES", "PAIR")) > 1:
        raise InputError(HOW_MANY_EACH_WAY)
    count = traits.number("NUMBER", "TIMES", "PAIR")
    # "Twin MGs left and right" and "2 MGs on both sides" may each be two or four.
    is_spread = place and len(place.bearings) > 1 and not place.is_for_each
    if is_spread and (traits.has("PAIR") or is_both_sides) and count not in (None, 1):
        raise InputError(HOW_MANY_EACH_WAY)
    return count


def read_mention(whole: Match, label: str, parts: Catalogue) -> Mention:
    """Gather what the tokens of a `MENTION` say, and look up the part."""
    joiner = whole.tokens[0]
    words = whole.without([joiner])
    names = words.all("NAME")
    name_at = words.tokens.index(names[0]) if names else len(words.tokens)
    before = Match(words.phrase, words.tokens[:name_at])
    after = Match(words.phrase, words.tokens[name_at:])
    places = before.runs(WAYS) + after.runs(_COUNTED_WAYS)
    if len(places) > 1:
        raise InputError(ONE_WAY)
    place = None
    if places:
        place = read_place(places[0])
        after = after.without(places[0].tokens)
        before = before.without(places[0].tokens)
    traits = Match(words.phrase, [*before.tokens, *after.tokens])
    if len(traits.all("LINKED")) > 1:
        raise InputError(WHICH_ARE_LINKED)
    mention = Mention(
        text=words.text,
        joiner=joiner.kind,
        name=names[0].word if names else "",
        is_priced=traits.has("MONEY", "POUNDS", "SPACES"),
        place=place,
        count=_count(traits, place, words.has("BOTH_SIDES")),
        linked=traits.has("LINKED"),
        linked_last=after.has("LINKED"),
        each=traits.has("EACH"),
        all_round=traits.has("ALL_ROUND"),
        points=traits.number("POINTS"),
        shots=traits.number("SHOTS"),
        material=" ".join(token.word for token in traits.all("MATERIAL")),
        remark=" ".join(token.word[1:-1] for token in traits.all("QUOTED")),
    )
    if after.has("NUMBER"):
        _check_number_after(mention.name, label, parts)
    return _looked_up(mention, label, parts)
