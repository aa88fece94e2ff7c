"""The scenarios: each subfolder is one, and declares itself as `SCENARIO`."""

from importlib import import_module
from pathlib import Path

from kitgen.errors import OptionError, nearest, quoted
from kitgen.scenarios.declaration import Scenario

_FOUND: list[Scenario] = [
    import_module(f"{__name__}.{path.parent.name}").SCENARIO
    for path in Path(__file__).parent.glob("*/__init__.py")
]
_BY_NAME = {
    scenario.name: scenario
    for scenario in sorted(_FOUND, key=lambda scenario: scenario.order)
}
EXTRAS = {
    option.name: option for scenario in _BY_NAME.values() for option in scenario.extras
}
"""The print options that only some scenarios have, by name."""


def scenarios() -> dict[str, Scenario]:
    return _BY_NAME


def find_scenario(name: str) -> Scenario:
    """A scenario by its name or title, in any letter case."""
    known = scenarios()
    wanted = "-".join(name.lower().replace("_", " ").split()).removeprefix("the-")
    if wanted not in known:
        raise OptionError(
            f"There is no scenario {quoted(name)}. Did you mean {nearest(wanted, known)}? "
            f"The scenarios are {', '.join(known)}.",
            "scenario",
        )
    return known[wanted]
