"""Tells whether typed text is a seed, a kit code, a damaged code or check words.

Every front end asks here. A damaged code or check words are refused, because as a seed
they would roll another kit without a word.
"""

import re
from itertools import groupby
from unicodedata import normalize

from kitgen.edition import COMMON
from kitgen.errors import OptionError, quoted
from kitgen.kit import code
from kitgen.kit.fingerprint import CHECK_WORDS, word_list
from kitgen.scenarios import scenarios

MAX_SEED_LENGTH = 1000
_LONGEST_CODE = 100
_NUMBER_WORD = re.compile(r"\d+(ST|ND|RD|TH|S|AM|PM)")
_SPOKEN_WORD = re.compile(r"[A-Z]*[AEIOUY][A-Z]*\d*|\d+")

# Each word is classed by one letter, so that a pattern can search a row of words.
_HEAD = "H"  # such as RH1
_LOOKALIKE_HEAD = "h"  # such as RHI
_WHOLE_CODE = "X"  # run together, with no hyphens
_PLAIN_GROUP = "G"  # about four letters, or about four digits
_MIXED_GROUP = "M"  # about four letters and digits
_JOINED_GROUPS = "J"
_OTHER = " "
_CODE_WITH_ITS_HEAD = re.compile(
    f"{_WHOLE_CODE}"
    f"|[{_HEAD}{_LOOKALIKE_HEAD}]{_PLAIN_GROUP}{{0,3}}[{_MIXED_GROUP}{_JOINED_GROUPS}]"
    f"|{_HEAD}{_PLAIN_GROUP}{{3}}"
)


def _intact_codes(words: list[str]) -> set[str]:
    """Find the codes that runs of the words spell, each as it is printed."""
    found = set()
    for start in range(len(words)):
        run = ""
        for word in words[start:]:
            run += word
            if len(run) > _LONGEST_CODE:
                break
            if code.checked_code(run):
                found.add(code.encode(code.decode(run)))
    return found


def _stretches(word: str) -> int:
    """Count the unbroken stretches of letters and of digits in a word."""
    return len(list(groupby(word, str.isdigit)))


def _class_after_prefix(word: str) -> str | None:
    """Class a word that starts with a scenario's letters, if it is like a code."""
    has_edition = word[2:3].isdigit()
    if len(word) == 3 and has_edition:
        return _HEAD
    if len(word) == 3 and word[2] in "IL":
        return _LOOKALIKE_HEAD
    # A code changes between letters and digits more often than a word with a date does.
    if len(word) > 8 and _stretches(word) > 4:
        return _WHOLE_CODE
    if len(word) > 8 and has_edition and (_stretches(word) > 3 or len(word) > 16):
        return _WHOLE_CODE
    return None


def _word_class(word: str) -> str:
    """Class a word by which part of a code it could be."""
    prefixes = {scenario.prefix for scenario in scenarios().values()}
    if word[:2].replace("0", "O") in prefixes:
        found = _class_after_prefix(word)
        if found:
            return found
    if 3 <= len(word) <= 5:
        is_mixed = _stretches(word) > 1 and not _NUMBER_WORD.fullmatch(word)
        return _MIXED_GROUP if is_mixed else _PLAIN_GROUP
    if len(word) > 5 and _stretches(word) > 2:
        return _JOINED_GROUPS
    return _OTHER


def _are_code_groups(words: list[str]) -> bool:
    """Tell four groups of a code from four short words, such as PAX25 GAME NITE 2027.

    People put a number after a word. Only a code often has letters after a digit.
    """
    lengths = [len(word) for word in words]
    if lengths.count(4) < 3 or min(lengths) < 3 or max(lengths) > 5:
        return False
    unspoken = [
        word
        for word in words
        if not _SPOKEN_WORD.fullmatch(word) and not _NUMBER_WORD.fullmatch(word)
    ]
    is_jumbled = any(re.search(r"\d[A-Z]", word) for word in unspoken)
    return is_jumbled and len(unspoken) > 1


def _lacks_only_its_head(words: list[str]) -> bool:
    """Tell whether the words pass a code's check once the right head is put first."""
    typed = "".join(words)
    has_digit = any(character.isdigit() for character in typed)
    if not has_digit and any(len(word) != 4 for word in words[1:]):
        return False
    # A mistyped head is dropped: as the odd characters, or else as a first group.
    groups = typed[len(typed) % 4 :]
    for scenario in scenarios().values():
        for edition in range(1, scenario.newest_edition + 1):
            head = f"{scenario.prefix}{edition}"
            if code.checked_code(head + groups) or code.checked_code(head + groups[4:]):
                return True
    return False


def _is_damaged_code(words: list[str], hyphenated: bool) -> bool:
    """Tell whether words that hold no intact code were still meant as one."""
    classes = "".join(_word_class(word) for word in words)
    if _CODE_WITH_ITS_HEAD.search(classes):
        return True
    if hyphenated and classes.startswith(_HEAD):
        return True
    # It takes four groups, since a fresh seed has three.
    for start in range(len(words) - 3):
        if _are_code_groups(words[start : start + 4]):
            return True
    return _lacks_only_its_head(words)


def _are_check_words(words: list[str]) -> bool:
    """Tell whether check words stand in the text, though one be lost or mistyped."""
    known = set(word_list(COMMON))
    listed = [word.lower() in known for word in words]
    return any(
        sum(listed[start : start + CHECK_WORDS]) >= CHECK_WORDS - 1
        for start in range(len(listed))
    )


def code_in(text: str) -> code.Recipe | None:
    """Read the kit code in a text, whatever stands around it. A seed gives None."""
    if len(text) > MAX_SEED_LENGTH:
        raise OptionError(
            f"A seed may have at most {MAX_SEED_LENGTH:,} characters. Shorten it.",
            "seed",
        )
    words = re.findall(r"[^\W_]+", normalize("NFKC", text).upper())
    found = _intact_codes(words)
    if len(found) > 1:
        raise OptionError(
            f"{quoted(text)} holds more than one kit code. Give one at a time.", "seed"
        )
    if found:
        return code.decode(found.pop())
    if _is_damaged_code(words, hyphenated=text.count("-") > 1):
        raise code.mistyped(text)
    if _are_check_words(words):
        raise OptionError(
            f"{quoted(text)} looks like a kit's check words, which cannot be turned "
            "back into their kit. Give its kit code. For a new kit, change the seed.",
            "seed",
        )
    return None
