"""Vehicle files for tests, made by changing one legal car."""

import json

from kitgen.designs.verdicts import inspect_file
from kitgen.reading import UserFile

CAR = {
    "name": "Test Car",
    "body": "sedan",
    "chassis": "standard",
    "suspension": "heavy",
    "plant": "large",
    "tires": "heavy-duty",
    "crew": ["driver"],
    "weapons": [{"type": "MG", "facing": "front"}],
    "armor": {"front": 10, "back": 10},
}
CYCLE = {"body": "heavy cycle", "plant": "super cycle", "crew": ["cyclist"]}


def toml_value(value):
    if isinstance(value, dict):
        return (
            "{"
            + ", ".join(
                f"{json.dumps(key)} = {toml_value(item)}" for key, item in value.items()
            )
            + "}"
        )
    if isinstance(value, list):
        return "[" + ", ".join(map(toml_value, value)) + "]"
    return (
        repr(value)
        if isinstance(value, float)
        else json.dumps(value, ensure_ascii=False)
    )


def table(kind, **keys):
    return f"[[{kind}]]\n" + "".join(
        f"{key} = {toml_value(value)}\n" for key, value in keys.items()
    )


def design(**changes):
    return table("vehicle", **(CAR | changes))


def weapon(kind, facing, count=1, linked=False):
    return {"type": kind, "facing": facing, "count": count, "linked": linked}


def user_file(*tables):
    return UserFile("mine.toml", "\n".join(tables))


def verdict(budget=None, **changes):
    return inspect_file(user_file(design(**changes)), budget)[0][0]


def pasted(text):
    """The verdict on the one design in a paragraph."""
    verdicts, mistakes = inspect_file(UserFile("mine.txt", text))
    assert not mistakes, mistakes
    [found] = verdicts
    return found


def refusal(text):
    """Return all that is said against a paragraph, which must not be read."""
    _, mistakes = inspect_file(UserFile("mine.txt", text))
    assert mistakes
    return "\n".join(mistakes)
