"""What an organizer commits to, its hash, and the kits that follow from it and the beacon's value."""

import hmac
import unicodedata
from hashlib import sha256

import msgspec
from msgspec import Struct

from kitgen.kit.code import LONG_KEY_BITS
from kitgen.kit.kit import Kit, roll_kit
from kitgen.kit.rules import check_rules
from kitgen.options import File
from kitgen.reading import UserFile
from kitgen.scenarios import find_scenario

RESERVE, FINAL = "reserve", "final"


class RoundTerms(Struct, frozen=True, forbid_unknown_fields=True):
    scenario: str
    edition: int
    turn_cap: int
    rules: dict[str, bool | int]
    files: dict[str, str]
    """The text of the organizer's own data files, by option name."""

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
        rounds = {f"round {number}": each for number, each in enumerate(self.rounds, 1)}
        return rounds | {RESERVE: self.reserve}

    def kit_names(self, played: dict[str, str]) -> list[str]:
        return [*self.named, FINAL] if FINAL in played.values() else list(self.named)

    def of(self, kit_name: str) -> RoundTerms:
        """The final is dealt a kit of its own, on the reserve's terms."""
        return self.named[RESERVE if kit_name == FINAL else kit_name]


def commitment(key: str, terms: Terms) -> str:
    """SHA-256 of compact JSON with sorted keys, which anyone can recompute without kitgen."""
    return sha256(
        msgspec.json.encode({"key": key, **msgspec.to_builtins(terms)}, order="sorted")
    ).hexdigest()


def plain_beacon(value: str) -> str:
    """Letters and digits only, so that an organizer cannot fish for a deal by respelling the value."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", value).casefold()))


def long_key(secret: str, message: str) -> int:
    """A kit's key, from which the secret cannot be worked back."""
    digest = hmac.digest(secret.encode(), message.encode(), "sha256")
    return int.from_bytes(digest) % (1 << LONG_KEY_BITS)


def deal(key: str, terms: Terms, beacon_value: str, name: str) -> Kit:
    """The kit called `name`, such as "round 2". No kit's code tells of the key or of another kit."""
    message = f"{commitment(key, terms)}/{plain_beacon(beacon_value)}/{name}"
    return terms.of(name).roll(long_key(key, message))


def in_words(terms: Terms) -> dict[str, str]:
    """A sentence for each of the terms, with the text of any file that it names."""
    facts = {
        f"the beacon was '{terms.beacon}'": "",
        f"the number of rounds was {len(terms.rounds)}": "",
    }
    for name, each in terms.named.items():
        values = {
            "scenario": each.scenario,
            "edition": each.edition,
            "turn_cap": each.turn_cap,
        }
        for option in find_scenario(each.scenario).rules:
            if isinstance(option, File):
                text = each.files.get(option.name)
                facts[
                    f"{name} had {'no' if text is None else 'another'} {option.name} file"
                ] = text or ""
            else:  # An option that is newer than the commitment is at its default.
                values[option.name] = each.rules.get(option.name, option.default)
        facts |= {
            f"{name} had {key} = {str(value).lower()}": ""
            for key, value in values.items()
        }
    return facts
