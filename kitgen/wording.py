"""Short phrases, looked up by id in `data/wording/`.

No roll reads them, so any release may change them. Longer prose is in `templates/`.
"""

from typing import Any

from msgspec import Struct

from kitgen.reading import load_data


class Wording(Struct, frozen=True):
    """The phrases of one file, such as `Wording("gauntlet")` for `gauntlet.toml`.

    An id is the path of keys to a phrase: `phrase("cover", "tagline")`.
    """

    topic: str

    def phrase(self, *keys: str, **values: object) -> str:
        """Look up a phrase, and fill in each `{name}` in it from the values."""
        text: str = self._entry(keys)
        return text.format(**values)

    def phrases(self, *keys: str, **values: object) -> list[str]:
        """Look up a list of phrases, and fill in each one from the values."""
        return [text.format(**values) for text in self._entry(keys)]

    def ids(self, *keys: str) -> list[str]:
        """List the ids in a table, in the order of the file."""
        return list(self._entry(keys))

    def has(self, *keys: str) -> bool:
        """Tell whether the file has anything under this id."""
        try:
            self._entry(keys)
        except KeyError:
            return False
        return True

    def _entry(self, keys: tuple[str, ...]) -> Any:
        entry: Any = load_data(f"wording/{self.topic}.toml", dict[str, Any])
        for key in keys:
            entry = entry[key]
        return entry
