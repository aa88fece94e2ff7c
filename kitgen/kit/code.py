"""Kit codes: everything needed to roll a kit again, in a form that can be typed from a page.

After the scenario's letters and the edition come Crockford base32 digits, holding in order:
2 flag bits (long key, own files), the key, 40 bits of the files' digest if flagged,
20 bits for each rules option that is not at its default, and a 20-bit check.
"""

import re
from hashlib import blake2b

from msgspec import Struct

from kitgen.errors import OptionError, quoted
from kitgen.scenarios import scenarios
from kitgen.scenarios.declaration import Scenario

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
KEY_BITS, LONG_KEY_BITS, DIGEST_BITS = 58, 138, 40
_POSITION_BITS, _VALUE_BITS, _CHECK_BITS = 5, 15, 20
_LOOKALIKES = str.maketrans("OIL", "011")
_LONGEST_TYPED = 200


class Recipe(Struct, frozen=True):
    scenario: Scenario
    edition: int
    key: int
    changed: dict[str, int]
    """The rules options that are not at their defaults."""
    digest: int | None = None
    """Of the user's own files, if the kit uses any."""


def _check(head: str, bits: str) -> str:
    digest = blake2b(
        f"{head}{bits}".encode(), digest_size=4, person=b"kitgen code"
    ).digest()
    return f"{int.from_bytes(digest):032b}"[:_CHECK_BITS]


def encode(recipe: Recipe) -> str:
    is_long = recipe.key >= 2**KEY_BITS
    bits = f"{is_long:b}{recipe.digest is not None:b}{recipe.key:0{LONG_KEY_BITS if is_long else KEY_BITS}b}"
    if recipe.digest is not None:
        bits += f"{recipe.digest:0{DIGEST_BITS}b}"
    for position, option in enumerate(recipe.scenario.rules):
        if option.name in recipe.changed:
            bits += f"{position:0{_POSITION_BITS}b}{recipe.changed[option.name]:0{_VALUE_BITS}b}"
    head = f"{recipe.scenario.prefix}{recipe.edition}"
    bits += _check(head, bits)
    digits = "".join(
        ALPHABET[int(bits[at : at + 5], 2)] for at in range(0, len(bits), 5)
    )
    return "-".join([head, *(digits[at : at + 4] for at in range(0, len(digits), 4))])


def mistyped(text: str) -> OptionError:
    advice = "Compare it with the page, one group at a time."
    return OptionError(
        f"The kit code {quoted(text)} has a mistake in it. {advice}", "seed"
    )


def checked_bits(typed: str) -> tuple[Scenario, str, str] | None:
    """The scenario, edition and bits of a code in capitals with no hyphens, if its check holds."""
    typed = typed.translate(_LOOKALIKES)
    prefix, edition, digits = typed[:2], typed[2:3], typed[3:]
    if len(digits) < 16 or len(digits) % 4 or not set(digits) <= set(ALPHABET):
        return None
    for scenario in scenarios().values():
        if scenario.prefix.translate(_LOOKALIKES) == prefix:
            bits = "".join(f"{ALPHABET.index(digit):05b}" for digit in digits)
            if bits[-_CHECK_BITS:] == _check(
                scenario.prefix + edition, bits[:-_CHECK_BITS]
            ):
                return scenario, edition, bits[:-_CHECK_BITS]
    return None


def decode(code: str) -> Recipe:
    """The recipe of a code that stands alone. For what a user typed, see `typed.code_in`."""
    checked = checked_bits(re.sub(r"[\W_]", "", code[:_LONGEST_TYPED]).upper())
    if checked is None:
        raise mistyped(code)
    scenario, edition, bits = checked
    newer = OptionError(
        f"The kit code {quoted(code)} is from a newer kitgen. Upgrade to use it.",
        "seed",
    )
    key_end = 2 + (LONG_KEY_BITS if bits[0] == "1" else KEY_BITS)
    digest_end = key_end + (DIGEST_BITS if bits[1] == "1" else 0)
    if not "1" <= edition <= str(scenario.newest_edition) or digest_end > len(bits):
        raise newer
    changed = {}
    for at in range(digest_end, len(bits), _POSITION_BITS + _VALUE_BITS):
        position, value = divmod(
            int(bits[at : at + _POSITION_BITS + _VALUE_BITS], 2), 2**_VALUE_BITS
        )
        if position >= len(scenario.rules):
            raise newer
        changed[scenario.rules[position].name] = value
    digest = int(bits[key_end:digest_end], 2) if digest_end > key_end else None
    return Recipe(scenario, int(edition), int(bits[2:key_end], 2), changed, digest)
