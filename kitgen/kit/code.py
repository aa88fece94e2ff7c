"""Kit codes: all that is needed to roll a kit again, in a form that can be typed.

A code starts with its head: the scenario's two letters and the edition's digit. Groups
of Crockford base32 digits follow, and their bits hold, in order:

- whether the key is a long one, and whether the kit uses the user's own files;
- the key;
- the digest of those files, if there are any;
- the position and value of each rules option that is not at its default;
- a check of all the rest.
"""

import re
from hashlib import blake2b

from msgspec import Struct

from kitgen.errors import OptionError, quoted
from kitgen.scenarios import scenarios
from kitgen.scenarios.declaration import Scenario

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
KEY_BITS = 58
LONG_KEY_BITS = 138
KEY_BYTES = 18
"""The whole bytes that hold a key of either length."""
DIGEST_BITS = 40
_FLAG_BITS = 2
_POSITION_BITS = 5
_VALUE_BITS = 15
_CHECK_BITS = 20
_BITS_IN_A_DIGIT = 5
_DIGITS_IN_A_GROUP = 4
_FEWEST_DIGITS = 16
_LOOKALIKES = str.maketrans("OIL", "011")
_LONGEST_TYPED = 200


class Recipe(Struct, frozen=True):
    """All that a kit code says."""

    scenario: Scenario
    edition: int
    key: int
    changed: dict[str, int]
    """The rules options that are not at their defaults."""
    digest: int | None = None
    """The digest of the user's own files, if the kit uses any."""


class CheckedCode(Struct, frozen=True):
    """A code whose check holds, though a newer kitgen may have made it."""

    scenario: Scenario
    edition_digit: str
    bits: str
    """Its content as a text of ones and zeros, without the check."""


def _as_bits(number: int, width: int) -> str:
    return f"{number:0{width}b}"


def _chunks(text: str, size: int) -> list[str]:
    return [text[start : start + size] for start in range(0, len(text), size)]


def _check(head: str, bits: str) -> str:
    """Work out the bits at the end of a code, which catch a typing mistake."""
    message = f"{head}{bits}".encode()
    digest = blake2b(message, digest_size=4, person=b"kitgen code").digest()
    return _as_bits(int.from_bytes(digest), 32)[:_CHECK_BITS]


def encode(recipe: Recipe) -> str:
    """Write a recipe as the code that is printed on its pages."""
    is_long = recipe.key >= 2**KEY_BITS
    bits = _as_bits(is_long, 1) + _as_bits(recipe.digest is not None, 1)
    bits += _as_bits(recipe.key, LONG_KEY_BITS if is_long else KEY_BITS)
    if recipe.digest is not None:
        bits += _as_bits(recipe.digest, DIGEST_BITS)
    for position, option in enumerate(recipe.scenario.rules):
        if option.name in recipe.changed:
            bits += _as_bits(position, _POSITION_BITS)
            bits += _as_bits(recipe.changed[option.name], _VALUE_BITS)
    head = f"{recipe.scenario.prefix}{recipe.edition}"
    bits += _check(head, bits)
    digits = [ALPHABET[int(chunk, 2)] for chunk in _chunks(bits, _BITS_IN_A_DIGIT)]
    return "-".join([head, *_chunks("".join(digits), _DIGITS_IN_A_GROUP)])


def mistyped(text: str) -> OptionError:
    """Make the error for a code whose check fails."""
    return OptionError(
        f"The kit code {quoted(text)} has a mistake in it. "
        "Compare it with the page, one group at a time.",
        "seed",
    )


def _too_new(code: str) -> OptionError:
    return OptionError(
        f"The kit code {quoted(code)} is from a newer kitgen. Upgrade to use it.",
        "seed",
    )


def bare(text: str) -> str:
    """Reduce text to capitals and digits, reading O as 0, and I and L as 1."""
    return re.sub(r"[\W_]", "", text).upper().translate(_LOOKALIKES)


def _scenario_of(prefix: str) -> Scenario | None:
    for scenario in scenarios().values():
        if scenario.prefix.translate(_LOOKALIKES) == prefix:
            return scenario
    return None


def checked_code(text: str) -> CheckedCode | None:
    """Take a code apart, or return None if the text is no code or fails its check."""
    typed = bare(text)
    digits = typed[3:]
    if len(digits) < _FEWEST_DIGITS or len(digits) % _DIGITS_IN_A_GROUP:
        return None
    scenario = _scenario_of(typed[:2])
    if scenario is None or not set(digits) <= set(ALPHABET):
        return None
    edition_digit = typed[2]
    values = [ALPHABET.index(digit) for digit in digits]
    bits = "".join(_as_bits(value, _BITS_IN_A_DIGIT) for value in values)
    content = bits[:-_CHECK_BITS]
    check = bits[-_CHECK_BITS:]
    if check != _check(scenario.prefix + edition_digit, content):
        return None
    return CheckedCode(scenario, edition_digit, content)


def _changed_rules(bits: str, scenario: Scenario, code: str) -> dict[str, int]:
    """Read the rules options that a code's last bits set, by their names."""
    changed = {}
    for entry in _chunks(bits, _POSITION_BITS + _VALUE_BITS):
        position, value = divmod(int(entry, 2), 2**_VALUE_BITS)
        if position >= len(scenario.rules):
            raise _too_new(code)
        changed[scenario.rules[position].name] = value
    return changed


def decode(code: str) -> Recipe:
    """Read a code that stands alone. `typed.code_in` reads what a user typed."""
    checked = checked_code(code[:_LONGEST_TYPED])
    if checked is None:
        raise mistyped(code)
    scenario = checked.scenario
    bits = checked.bits
    is_long = bits[0] == "1"
    has_files = bits[1] == "1"
    key_end = _FLAG_BITS + (LONG_KEY_BITS if is_long else KEY_BITS)
    digest_end = key_end + DIGEST_BITS if has_files else key_end
    # It is compared as text, since a newer kitgen may count its editions in letters.
    is_known_edition = "1" <= checked.edition_digit <= str(scenario.newest_edition)
    if not is_known_edition or digest_end > len(bits):
        raise _too_new(code)
    return Recipe(
        scenario,
        edition=int(checked.edition_digit),
        key=int(bits[_FLAG_BITS:key_end], 2),
        changed=_changed_rules(bits[digest_end:], scenario, code),
        digest=int(bits[key_end:digest_end], 2) if has_files else None,
    )
