"""Regular expressions over the kinds of tokens, in which the grammar is written."""

import re
from collections.abc import Sequence
from functools import cache

from msgspec import Struct

from kitgen.designs.paragraphs.tokens import Token
from kitgen.errors import InputError

_FIRST_SYMBOL = 0xE000
_symbols: dict[str, str] = {}


def _symbol(kind: str) -> str:
    """Return the one character that stands for a kind of token."""
    return _symbols.setdefault(kind, chr(_FIRST_SYMBOL + len(_symbols)))


@cache
def pattern(form: str) -> re.Pattern[str]:
    """Compile a form such as "NUMBER? SIDE", to be matched against `spelt` tokens."""
    symbols = re.sub(r"[A-Z_]{2,}", lambda kind: _symbol(kind[0]), form)
    return re.compile(symbols, re.VERBOSE)


def spelt(tokens: Sequence[Token]) -> str:
    """Spell out the kinds of these tokens, in one character each."""
    return "".join(_symbol(token.kind) for token in tokens)


def whole_number(token: Token) -> int:
    """Return a token's number, unless it is negative or has a fraction."""
    if token.number < 0 or token.number % 1:
        raise InputError(f"has {token.number:g} where it needs a whole number.")
    return int(token.number)


class Match(Struct, frozen=True):
    """The tokens that one form of the grammar took from a phrase."""

    phrase: str
    tokens: Sequence[Token]

    @property
    def text(self) -> str:
        """The words as they were typed, with any bracket that they leave open."""
        typed = [token for token in self.tokens if token.end > token.start]
        if not typed:
            return ""
        text = self.phrase[typed[0].start : typed[-1].end]
        return text + ")" * (text.count("(") - text.count(")"))

    def typed(self, token: Token) -> str:
        """Return one of its tokens as it was typed."""
        return self.phrase[token.start : token.end]

    def all(self, *kinds: str) -> list[Token]:
        """List its tokens of these kinds."""
        return [token for token in self.tokens if token.kind in kinds]

    def has(self, *kinds: str) -> bool:
        """Tell whether it has a token of one of these kinds."""
        return bool(self.all(*kinds))

    def number(self, *kinds: str) -> int | None:
        """Return its one whole number of these kinds, if it has any."""
        numbers = [whole_number(token) for token in self.all(*kinds)]
        if len(numbers) > 1:
            raise InputError(
                f"has both {numbers[0]} and {numbers[1]} where it needs one number."
            )
        return numbers[0] if numbers else None

    def without(self, taken: Sequence[Token]) -> "Match":
        """Return the match that is left when some of its tokens are taken out."""
        return Match(self.phrase, [each for each in self.tokens if each not in taken])

    def runs(self, form: str) -> list["Match"]:
        """Find each run of its tokens that fits a form."""
        return [
            Match(self.phrase, self.tokens[found.start() : found.end()])
            for found in pattern(form).finditer(spelt(self.tokens))
        ]
