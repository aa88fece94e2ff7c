import json
import random
from pathlib import Path

import pytest
from packs import pdf_of

import kitgen
from kitgen.edition import Edition
from kitgen.kit.fingerprint import check_words
from kitgen.scenarios import scenarios

ODD_VALUES = [None, True, -1, 10**30, 1.5, "", "x" * 500, [], [[]], {}, {"a": None}]


def stored(tmp_path, content):
    (path := tmp_path / "kit.json").write_bytes(
        content if isinstance(content, bytes) else json.dumps(content).encode()
    )
    return path


@pytest.mark.parametrize("scenario", scenarios())
def test_a_seed_its_code_and_its_kit_json_give_one_pdf(tmp_path, scenario):
    kit = kitgen.roll(scenario, "three ways")
    from_file = kitgen.verify(stored(tmp_path, kit.to_json(indent=1)))
    assert pdf_of(kit) == pdf_of(kitgen.load(kit.code)) == pdf_of(from_file)


@pytest.mark.parametrize("scenario", scenarios())
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_kit_json_survives_another_programs_saving(tmp_path, scenario, encoding):
    kit = kitgen.roll(scenario, "resaved")
    document = json.loads(
        kit.to_json(),
        parse_float=lambda text: (
            int(float(text)) if text.endswith(".0") else float(text)
        ),
    )
    text = json.dumps(document, indent=4, sort_keys=True, ensure_ascii=False).replace(
        "\n", "\r\n"
    )
    assert pdf_of(kitgen.load(stored(tmp_path, text.encode(encoding)))) == pdf_of(kit)


def test_a_changed_roll_is_noticed(tmp_path):
    document = json.loads(kitgen.roll("rush-hour", "edited").to_json())
    document["rows"][3]["vehicles"][0]["speed"] += 10
    with pytest.raises(kitgen.InputError, match="check words"):
        kitgen.load(stored(tmp_path, document))


def test_a_damaged_copy_of_a_users_file_is_damage_to_the_kit_json(tmp_path):
    town = Path(__file__).parent / "stored/dry-gulch.toml"
    document = json.loads(kitgen.roll("gauntlet", "edited", town=town).to_json())
    document["files"]["town"]["text"] += "?"
    with pytest.raises(
        kitgen.InputError,
        match=r"kit\.json is damaged.*dry-gulch\.toml is not valid TOML",
    ):
        kitgen.load(stored(tmp_path, document))


def forged(scenario, change):
    """A kit.json whose check words were computed again after the change."""
    kit = kitgen.roll(scenario, "forged", edition=1)
    change(document := json.loads(kit.to_json()))
    return document | {"check": check_words(Edition(scenario, 1), document)}


@pytest.mark.parametrize(
    ("scenario", "change"),
    [
        (
            "oil-rig",
            lambda kit: kit["setting"]["sea"]["sharks"][0].update(counters=1_000_000),
        ),
        ("oil-rig", lambda kit: kit["crew"][0].update(role="Juggler")),
        ("rush-hour", lambda kit: kit["rows"][0]["vehicles"][0].update(model="Edsel")),
        ("rush-hour", lambda kit: kit.update(traffic=10**9)),
        ("gauntlet", lambda kit: kit["motorist"].update(paint="plaid")),
    ],
)
def test_a_forged_kit_json_is_refused_before_any_page_is_made(
    tmp_path, scenario, change
):
    with pytest.raises(kitgen.InputError, match="not the kit that its code rolls"):
        kitgen.load(stored(tmp_path, forged(scenario, change)))


def tables_in(value):
    if isinstance(value, dict):
        yield value
    for inner in (
        value.values()
        if isinstance(value, dict)
        else value[:1]
        if isinstance(value, list)
        else ()
    ):
        yield from tables_in(inner)


@pytest.mark.parametrize("scenario", scenarios())
def test_an_unknown_key_at_any_depth_is_damage(tmp_path, scenario):
    document = json.loads(kitgen.roll(scenario, "strict").to_json())
    for table in list(tables_in(document))[:40]:
        table["scribble"] = 1
        with pytest.raises(kitgen.InputError, match="damaged"):
            kitgen.load(stored(tmp_path, document))
        del table["scribble"]


def test_verify_notices_another_kits_code(tmp_path):
    document = json.loads(kitgen.roll("rush-hour", "one").to_json()) | {
        "code": kitgen.roll("rush-hour", "two").code
    }
    with pytest.raises(kitgen.InputError, match="not the kit that its code rolls"):
        kitgen.verify(stored(tmp_path, document))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "damaged"),
        (b"[]", "damaged"),
        (b'{"format": 1', "damaged"),
        (b'{"format": 2}', "newer kitgen"),
        (b"{}\n{}\n", "more than one kit"),
        (b'{"a":' * 100_000, "damaged"),
        (b"%PDF-1.7\n\0\x81\x8d", "not a text file"),
        (b" " * 10_000_001, "limit of 10,000,000 bytes"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_no_kit_gets_a_message(tmp_path, content, message):
    with pytest.raises(kitgen.InputError, match=message):
        kitgen.load(stored(tmp_path, content))


def mutate(document, chance):
    parent, key = document, chance.choice(list(document))
    while (
        isinstance(parent[key], dict | list) and parent[key] and chance.random() < 0.8
    ):
        parent = parent[key]
        key = (
            chance.choice(list(parent))
            if isinstance(parent, dict)
            else chance.randrange(len(parent))
        )
    if chance.random() < 0.3:
        del parent[key]
    else:
        parent[key] = chance.choice(ODD_VALUES)


@pytest.mark.parametrize("scenario", scenarios())
def test_any_damage_gives_the_same_kit_or_a_message(tmp_path, scenario):
    kit, chance = kitgen.roll(scenario, "fuzz"), random.Random(1)
    refused = 0
    for _ in range(150):
        mutate(document := json.loads(kit.to_json()), chance)
        try:
            assert kitgen.load(stored(tmp_path, document)).rolled == kit.rolled
        except kitgen.InputError:
            refused += 1
    assert refused > 100
