import json
from pathlib import Path

import packs
import pytest
from designs import design, weapon
from pagechecks import page_faults, page_texts

EXAMPLE = Path(__file__).parents[2] / "docs" / "examples" / "garage.toml"


@pytest.fixture
def run(tmp_path):
    def run(text, *arguments, encoding="utf-8"):
        path = tmp_path / "mine.toml"
        path.write_bytes(text.encode(encoding))
        return packs.run("design", path, *arguments)

    return run


def test_the_documented_example_is_legal(run):
    result = run(EXAMPLE.read_text(encoding="utf-8"))
    assert (result.exit_code, result.stdout.count(": legal")) == (0, 3)


def test_json_has_each_vehicles_figures_and_problems(run):
    result = run(
        design() + design(name="Dear", plant="sport"), "--json", "--budget", "$7,000"
    )
    legal, dear = json.loads(result.stdout)
    assert result.exit_code == 1
    assert legal == {
        "name": "Test Car",
        "cost": 6010,
        "weight": 3290,
        "acceleration": 10,
        "top_speed": 135,
        "handling": 3,
        "unchecked": [],
        "problems": [],
        "notes": [],
        "read_as": "Sedan, standard chassis, heavy suspension, large power plant, "
        "4 heavy-duty tires, driver, machine gun front. "
        "Plastic armor: F10, R0, L0, B10, T0, U0.",
    }
    assert dear["problems"] == ["costs $10,010, $3,010 over the budget of $7,000"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_by_notepad_reads_the_same(run, encoding):
    text = design(name="Café Racer")
    assert (
        run(text.replace("\n", "\r\n"), "--json", encoding=encoding).stdout
        == run(text, "--json").stdout
    )


def test_a_misspelt_part_names_the_file_the_vehicle_and_the_nearest_name(run):
    result = run(design(weapons=[weapon("recoilless rifel", "front")]))
    assert result.exit_code == 1
    assert all(
        name in result.stderr
        for name in ("mine.toml", "Test Car", "'recoilless rifle'")
    )


def test_records_print_names_as_typed_and_report_what_the_fonts_lack(run, tmp_path):
    names = ("<b>AT&T", "Łukasz", "Car 車")
    result = run(
        "".join(design(name=name) for name in names),
        "--json",
        "--out",
        tmp_path,
        "--paper",
        "a4",
    )
    pdf = (tmp_path / "designs" / "records.pdf").read_bytes()
    text = "".join(page_texts(pdf))
    assert len(json.loads(result.stdout)) == 3
    assert all(name in text for name in ("<b>AT&T", "Łukasz", "Car ?"))
    assert "U+8ECA" in result.stderr
    assert page_faults(pdf) == []


def test_the_record_of_an_illegal_design_says_so(run, tmp_path):
    assert run(design(turret=3), "--out", tmp_path).exit_code == 1
    assert (
        "FAILS INSPECTION"
        in page_texts((tmp_path / "designs" / "records.pdf").read_bytes())[0]
    )


def test_make_names_each_of_the_users_duellists_that_is_not_dealt(tmp_path):
    names, garage = [f"Mine {letter}" for letter in "ABCD"], tmp_path / "four.toml"
    garage.write_text(
        "".join(design(name=name, pool="duellist") for name in names), encoding="utf-8"
    )
    result = packs.run(
        "make",
        "rush-hour",
        "--seed",
        "four",
        "--garage",
        garage,
        "--part",
        "game",
        "--out",
        tmp_path,
    )
    printed = " ".join(page_texts(next(tmp_path.glob("*/pack.pdf")).read_bytes()))
    assert [name in printed for name in names] == [
        name not in result.stderr for name in names
    ]
    assert "--bring" in result.stderr


def test_a_design_with_a_later_books_part_is_reported_and_printed_as_unchecked(
    run, tmp_path
):
    text = (
        "Relic - Van, super plant, 4 HD tires, gauss gun front, F10, "
        "5,000 lbs., $20,000"
    )
    result = run(text, "--json", "--out", tmp_path)
    [found], pdf = (
        json.loads(result.stdout),
        (tmp_path / "designs" / "records.pdf").read_bytes(),
    )
    assert (found["unchecked"], found["cost"], found["weight"]) == (
        ["gauss gun front"],
        20000,
        5000,
    )
    assert "gauss gun front" in page_texts(pdf)[0]


def test_a_name_cannot_drive_the_terminal(run):
    assert run(design(name="A\x07B")).stdout.startswith("A?B: legal")


def test_print_options_need_somewhere_to_print(run):
    result = run(design(), "--paper", "a4")
    assert result.exit_code == 1
    assert "--out" in result.stderr
