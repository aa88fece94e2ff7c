"""What an organizer commits to, its hash, and the kits that follow from it."""

import hmac
import unicodedata
from collections.abc import Iterator
from hashlib import sha256

import msgspec
from msgspec import Struct

from kitgen.edition import Edition
from kitgen.kit.code import LONG_KEY_BITS
from kitgen.kit.kit import Kit, roll_kit
from kitgen.kit.rules import check_rules
from kitgen.options import File
from kitgen.reading import UserFile
from kitgen.scenarios import find_scenario

RESERVE = "reserve"
FINAL = "final"
KNOCKOUT = {"quarterfinal": 8, "semifinal": 4, FINAL: 2}
"""The stages of a knockout in order of play, and how many players each has."""
GARAGE_READ_OTHERWISE = (
    "Release 2.0 read some pasted designs otherwise. If it began this event, compare "
    "the check words with the printed covers, and use that release if they differ."
)


def knockout_stages(cut: int) -> list[str]:
    """Name the stages of a knockout for this many players."""
    return [name for name, size in KNOCKOUT.items() if size <= cut]


class RoundTerms(Struct, frozen=True, forbid_unknown_fields=True):
    """The scenario of one round, and the rules that its kit is rolled by."""

    scenario: str
    edition: int
    turn_cap: int
    rules: dict[str, bool | int]
    files: dict[str, str]
    """The text of the organizer's own data files, by option name."""

    def may_roll_otherwise(self) -> bool:
        """Tell whether release 2.0 may have read this round's garage differently."""
        if "garage" not in self.files:
            return False
        from kitgen.designs.notices import rereading_notes

        garage = UserFile("garage.toml", self.files["garage"])
        return bool(rereading_notes(garage, Edition(self.scenario, self.edition)))

    def roll(self, key: int) -> Kit:
        scenario = find_scenario(self.scenario)
        files = {
            name: UserFile(f"{name}.toml", text) for name, text in self.files.items()
        }
        rules = check_rules(scenario, {**self.rules, **files, "edition": self.edition})
        return roll_kit(scenario, key, rules)


class Terms(Struct, frozen=True, forbid_unknown_fields=True):
    """All that is committed but the secret key."""

    beacon: str
    rounds: tuple[RoundTerms, ...]
    reserve: RoundTerms

    @property
    def named(self) -> dict[str, RoundTerms]:
        """The terms of each round and of the reserve, by name."""
        rounds = {f"round {number}": each for number, each in enumerate(self.rounds, 1)}
        return rounds | {RESERVE: self.reserve}

    def kit_names(self, played: dict[str, str]) -> list[str]:
        """Name the rounds' kits, the reserve, and the knockout's that were played."""
        return [*self.named, *(name for name in KNOCKOUT if name in played.values())]

    def of(self, kit_name: str) -> RoundTerms:
        """Give a kit's terms. Each kit of the knockout is dealt on the reserve's."""
        return self.named[RESERVE if kit_name in KNOCKOUT else kit_name]


def commitment(key: str, terms: Terms) -> str:
    """Hash the key and the terms, in a way that anyone can repeat without kitgen."""
    committed = {"key": key, **msgspec.to_builtins(terms)}
    return sha256(msgspec.json.encode(committed, order="sorted")).hexdigest()


def plain_beacon(value: str) -> str:
    """Keep only letters and digits, so that respelling a value deals nothing new."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", value).casefold()))


def long_key(secret: str, message: str) -> int:
    """Derive a kit's key, from which the secret cannot be worked back."""
    digest = hmac.digest(secret.encode(), message.encode(), "sha256")
    return int.from_bytes(digest) % (1 << LONG_KEY_BITS)


def deal(key: str, terms: Terms, beacon_value: str, name: str) -> Kit:
    """Roll the kit of this name, such as "round 2". Its code tells of no other kit."""
    message = f"{commitment(key, terms)}/{plain_beacon(beacon_value)}/{name}"
    return terms.of(name).roll(long_key(key, message))


def _round_changes(name: str, then: RoundTerms, now: RoundTerms) -> Iterator[str]:
    if then.scenario != now.scenario:
        yield f"{name} had scenario = {then.scenario}"
        return
    values: dict[str, tuple[object, object]] = {
        "edition": (then.edition, now.edition),
        "turn_cap": (then.turn_cap, now.turn_cap),
    }
    for option in find_scenario(then.scenario).rules:
        key = option.name
        if not isinstance(option, File):
            # An option that is newer than the commitment was at its default.
            values[key] = (then.rules.get(key, option.default), now.rules[key])
        elif then.files.get(key) != now.files.get(key):
            yield f"{name} had {'another' if key in then.files else 'no'} {key} file"
    for key, (old, new) in values.items():
        if old != new:
            yield f"{name} had {key} = {str(old).lower()}"


def changes(then: Terms, now: Terms) -> Iterator[str]:
    """Say in words how each of the terms stood that is different now."""
    if then.beacon != now.beacon:
        yield f"the beacon was '{then.beacon}'"
    if len(then.rounds) != len(now.rounds):
        yield f"the number of rounds was {len(then.rounds)}"
        return
    for name, terms in then.named.items():
        yield from _round_changes(name, terms, now.named[name])
