"""Whether typed text is a seed, a kit code, a damaged code or check words. Every front end asks here."""

import re
from itertools import accumulate, groupby
from unicodedata import normalize

from kitgen.edition import COMMON
from kitgen.errors import OptionError, quoted
from kitgen.kit import code
from kitgen.kit.fingerprint import word_list
from kitgen.scenarios import scenarios

MAX_SEED_LENGTH = 1000
_CHECK_WORDS = 5
_LONGEST_CODE = 100
_NUMBER_WORD = re.compile(r"\d+(ST|ND|RD|TH|S|AM|PM)")


def _intact_codes(words: list[str]) -> set[str]:
    """The codes that runs of the words spell, each as it is printed."""
    joined = (
        accumulate(words[start : start + _LONGEST_CODE]) for start in range(len(words))
    )
    runs = (run for each in joined for run in each if len(run) <= _LONGEST_CODE)
    return {code.encode(code.decode(run)) for run in runs if code.checked_bits(run)}


def _kind(word: str) -> str:
    """What the word could be in a code, as one letter, so that a pattern can search a row of words.

    H: a head, such as RH1. h: a head with I or L for its 1. X: a whole code, run together. G: a group.
    J: a group that jumbles letters and digits. L: two such groups, run together. A space: none of these.
    """
    has_prefix = any(
        word[:2].replace("0", "O") == scenario.prefix
        for scenario in scenarios().values()
    )
    has_head = has_prefix and word[2:3].isdigit()
    runs = len(list(groupby(word, str.isdigit)))
    if has_prefix and len(word) == 3 and (has_head or word[2] in "IL"):
        return "H" if has_head else "h"
    if (
        has_prefix
        and len(word) > 8
        and (runs > 4 or (has_head and (runs > 3 or len(word) > 16)))
    ):
        return "X"
    if 3 <= len(word) <= 5:
        return "J" if runs > 1 and not _NUMBER_WORD.fullmatch(word) else "G"
    return "L" if len(word) > 5 and runs > 2 else " "


def _is_damaged_code(words: list[str], hyphenated: bool) -> bool:
    kinds = "".join(map(_kind, words))
    if re.search("X|[Hh]G{0,3}[JL]|HGGG", kinds) or (
        hyphenated and kinds.startswith("H")
    ):
        return True
    # With its head lost or mistyped, a code is known by its groups. A fresh seed has only three.
    for start in range(len(words) - 3):
        four, lengths = (
            kinds[start : start + 4],
            [len(word) for word in words[start : start + 4]],
        )
        if set(four) <= {"G", "J"} and "J" in four and lengths.count(4) > 2:
            return True
    # Failing that, a code without its head is known by its check, which holds once the right head is added.
    typed = "".join(words)
    could_be = any(map(str.isdigit, typed)) or all(len(word) == 4 for word in words[1:])
    digits = typed[len(typed) % 4 :]
    heads = (
        f"{scenario.prefix}{edition}"
        for scenario in scenarios().values()
        for edition in range(1, scenario.newest_edition + 1)
    )
    return could_be and any(
        code.checked_bits(head + rest)
        for head in heads
        for rest in (digits, digits[4:])
    )


def code_in(text: str) -> code.Recipe | None:
    """The kit code in the text, whatever stands around it, or None if the text is a seed.

    A damaged code and check words are refused, since as a seed they would roll another kit.
    """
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
    runs = groupby(map(str.lower, words), set(word_list(COMMON)).__contains__)
    if any(are_listed and len(list(run)) >= _CHECK_WORDS for are_listed, run in runs):
        cause = f"{quoted(text)} are check words, which cannot be turned back into their kit"
        raise OptionError(f"{cause}. Give its kit code or its seed.", "seed")
    return None
