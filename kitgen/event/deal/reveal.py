"""Writes reveal.json once play is over, and checks one against the commitment."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from kitgen.errors import InputError, OptionError, in_plain_words, quoted
from kitgen.event.deal.terms import (
    FINAL,
    RESERVE,
    RoundTerms,
    Terms,
    commitment,
    deal,
    plain_beacon,
)
from kitgen.event.folder import Event
from kitgen.event.limits import MAX_ROUNDS
from kitgen.kit.kit import Kit
from kitgen.kit.rules import describe_rules
from kitgen.layout.templates import render
from kitgen.scenarios import find_scenario, scenarios


class Reveal(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    format: Literal[1, 2]
    commitment: str
    key: str
    beacon: str
    rounds: Annotated[tuple[RoundTerms, ...], Meta(max_length=MAX_ROUNDS)]
    reserve: RoundTerms
    beacon_value: str
    kits: dict[str, object]
    played: dict[str, str] | None = None
    """The name of the kit that each round and the final were played on. Format 1 does not say."""
    earlier_beacon_values: tuple[str, ...] = ()

    @property
    def terms(self) -> Terms:
        return Terms(self.beacon, self.rounds, self.reserve)


def _listed(kits: dict[str, Kit]) -> dict[str, object]:
    return {
        name: {"code": kit.code, "check": list(kit.check)} for name, kit in kits.items()
    }


def reveal_json(event: Event) -> bytes:
    terms, ledger = event.settings.terms, event.ledger
    played, earlier = ledger.kits_played, tuple(ledger.earlier_beacon_values)
    kits = _listed({name: event.kit(name) for name in terms.kit_names(played)})
    reveal = Reveal(
        1,
        ledger.commitment,
        event.key,
        terms.beacon,
        terms.rounds,
        terms.reserve,
        ledger.beacon_value,
        kits,
    )
    # An event from release 1.0 keeps that release's reveal, as long as it leaves out nothing of note.
    if ledger.begun_by > 1 or earlier or RESERVE in played.values() or FINAL in played:
        reveal = replace(reveal, format=2, played=played, earlier_beacon_values=earlier)
    return msgspec.json.format(msgspec.json.encode(reveal), indent=1) + b"\n"


def _dealt_again(reveal: Reveal, published: str | None) -> dict[str, Kit]:
    terms, played = reveal.terms, reveal.played or {}
    if commitment(reveal.key, terms) != reveal.commitment:
        raise OptionError(
            "its key, rounds, rules, files or beacon are not those of its commitment"
        )
    if (
        published is not None
        and "".join(published.lower().split()) != reveal.commitment
    ):
        raise OptionError(
            f"its commitment is {reveal.commitment}, not the given {quoted(published, 70)}"
        )
    if not (
        plain_beacon(reveal.beacon_value)
        if reveal.beacon
        else reveal.beacon_value == ""
    ):
        raise OptionError(
            "it has a beacon without a value, or a value without a beacon"
        )
    stages = {*terms.named, FINAL} - {RESERVE}
    fits = all(
        stage in stages and kit in (stage, RESERVE) for stage, kit in played.items()
    )
    if (
        not fits
        or len({*played.values()}) < len(played)
        or (reveal.played is None) != (reveal.format == 1)
    ):
        raise OptionError("what it says was played does not fit its rounds")
    if any(
        each.edition > find_scenario(each.scenario).newest_edition
        for each in terms.named.values()
    ):
        raise InputError(
            "This reveal was dealt by a newer edition. Upgrade kitgen to check it."
        )
    kits = {
        name: deal(reveal.key, terms, reveal.beacon_value, name)
        for name in terms.kit_names(played)
    }
    if _listed(kits) != reveal.kits:
        raise OptionError(
            "the kits that it lists are not those that its key and beacon value deal"
        )
    return kits


def checked_reveal(
    document: object, path: object, published: str | None
) -> tuple[Reveal, dict[str, Kit]]:
    """The file, and its kits dealt again by name, if all of it holds."""
    try:
        return (reveal := msgspec.convert(document, Reveal)), _dealt_again(
            reveal, published
        )
    except (msgspec.ValidationError, OptionError) as error:
        cause = in_plain_words(error).rstrip(".")
        raise InputError(
            f"{path} fails the check: {cause}. Ask for the file that kitgen wrote."
        ) from error


def verify_reveal(document: object, path: object, published: str | None) -> str:
    """What the file proves, in words."""
    reveal, kits = checked_reveal(document, path, published)
    helpers = {
        "quoted": quoted,
        "describe_rules": describe_rules,
        "scenarios": scenarios(),
    }
    return render(
        "event/verified.txt.j2",
        reveal=reveal,
        kits=kits,
        published=published,
        **helpers,
    )
