from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from packs import quick

from kitgen.errors import KitgenError
from kitgen.event.deal.settings import kit_options, parse_settings
from kitgen.event.deal.settings_text import settings_text
from kitgen.event.play.ledger import Ledger
from kitgen.reading import UserFile
from kitgen.scenarios import find_scenario

ON_IN_EVENTS = dict.fromkeys(find_scenario("gauntlet").event_flags, True)
ROUND = '[[round]]\nscenario = "gauntlet"\n'


def parse(text):
    return parse_settings(
        UserFile("event.toml", text),
        Path("no such folder"),
        Ledger([], default_rules=ON_IN_EVENTS),
    )


def written(rounds, values):
    return settings_text(list(map(find_scenario, rounds)), values)


def test_what_is_written_reads_back():
    title = 'A "Duel" \\ <b> & Ольга'
    read = parse(
        written(
            ["Oil Rig", "gauntlet"], {"title": title, "jaws": False, "overlays": True}
        )
    )
    assert (read.title, [each.scenario for each in read.terms.rounds]) == (
        title,
        ["oil-rig", "gauntlet"],
    )
    assert (
        read.terms.reserve == read.terms.rounds[0]
        and not read.terms.reserve.rules["jaws"]
    )
    extras = [
        kit_options(read.printing, find_scenario(name)).extras
        for name in ("gauntlet", "oil-rig")
    ]
    assert extras == [{"overlays"}, set()]


def test_spelling_and_omitted_defaults_change_no_terms():
    typed = '[[Round]]\nScenario = "The Gauntlet"\nany-map = "no"'
    assert parse(typed).terms == parse(written(["gauntlet"], {})).terms


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "from 1 to 20 rounds"),
        (ROUND * 21, "from 1 to 20 rounds"),
        (ROUND + "turncap = 3", "round 1: .* Did you mean turn_cap"),
        (ROUND + "turn_cap = 0", "round 1: turn_cap must be"),
        (ROUND + 'town = "lost.toml"', "Cannot read .*lost.toml"),
        ("[[round]]\nturn_cap = 3", "needs a line such as"),
        ('becon = "x"\n' + ROUND, "Did you mean beacon"),
        (ROUND + '[printing]\npaper = "a5"', "paper must be one of"),
    ],
)
def test_a_mistake_is_named(text, cause):
    with pytest.raises(KitgenError, match=cause):
        parse(text)


LINES = written(["rush-hour", "gauntlet"], {}).splitlines()
VALUES = [
    "nan",
    "inf",
    "-1",
    "1e99",
    "9" * 30,
    "true",
    '""',
    '"\\u0000"',
    "[]",
    "[[1]]",
    "{}",
    "1979-05-27",
    '"',
]


@settings(quick, max_examples=150)
@given(at=st.integers(0, len(LINES) - 1), value=st.sampled_from([None, *VALUES]))
def test_any_edit_gives_settings_or_a_message(at, value):
    line = f"{LINES[at].split('=')[0].strip('[]')} = {value}" if value else ""
    try:
        read = parse("\n".join([*LINES[:at], line, *LINES[at + 1 :]]))
    except KitgenError as error:
        assert "event.toml" in str(error) or "Cannot read" in str(error)
    else:
        assert all(each.turn_cap > 0 for each in read.terms.rounds)
