"""Ordinary words are a seed. A printed code gives its own kit, or a refusal."""

import random
import unicodedata
import uuid
from contextlib import suppress

import pytest

import kitgen
from kitgen.kit import code
from kitgen.kit.sealing import refuse_seed_in_title
from kitgen.kit.seed import fresh_seed
from kitgen.kit.typed import code_in
from kitgen.scenarios import scenarios

KIT = kitgen.roll("rush-hour", "tonight", edition=1)
WORDS = " ".join(KIT.check)
SEEDS = [
    *(
        "Origins 2027",
        "Galactic war",
        "Rhino rampage",
        "Origins2027",
        "gal with guns",
        "or1",
        "RH1 finals",
    ),
    *(
        "fast cars dead ends",
        "this-game-will-rock",
        "2026-2027-club-game",
        "20th year club game",
        "GA2027league",
    ),
    *(
        "orange pepper night",
        "rh1x-2345-abcd",
        "deadbeef12345678",
        "2027-01-02T18:30",
        "table 12, round 3",
        "",
    ),
]


def some_codes(count):
    chance = random.Random(1)
    for _ in range(count):
        scenario = chance.choice(list(scenarios().values()))
        yield code.encode(
            code.Recipe(
                scenario, 1, chance.getrandbits(chance.choice([58, 58, 138])), {}
            )
        )


@pytest.mark.parametrize("seed", SEEDS)
def test_ordinary_words_are_a_seed(seed):
    assert code_in(seed) is None


def test_seeds_that_programs_draw_are_seeds():
    chance = random.Random(2)
    drawn = [str(uuid.UUID(int=chance.getrandbits(128))) for _ in range(300)]
    drawn += [f"{chance.getrandbits(64):x}" for _ in range(300)] + [
        fresh_seed() for _ in range(300)
    ]
    assert [seed for seed in drawn if code_in(seed)] == []


@pytest.mark.parametrize(
    "form",
    [
        "{}",
        "{}.",
        '"{}"',
        "“{}”",
        "({})",
        "Kit code: {}",
        "{} " + WORDS,
        "{} · page 3",
        "output/rush-hour-{}",
    ],
)
def test_a_code_gives_its_kit_as_a_seed_or_as_a_code_whatever_stands_around_it(form):
    for spelled in (
        KIT.code,
        KIT.code.lower().replace("-", " "),
        KIT.code.replace("-", "–"),
    ):
        assert (
            kitgen.roll("rush-hour", form.format(spelled))
            == kitgen.load(form.format(spelled))
            == KIT
        )


def test_a_damaged_code_is_refused():
    for good in some_codes(150):
        together = good.replace("-", "").lower()
        lost_head = [
            good[4:],
            together[3:],
            good[1:],
            "rn" + together[2:],
            "X" + good[1:],
        ]
        for damaged in (
            *lost_head,
            good[:-1],
            good[:-5],
            together[:-1],
            good[:6] + good[7:],
            good[:-1] + "U",
        ):
            with pytest.raises(kitgen.OptionError, match="mistake"):
                code_in(damaged)


@pytest.mark.parametrize(
    "typed",
    [
        WORDS,
        WORDS.title(),
        f"Check words: {WORDS}.",
        "-".join(["rush-hour", *KIT.check]),
    ],
)
def test_check_words_are_refused(typed):
    with pytest.raises(
        kitgen.OptionError, match="check words, which cannot be turned back"
    ):
        kitgen.roll("rush-hour", typed)


def test_a_code_as_a_seed_takes_no_other_scenario_or_rules():
    with pytest.raises(kitgen.OptionError, match="kit code for Rush Hour"):
        kitgen.roll("gauntlet", KIT.code)
    with pytest.raises(kitgen.OptionError, match="cannot change"):
        kitgen.roll("rush-hour", KIT.code, traffic=50)
    with pytest.raises(kitgen.OptionError, match="more than one"):
        kitgen.load(f"{KIT.code} or {next(some_codes(1))}")


def test_a_letter_that_unicode_gained_lately_rolls_one_kit_or_is_refused():
    if unicodedata.category("\ua7cb") == "Cn":
        with pytest.raises(kitgen.OptionError, match=r"U\+A7CB"):
            kitgen.roll("rush-hour", "\ua7cb")
    else:
        assert kitgen.roll("rush-hour", "\ua7cb") == kitgen.roll("rush-hour", "\u0264")


def test_the_newest_emoji_is_a_seed_on_any_python():
    assert (
        kitgen.roll("rush-hour", "\U0001fae9", edition=1).code
        == "RH1-2WZ2-7W8M-W4CK-QM9D"
    )


@pytest.mark.parametrize(
    "title", ["Spring Duel", "The SPRING  DUEL, table 2", "(spring duel)"]
)
def test_a_sealed_kit_refuses_a_title_that_holds_its_seed(tmp_path, title):
    with pytest.raises(kitgen.OptionError, match="gives away the seed"):
        kitgen.write(
            kitgen.roll("rush-hour", "spring duel"), tmp_path, sealed=True, title=title
        )
    with pytest.raises(kitgen.OptionError, match="gives away the seed"):
        refuse_seed_in_title("Spring-duel", title)
    refuse_seed_in_title("ring due", title)
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize(
    "seed",
    [
        "PAX25 game nite 2027",
        "Club 2027 game rnd2",
        "R2D2 game nite 2027",
        "PAX25 rnd2 tbl3 2027",
        "club-2027-game-rnd2",
    ],
)
def test_short_words_with_numbers_in_them_are_a_seed(seed):
    assert code_in(seed) is None


def test_a_code_with_no_head_and_a_typo_is_nearly_always_refused():
    accepted = 0
    for good in some_codes(200):
        damaged = good[4:-1] + ("7" if good[-1] != "7" else "8")
        with suppress(kitgen.OptionError):
            accepted += code_in(damaged) is None
    assert accepted <= 10


@pytest.mark.parametrize("at", range(5))
def test_check_words_with_one_missing_or_mistyped_are_refused(at):
    before, word, after = KIT.check[:at], KIT.check[at], KIT.check[at + 1 :]
    for words in ([*before, *after], [*before, word + "x", *after]):
        with pytest.raises(kitgen.OptionError, match=r"kit code.*change"):
            kitgen.roll("rush-hour", " ".join(words))


def test_three_words_of_the_list_are_still_a_seed():
    assert code_in(" ".join(KIT.check[:3])) is None


@pytest.mark.parametrize(
    "title", ["SpringDuel2027", "springduel", "SPRING_DUEL_3", "MySpringDuel"]
)
def test_a_sealed_kit_refuses_its_seed_run_together(tmp_path, title):
    with pytest.raises(kitgen.OptionError, match="gives away the seed"):
        refuse_seed_in_title("spring duel", title)
    kit = kitgen.roll("rush-hour", "spring duel")
    with pytest.raises(kitgen.OptionError, match="gives away the seed"):
        kitgen.write(kit, tmp_path, sealed=True, title=title)


@pytest.mark.parametrize(
    "title",
    [f"Table 3 {KIT.code}", KIT.code.lower().replace("-", ""), f"x{KIT.code[4:-5]}"],
)
def test_a_sealed_kit_refuses_a_title_that_holds_its_code(tmp_path, title):
    with pytest.raises(kitgen.OptionError, match="gives away the kit code"):
        kitgen.write(KIT, tmp_path, sealed=True, title=title)
    assert not any(tmp_path.iterdir())
