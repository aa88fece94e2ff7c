"""Writes reveal.json once play is over, and checks one against the commitment."""

from collections.abc import Mapping
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from kitgen.errors import InputError, OptionError, in_plain_words, quoted
from kitgen.event.deal.terms import (
    KNOCKOUT,
    RESERVE,
    RoundTerms,
    Terms,
    commitment,
    deal,
    plain_beacon,
)
from kitgen.event.folder import REVEAL_FILE, Event
from kitgen.event.limits import MAX_ROUNDS
from kitgen.event.messages import Refusal
from kitgen.event.play.recording import refuse_outdated_knockout
from kitgen.event.play.stage import in_a_sentence
from kitgen.kit.kit import Kit
from kitgen.kit.rules import describe_rules
from kitgen.layout.templates import render
from kitgen.scenarios import find_scenario


class Reveal(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """The content of reveal.json: all that anyone needs to deal the kits again."""

    format: Literal[1, 2]
    commitment: str
    key: str
    beacon: str
    rounds: Annotated[tuple[RoundTerms, ...], Meta(max_length=MAX_ROUNDS)]
    reserve: RoundTerms
    beacon_value: str
    kits: dict[str, object]
    played: dict[str, str] | None = None
    """The name of the kit that each stage was played on. Format 1 does not say."""
    earlier_beacon_values: tuple[str, ...] = ()

    @property
    def terms(self) -> Terms:
        return Terms(self.beacon, self.rounds, self.reserve)


def _listed(kits: Mapping[str, Kit]) -> dict[str, object]:
    return {
        name: {"code": kit.code, "check": list(kit.check)} for name, kit in kits.items()
    }


def reveal_json(event: Event) -> bytes:
    """Write the reveal, which opens every kit."""
    terms = event.settings.terms
    ledger = event.ledger
    kits = {name: event.kit(name) for name in terms.kit_names(ledger.kits_played)}
    reveal = Reveal(
        format=2,
        commitment=ledger.commitment,
        key=event.key,
        beacon=terms.beacon,
        rounds=terms.rounds,
        reserve=terms.reserve,
        beacon_value=ledger.beacon_value,
        kits=_listed(kits),
        played=ledger.kits_played,
        earlier_beacon_values=tuple(ledger.earlier_beacon_values),
    )
    return msgspec.json.format(msgspec.json.encode(reveal), indent=1) + b"\n"


def save_reveal(event: Event, end_early: bool) -> None:
    """End the event and write its reveal. Play must be over, unless `end_early`."""
    content = reveal_json(event)
    ledger = event.ledger
    refuse_outdated_knockout(event)
    if not ledger.ended:
        to_come = ledger.unfinished or event.next_stage
        if to_come and not end_early:
            raise Refusal(
                f"{in_a_sentence(to_come).capitalize()} is still to be played, "
                "and the reveal opens every kit.",
                "To end the event here on purpose, add --end.",
            )
        ledger.ended = True
        early = f" without finishing {in_a_sentence(to_come)}" if to_come else ""
        event.record(f"Ended the event{early}, and revealed the deal.")
    event.save({REVEAL_FILE: content})


def _check_commitment(reveal: Reveal, published: str | None) -> None:
    if commitment(reveal.key, reveal.terms) != reveal.commitment:
        raise OptionError(
            "its key, rounds, rules, files or beacon are not those of its commitment"
        )
    if published is None:
        return
    if "".join(published.lower().split()) != reveal.commitment:
        raise OptionError(
            f"its commitment is {reveal.commitment}, "
            f"not the given {quoted(published, 70)}"
        )


def _check_beacon(reveal: Reveal) -> None:
    if reveal.beacon and not plain_beacon(reveal.beacon_value):
        raise OptionError("it has a beacon without a value")
    if reveal.beacon_value and not reveal.beacon:
        raise OptionError("it has a beacon's value without a beacon")


def _check_played(reveal: Reveal) -> None:
    """Each stage must have had its own kit or the reserve, and no kit two stages."""
    played = reveal.played or {}
    stages = {*reveal.terms.named, *KNOCKOUT} - {RESERVE}
    fits = (
        all(
            stage in stages and kit in (stage, RESERVE) for stage, kit in played.items()
        )
        and len(set(played.values())) == len(played)
        and (reveal.played is None) == (reveal.format == 1)
    )
    if not fits:
        raise OptionError("what it says was played does not fit its rounds")


def _dealt_again(reveal: Reveal) -> dict[str, Kit]:
    terms = reveal.terms
    for each in terms.named.values():
        if each.edition > find_scenario(each.scenario).newest_edition:
            raise InputError(
                "This reveal was dealt by a newer edition. Upgrade kitgen to check it."
            )
    kits = {
        name: deal(reveal.key, terms, reveal.beacon_value, name)
        for name in terms.kit_names(reveal.played or {})
    }
    if _listed(kits) == reveal.kits:
        return kits
    if any(each.may_roll_otherwise() for each in terms.named.values()):
        raise InputError(
            "This reveal lists other kits than its key deals here. Release 2.0 read "
            "some pasted designs otherwise, so if it dealt this event, check with it."
        )
    raise OptionError(
        "the kits that it lists are not those that its key and beacon value deal"
    )


def checked_reveal(
    document: object, path: object, published: str | None
) -> tuple[Reveal, dict[str, Kit]]:
    """Check all that a reveal says, and deal its kits again, by name."""
    try:
        reveal = msgspec.convert(document, Reveal)
        _check_commitment(reveal, published)
        _check_beacon(reveal)
        _check_played(reveal)
        return reveal, _dealt_again(reveal)
    except (msgspec.ValidationError, OptionError) as error:
        cause = in_plain_words(error).rstrip(".")
        raise InputError(
            f"{path} fails the check: {cause}. Ask for the file that kitgen wrote."
        ) from error


def verify_reveal(document: object, path: object, published: str | None) -> str:
    """Check a reveal, and say in words what it proves."""
    reveal, kits = checked_reveal(document, path, published)
    return render(
        "event/verified.txt.j2",
        reveal=reveal,
        kits=kits,
        published=published,
        quoted=quoted,
        describe_rules=describe_rules,
    )
