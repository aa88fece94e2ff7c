"""How the form's fields become a kit, or mistakes."""

import pytest
import tomli
from hypothesis import given
from hypothesis import strategies as st
from packs import quick

import kitgen
from kitgen.kit.code import KEY_BITS, decode
from kitgen.reading import UserFile, data_path
from kitgen.scenarios import scenarios
from kitgen.web.fields import read_form
from kitgen.web.form import NO_FIELD

KIT = kitgen.roll("rush-hour", "friday", traffic=12)
CODE = KIT.code


def order_of(form):
    return form.kit, form.print_options()


@pytest.mark.parametrize(
    ("fields", "field", "words"),
    [
        ({"scenario": "gantlet"}, "scenario", "Did you mean gauntlet?"),
        ({"seed": "x" * 1001}, "seed", "at most 1,000 characters"),
        ({"seed": CODE[:-4] + "AAAA"}, "seed", "has a mistake in it"),
        ({"traffic": "1e9"}, "traffic", "“Traffic” must be a whole number"),
        (
            {"paper": "--paper"},
            "paper",
            "“Paper” must be one of letter, a4, tabloid, a3, not '--paper'.",
        ),
        ({"seed": " ".join(KIT.check)}, "seed", "cannot be turned back"),
        ({"seed": CODE[4:]}, "seed", "has a mistake in it"),
        ({"seed": "rn16hhd0n703xkd9vgw"}, "seed", "has a mistake in it"),
        (
            {"backs": "duplex", "back_right": "9"},
            "back_offset",
            "“Back offset” must be two numbers",
        ),
        ({"edition": "9"}, "edition", "“Edition” must be one of 1"),
        ({"format": "phone"}, "format", "must be one of pdf, svg, png,"),
        ({"sealed": "on", "title": "Friday night"}, "title", "seed"),
        ({"garage": "garage.toml"}, NO_FIELD, "takes no files"),
    ],
)
def test_a_mistake_belongs_to_its_field(fields, field, words):
    errors = read_form({"seed": "friday", **fields}).errors
    assert list(errors) == [field]
    assert words in errors[field]


def test_all_mistakes_are_shown_at_once_with_what_was_typed():
    form = read_form({"seed": "friday", "traffic": "many", "scale": "9"})
    assert form.errors.keys() == {"traffic", "scale"}
    assert (form.values["traffic"], form.kit) == ("many", None)


def test_fields_of_another_scenario_are_dropped():
    form = read_form(
        {"scenario": "oil-rig", "seed": "friday", "traffic": "12", "any_map": "on"}
    )
    assert form.address() == {
        "scenario": "oil-rig",
        "seed": "friday",
        "edition": str(form.kit.edition),
    }


@pytest.mark.parametrize(
    "shown", [{"scenario": "oil-rig"}, {"scenario": "rush-hour", "opened": ""}]
)
def test_a_newly_typed_code_overrules_the_fields(shown):
    form = read_form({**shown, "seed": CODE, "traffic": "99", "sections": "no"})
    assert (form.kit.code, form.values["traffic"]) == (CODE, 12)


@pytest.mark.parametrize(
    "typed", [f"{CODE}.", f'"{CODE}"', f"{CODE} · {' '.join(KIT.check)}", CODE.lower()]
)
def test_a_code_gives_its_kit_whatever_stands_around_it(typed):
    assert read_form({"scenario": "gauntlet", "seed": typed}).kit.code == CODE


@pytest.mark.parametrize("seed", ["Origins 2027", "Galactic war", "Rhino rampage"])
def test_ordinary_words_give_the_command_lines_kit(seed):
    assert read_form({"seed": seed}).kit.code == kitgen.roll("rush-hour", seed).code


def test_a_rule_in_the_address_changes_the_codes_rule_and_no_other():
    kit = read_form({"seed": CODE, "uniform_speed": "on"}).kit
    assert (
        kit.code
        == kitgen.roll("rush-hour", "friday", traffic=12, uniform_speed=True).code
    )


@pytest.mark.parametrize("scenario", scenarios().values(), ids=scenarios())
def test_every_edition_can_be_chosen_and_a_code_names_its_own(scenario):
    for edition in range(1, scenario.newest_edition + 1):
        code = kitgen.roll(scenario.name, "friday", edition=edition).code
        chosen = read_form(
            {"scenario": scenario.name, "seed": "friday", "edition": str(edition)}
        )
        assert chosen.kit.code == read_form({"seed": code}).kit.code == code
        assert chosen.address()["edition"] == str(edition)


def test_another_scenario_never_gets_the_key_of_a_code():
    form = read_form({"scenario": "gauntlet", "seed": CODE, "opened": CODE})
    assert form.kit.scenario == "gauntlet"
    assert decode(form.kit.code).key != decode(CODE).key


@pytest.mark.parametrize(
    "left",
    [
        {"back_offset": "1,1"},
        {"back_right": "far"},
        {"ppi": "50"},
        {"ppi": "0"},
        {"tables": "0"},
    ],
)
def test_a_value_in_a_field_that_does_not_apply_changes_nothing(left):
    form, plain = read_form({"seed": "friday", **left}), read_form({"seed": "friday"})
    assert (form.errors, order_of(form), form.address()) == (
        {},
        order_of(plain),
        plain.address(),
    )


def test_a_comma_in_an_offset_field_is_a_decimal_comma():
    form = read_form({"backs": "duplex", "back_right": "0,5", "back_down": " −1.25"})
    assert form.print_options().back_offset == (0.5, -1.25)


def test_a_code_made_with_files_is_sent_to_the_command_line():
    garage = UserFile(
        "garage.toml",
        data_path("editions/common/1/vehicles/house.toml").read_text("utf-8"),
    )
    assert (
        "command line"
        in read_form(
            {"seed": kitgen.roll("rush-hour", "a", garage=garage).code}
        ).errors["seed"]
    )


def test_a_sealed_roll_has_a_long_key_that_its_address_keeps():
    form = read_form({"seed": "friday", "roll": "on", "sealed": "on", "traffic": "12"})
    assert decode(form.seed).key >= 2**KEY_BITS
    assert form.kit.rules.values["traffic"] == 12
    assert order_of(read_form(form.address())) == order_of(form)


NAMES = sorted(
    {it.name for name in scenarios() for it in read_form({"scenario": name}).fields}
)
LIKELY = [
    "on",
    "off",
    "2",
    "-1",
    "nan",
    "²",
    "a3",
    "duplex",
    "png",
    "1,1",
    "",
    CODE,
    *scenarios(),
]


@quick
@given(
    st.dictionaries(
        st.sampled_from([*NAMES, "scenario", "seed", "opened", "town", "back_right"]),
        st.sampled_from(LIKELY) | st.text(max_size=30),
        max_size=4,
    )
)
def test_any_fields_give_a_mistake_or_a_kit_that_its_address_gives_again(fields):
    form = read_form({"seed": "friday", **fields})
    assert form.errors or form.kit
    if form.kit:
        assert order_of(read_form(form.address())) == order_of(form)


@pytest.mark.parametrize("wrong", [{"traffic": "0"}, {"scale": "9"}])
def test_a_roll_that_a_mistake_holds_back_keeps_the_seed(wrong):
    form = read_form({"seed": "friday", "roll": "on", **wrong})
    assert (form.seed, form.errors.keys()) == ("friday", wrong.keys())


@pytest.mark.parametrize(
    "fields",
    [
        {"scenario": "rush-hour", "seed": kitgen.roll("gauntlet", "a").code},
        {"scenario": "gauntlet", "seed": "a", "cars_of": "rush-hour"},
    ],
)
def test_a_car_stays_with_the_scenario_that_it_was_pasted_in(fields):
    form = read_form({**fields, "car_1": "a car for Rush Hour"})
    assert (form.scenario.name, form.values["car_1"]) == ("gauntlet", "")


@pytest.mark.parametrize(
    "line", ["[[vehicle]", 'name = "Errand', "armor = 9 9", 'body = "sedan"']
)
def test_a_mistake_in_pasted_toml_is_shown_by_its_line_in_plain_words(line):
    text = f'[[vehicle]]\nbody = "compact"\n{line}'
    with pytest.raises(tomli.TOMLDecodeError) as decoders:
        tomli.loads(text)
    message = read_form({"car_1": text}).errors["car_1"]
    assert f"line 3, '{line}'" in message
    assert decoders.value.msg not in message
