from typing import Annotated
from unicodedata import normalize

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import Meta, Struct
from packs import quick

from kitgen import InputError
from kitgen.reading import UserFile, convert, decode_text, parse_toml

texts = st.text(
    st.characters(exclude_categories=["Cs"], exclude_characters="\0\r\ufeff"),
    max_size=60,
)


@quick
@given(
    texts | st.just("彻幌狠猜" * 9), st.sampled_from(["utf-8", "utf-8-sig", "utf-16"])
)
def test_any_unicode_file_reads_as_it_was_saved(text, encoding):
    assert decode_text(f"name = {text}".encode(encoding), "file") == normalize(
        "NFC", f"name = {text}"
    )


@pytest.mark.parametrize("text", ["José", "Müller;Zoë\nO’Brien;€5", "é"])
def test_a_western_windows_file_reads_as_it_was_saved(text):
    assert decode_text(text.replace("\n", "\r\n").encode("cp1252"), "file") == text


@pytest.mark.parametrize(
    "text",
    [
        "a = " + "[" * 5000,
        "a." * 50_000 + "b = 1",
        "[" + "a." * 50_000 + "b]",
        "a = {" + "a." * 50_000 + "b = 1}",
    ],
    ids=len,
)
def test_deep_nesting_is_refused(text):
    with pytest.raises(InputError, match="nested deeper"):
        parse_toml(UserFile("deep.toml", text))


def test_keys_may_be_typed_in_any_case_but_not_twice():
    assert parse_toml(UserFile("f", '"Top Speed" = 1\nAS-PRINTED = true')) == {
        "top_speed": 1,
        "as_printed": True,
    }
    with pytest.raises(InputError, match="twice"):
        parse_toml(UserFile("f", "name = 1\nName = 2"))


def test_toml_from_a_word_processor_reads_the_same():
    typed = 'name\xa0= “Bob’s”\ncrew = [“a”, “b"]\nrole = "the “Ace”"'
    assert parse_toml(UserFile("a.toml", typed)) == {
        "name": "Bob’s",
        "crew": ["a", "b"],
        "role": "the “Ace”",
    }
    with pytest.raises(InputError, match=r"line 2.*'linked = True'.*lower case"):
        parse_toml(UserFile("a.toml", "a = 1\nlinked = True"))


class Car(Struct, forbid_unknown_fields=True):
    armor: list[Annotated[int, Meta(ge=0)]]


@pytest.mark.parametrize(
    ("table", "message"),
    [
        (
            {"armor": [1, -1]},
            "car: for `armor no. 2`, expected a whole number of at least 0.",
        ),
        ({"armor": "thick"}, "car: for `armor`, expected a list, but found text."),
        ({}, "car: `armor` is missing."),
    ],
)
def test_a_wrong_value_is_explained_in_plain_words(table, message):
    with pytest.raises(InputError) as refusal:
        convert(table, Car, "car")
    assert str(refusal.value) == message


def test_an_inline_table_may_run_over_several_lines():
    file = UserFile("car.toml", "armor = {\n  front = 30,\n  back = 20,\n}\n")
    assert parse_toml(file) == {"armor": {"front": 30, "back": 20}}
