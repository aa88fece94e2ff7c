"""A procedure is a numbered list of steps for whoever no player owns.

Pages print the steps from here, and the playtester gives each one its code. In
`data/procedures/TOPIC.toml`, each `[[NAME]]` table is a step of the procedure NAME.
"""

from msgspec import Struct

from kitgen.reading import load_data


class ProcedureStep(Struct, frozen=True, forbid_unknown_fields=True):
    """One numbered step, which the playtester finds by its `id`."""

    id: str
    text: str
    """Its wording, in which `{name}` stands for a figure that the page supplies."""
    title: str = ""


def procedures(topic: str) -> dict[str, tuple[ProcedureStep, ...]]:
    """Give the steps of each of a topic's procedures, in their order."""
    return load_data(f"procedures/{topic}.toml", dict[str, tuple[ProcedureStep, ...]])


def steps_of(topic: str, name: str) -> tuple[ProcedureStep, ...]:
    return procedures(topic)[name]
