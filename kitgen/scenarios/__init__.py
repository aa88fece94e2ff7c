"""The scenarios: each subfolder is one, and declares itself as `SCENARIO`."""

from importlib import import_module
from pathlib import Path

from kitgen.errors import OptionError, nearest, quoted
from kitgen.scenarios.declaration import Scenario


def _declared_scenarios() -> dict[str, Scenario]:
    found = []
    for path in Path(__file__).parent.glob("*/__init__.py"):
        package = import_module(f"{__name__}.{path.parent.name}")
        found.append(package.SCENARIO)
    found.sort(key=lambda scenario: scenario.order)
    return {scenario.name: scenario for scenario in found}


_BY_NAME = _declared_scenarios()
EXTRAS = {
    option.name: option for scenario in _BY_NAME.values() for option in scenario.extras
}
"""The print options that only some scenarios have, by name."""


def scenarios() -> dict[str, Scenario]:
    """Return every scenario by its name, in the order of their lists."""
    return _BY_NAME


def find_scenario(name: str) -> Scenario:
    """Find a scenario by its name or title, in any letter case."""
    words = name.lower().replace("_", " ").split()
    wanted = "-".join(words).removeprefix("the-")
    if wanted not in _BY_NAME:
        raise OptionError(
            f"There is no scenario {quoted(name)}. "
            f"Did you mean {nearest(wanted, _BY_NAME)}? "
            f"The scenarios are {', '.join(_BY_NAME)}.",
            "scenario",
        )
    return _BY_NAME[wanted]
