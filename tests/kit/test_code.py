import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from packs import quick

import kitgen
from kitgen.kit import code
from kitgen.scenarios import scenarios

RUSH_HOUR = scenarios()["rush-hour"]
GARAGE = """
[[vehicle]]
name = "Runabout"
body = "compact"
chassis = "standard"
suspension = "light"
plant = "medium"
tires = "standard"
crew = ["driver"]
armor = { front = 10 }
"""


@pytest.mark.parametrize("scenario", scenarios())
def test_a_code_is_short_and_alone_rolls_the_kit_again(scenario):
    kit = kitgen.roll(scenario, "short")
    assert re.fullmatch(r"[A-Z]{2}[1-9](-[0-9A-Z]{4}){4}", kit.code)
    assert kitgen.load(kit.code) == kit


def test_rules_options_travel_in_the_code():
    kit = kitgen.roll(
        "rush-hour", "options", traffic=77, sections=31, uniform_speed=True
    )
    assert kitgen.load(kit.code).to_json() == kit.to_json()


@quick
@given(
    st.integers(0, 2**code.LONG_KEY_BITS - 1),
    st.dictionaries(st.sampled_from(["traffic", "sections"]), st.integers(3, 500)),
    st.none() | st.integers(0, 2**code.DIGEST_BITS - 1),
)
def test_any_recipe_survives_its_code(key, changed, digest):
    recipe = code.Recipe(RUSH_HOUR, 1, key, changed, digest)
    assert code.decode(code.encode(recipe)) == recipe


@pytest.mark.parametrize("scenario", scenarios())
def test_case_spacing_and_lookalikes_do_not_matter(scenario):
    kit = kitgen.roll(scenario, "typed")
    lookalikes = kit.code.replace("0", "O").replace("1", "l")
    for typed in (
        kit.code.lower(),
        kit.code.replace("-", " "),
        f" {kit.code.replace('-', '')} ",
        lookalikes,
    ):
        assert kitgen.load(typed) == kit


def test_every_wrong_dropped_or_swapped_character_is_refused():
    good = kitgen.roll("rush-hour", "typo").code.replace("-", "")
    typos = {
        good[:at] + char + good[at + 1 :]
        for at in range(len(good))
        for char in [*code.ALPHABET, ""]
    }
    typos |= {
        good[:at] + good[at + 1] + good[at] + good[at + 2 :]
        for at in range(len(good) - 1)
    }
    for typo in typos - {good}:
        with pytest.raises(kitgen.OptionError, match="mistake"):
            code.decode(typo)


def test_a_later_edition_asks_for_an_upgrade():
    future = code.encode(code.Recipe(RUSH_HOUR, 9, 5, {}))
    with pytest.raises(kitgen.OptionError, match="newer kitgen"):
        kitgen.load(future)


@quick
@given(
    st.text(max_size=300)
    | st.from_regex(r"(RH|GA|OR)[0-9](-[0-9A-Z]{4}){3,9}", fullmatch=True)
)
def test_any_other_text_gets_a_message(text):
    with pytest.raises(kitgen.KitgenError):
        kitgen.load(text)


def test_a_seeds_case_composition_and_spaces_do_not_matter():
    codes = {
        kitgen.roll("rush-hour", seed).code
        for seed in ("Café night", "  CAFE\u0301\tNIGHT ", "café  night\n")
    }
    assert len(codes) == 1
    assert kitgen.roll("rush-hour", "cafe night").code not in codes


def test_no_seed_draws_a_key_too_long_to_guess():
    assert (
        max(
            code.decode(kitgen.roll("rush-hour").code).key.bit_length()
            for _ in range(4)
        )
        > 128
    )


def test_a_code_made_with_a_garage_needs_that_garage_however_it_is_saved(tmp_path):
    (plain := tmp_path / "a.toml").write_text(GARAGE, encoding="utf-8")
    (resaved := tmp_path / "b.toml").write_text(
        f"# mine{GARAGE}", encoding="utf-16", newline="\r\n"
    )
    (other := tmp_path / "c.toml").write_text(
        GARAGE.replace("10", "11"), encoding="utf-8"
    )
    kit = kitgen.roll("rush-hour", "own", garage=plain)
    assert kitgen.load(kit.code, garage=resaved).check == kit.check
    for files in ({}, {"garage": other}):
        with pytest.raises(kitgen.OptionError, match="--garage"):
            kitgen.load(kit.code, **files)
    (stored := tmp_path / "kit.json").write_bytes(kit.to_json())
    plain.unlink()
    assert kitgen.verify(stored) == kit
