"""Refuses a cover title that would give a sealed kit away."""

from collections.abc import Iterator
from itertools import accumulate, combinations, pairwise

from kitgen.errors import OptionError
from kitgen.kit.code import Recipe, bare, encode
from kitgen.kit.seed import key_of, plain_seed


def _refusal(secret: str) -> OptionError:
    return OptionError(
        f"The title gives away the {secret}, which a sealed kit must hide. "
        "Change the title.",
        "title",
    )


def _word_edges(title: str) -> list[int]:
    """Find where words begin and end, even run together as in SpringDuel2027."""
    edges = [0]
    for place, (before, after) in enumerate(pairwise(title), 1):
        in_a_number = before.isdigit() and after.isdigit()
        starts_a_word = before.islower() and after.isupper()
        in_a_word = before.isalpha() and after.isalpha() and not starts_a_word
        if not in_a_number and not in_a_word:
            edges.append(place)
    return [*edges, len(title)]


def _words(title: str) -> list[str]:
    pieces = [title[start:end] for start, end in pairwise(_word_edges(title))]
    return [piece for piece in pieces if piece.isalnum()]


def _possible_seeds(title: str) -> Iterator[str]:
    """List the seeds that a reader of the title might try."""
    for start, end in combinations(_word_edges(title), 2):
        yield title[start:end]
    words = _words(title)
    for start, end in combinations(range(len(words) + 1), 2):
        for separator in ("", " ", "-", "_"):
            yield separator.join(words[start:end])
    # A word with no capitals inside it may still be two, as "springduel" is.
    for word in words:
        for place in range(1, len(word)):
            yield f"{word[:place]} {word[place:]}"


def _letters(text: str) -> str:
    """Reduce a text to its letters and digits, as a seed would spell them."""
    return "".join(character for character in plain_seed(text) if character.isalnum())


def refuse_seed_in_title(seed: str, title: str) -> None:
    """Refuse a title that spells the seed, in any case, spacing or punctuation."""
    wanted = _letters(seed)
    if not wanted:
        # It is all symbols, such as emoji, which belong to no word.
        if plain_seed(seed) and plain_seed(seed) in plain_seed(title):
            raise _refusal("seed")
        return
    words = [_letters(word) for word in _words(title)]
    for start in range(len(words)):
        runs_from_here = accumulate(words[start:])
        if wanted in runs_from_here:
            raise _refusal("seed")


def refuse_key_in_title(recipe: Recipe, title: str) -> None:
    """Refuse a title that holds much of the kit's code, or a seed that rolls it."""
    _, *groups = encode(recipe).split("-")
    bare_title = bare(title)
    for group, following in pairwise(groups):
        if group + following in bare_title:
            raise _refusal("kit code")
    for seed in set(_possible_seeds(title)):
        if title and key_of(seed, recipe.scenario.name) == recipe.key:
            raise _refusal("seed")
