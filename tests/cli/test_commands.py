import json
import ntpath
import os
import re
import subprocess
import sys
from io import BytesIO
from types import SimpleNamespace
from unittest.mock import Mock

import pypdf
import pytest
from packs import pack, run, run_apart
from pagechecks import page_texts

import kitgen
from kitgen.cli import main
from kitgen.kit import kit_file
from kitgen.scenarios import scenarios

OPTIONAL_LIBRARIES = {
    *(
        "charset_normalizer",
        "flask",
        "fontTools",
        "jinja2",
        "pypdfium2",
    ),
    *("python_calamine", "rustworkx", "svgwrite", "waitress"),
}


def names(folder):
    return sorted(path.name for path in folder.rglob("*") if path.is_file())


def test_make_says_where_the_pack_is_its_pages_code_and_check_words(tmp_path):
    said = run("make", "rush-hour", "--seed", "anything", "--out", tmp_path).stdout
    kit, pdf = kitgen.roll("rush-hour", "anything"), next(tmp_path.rglob("pack.pdf"))
    assert names(tmp_path) == ["kit.json", "pack.pdf"]
    assert all(fact in said for fact in (str(pdf), kit.code, " ".join(kit.check)))
    assert int(re.search(r"Pages: +(\d+)", said)[1]) == len(
        page_texts(pdf.read_bytes())
    )


def test_a_fresh_seed_is_reported_and_makes_the_same_kit(tmp_path):
    said = run("make", "rush-hour", "--out", tmp_path).stdout
    assert kitgen.roll("rush-hour", re.search(r"Seed: (.+)", said)[1]).code in said


def test_make_all_passes_over_a_scenario_with_no_pages_in_the_part(tmp_path):
    result = run("make", "all", "--part", "referee", "--out", tmp_path)
    assert result.exit_code == 0 and names(tmp_path).count("pack.pdf") == 2
    assert "The Oil Rig has no paper pages in the part referee" in result.stderr


def test_a_part_with_no_pages_is_refused_only_by_itself(tmp_path):
    make = ("make", "oil-rig", "--out", tmp_path, "--part", "referee")
    alone = run(*make)
    assert (alone.exit_code, names(tmp_path)) == (
        1,
        [],
    ) and "--format phone" in alone.stderr
    assert run(*make, "--part", "defender", "--split").exit_code == 0
    assert sorted(names(tmp_path)) == ["defender.pdf", "kit.json"]


def test_make_all_gives_each_scenario_the_options_that_it_has(tmp_path):
    assert (
        run(
            "make",
            "all",
            "--seed",
            "s",
            "--traffic",
            45,
            "--no-jaws",
            "--overlays",
            "--out",
            tmp_path,
        ).exit_code
        == 0
    )
    kits = {kit.scenario: kit for kit in map(kitgen.load, tmp_path.rglob("kit.json"))}
    assert kits["rush-hour"] == kitgen.roll("rush-hour", "s", traffic=45)
    assert kits["oil-rig"] == kitgen.roll("oil-rig", "s", jaws=False)
    assert names(tmp_path).count("pack.pdf") == len(scenarios())


def test_split_and_part_choose_the_files(tmp_path):
    run(
        "make",
        "rush-hour",
        "--split",
        "--part",
        "table",
        "--part",
        "Players",
        "--out",
        tmp_path,
    )
    assert names(tmp_path) == ["kit.json", "players.pdf", "table.pdf"]


@pytest.mark.parametrize("scenario", scenarios())
def test_another_process_zone_hash_seed_and_folder_give_the_same_bytes(
    tmp_path, scenario
):
    (folder := tmp_path / "my kïts é").mkdir()
    environment = {
        "PYTHONHASHSEED": "77",
        "TZ": "Asia/Tokyo",
        "PYTHONIOENCODING": "ascii",
    }
    assert (
        run_apart(
            "make",
            scenario,
            "--seed",
            "same",
            "--out",
            folder,
            cwd=folder,
            **environment,
        ).returncode
        == 0
    )
    pack(scenario, "another kit first", title="Жук", paper="a3", ink="low")
    assert next(folder.rglob("pack.pdf")).read_bytes() == pack(scenario, "same")


@pytest.mark.parametrize("scenario", scenarios())
def test_sealed_only_hides(tmp_path, scenario):
    said = run(
        "make", scenario, "--seed", "xyzzy", "--sealed", "--out", tmp_path
    ).output
    kit, pdf = (
        kitgen.load(next(tmp_path.glob("*/private/kit.json"))),
        next(tmp_path.rglob("pack.pdf")),
    )
    assert kit == kitgen.roll(scenario, "xyzzy")
    reader = pypdf.PdfReader(BytesIO(pdf.read_bytes()))
    shown = " ".join(
        [
            said,
            pdf.parent.name,
            *page_texts(pdf.read_bytes()),
            str(reader.metadata),
            str(reader.outline),
        ]
    )
    assert "xyzzy" not in shown and kit.code[4:13] not in shown


def test_roll_prints_a_kit_a_line_and_the_first_is_the_seeds(tmp_path):
    lines = run("roll", "rush-hour", "--seed", "s", "--count", 5).stdout.splitlines()
    codes = [json.loads(line)["code"] for line in lines]
    assert len(set(codes)) == 5 and codes[0] == kitgen.roll("rush-hour", "s").code
    (saved := tmp_path / "fourth.json").write_text(lines[3], encoding="utf-8")
    assert " ".join(kitgen.load(codes[3]).check) in run("verify", saved).stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["make", "rush-our"], "Did you mean rush-hour"),
        (["make", "RH1-7K3M-Q9XD-2B4F-TW8C"], "mistake"),
        (["make", "RH1-7K3M-Q9XD"], "mistake"),
        (["verify", "XH1-7K3M-Q9XD-2B4F-TW8C"], "mistake"),
        (["make", "missing.json"], "Cannot read missing.json"),
        (["make", "broken.json"], "damaged"),
        (["make", "broken.json", "--seed", "x"], "takes no --seed"),
        (["make", "rush-hour", "--out", "broken.json/sub"], "Cannot write"),
        (["make", "rush-hour", "--seed", "x" * 1001], "at most 1,000"),
        (["make", "rush-hour", "--traffic", "1001"], "from 1 to 1,000"),
        (["make", "rush-hour", "--no-jaws"], "no rules option"),
        (["make", "rush-hour", "--water"], "no print option"),
        (
            ["make", "rush-hour", *["--bring", "broken.json"] * 3],
            "only Duellist A and Duellist B may bring",
        ),
        (
            ["make", "gauntlet", "--bring", "-", "--bring", "broken.json"],
            "only Motorist may bring",
        ),
        (["make", "oil-rig", "--bring", "broken.json"], "no player brings a car"),
        (["make", "all", "--bring", "broken.json"], "no player brings a car"),
        (["make", "rush-hour", "--bring", "missing.txt"], "Cannot read missing.txt"),
        (["make", "all", "--part", "nothing"], "no part"),
        (
            ["make", kitgen.roll("rush-hour", "x").code, "--traffic", "50"],
            "cannot change",
        ),
        (["roll", "rush-hour", "--count", "0"], "--count"),
        (
            ["roll", "rush-hour", "--seed", kitgen.roll("rush-hour", "x").code],
            "is a kit code",
        ),
        (
            ["make", "all", "--seed", kitgen.roll("rush-hour", "x").code],
            "is a kit code",
        ),
        (["make", "rush-hour", "--edition", "9"], "no edition 9"),
        (
            [
                "make",
                "all",
                "--sealed",
                "--seed",
                "spring-duel",
                "--title",
                "Spring Duel",
            ],
            "gives away",
        ),
    ],
)
def test_a_mistake_gets_a_message_and_leaves_no_file(
    tmp_path, monkeypatch, arguments, message
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "broken.json").write_bytes(b'{"format": 1, "scen')
    result = run(*arguments)
    assert result.exit_code != 0 and message in result.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["broken.json"]


@pytest.mark.parametrize(
    "arguments",
    [["--help"], ["--version"], *(["roll", name] for name in scenarios())],
    ids=str,
)
def test_what_makes_no_pages_loads_no_pdf_library(arguments):
    result = run_apart(*arguments, python=["-X", "importtime"])
    assert result.returncode == 0 and b"click" in result.stderr
    assert not re.search(
        rb"\| +(reportlab|pypdfium2|svgwrite|jinja2|flask|PIL)", result.stderr
    )


@pytest.mark.parametrize(
    ("arguments", "needed"),
    [
        (["--part", "game"], set()),
        ([], {"jinja2"}),
        (["--part", "game", "--format", "svg"], {"svgwrite", "fontTools"}),
    ],
    ids=["game", "pack", "svg"],
)
def test_make_loads_no_library_that_it_does_not_use(tmp_path, arguments, needed):
    result = run_apart(
        "make", "rush-hour", *arguments, "--out", tmp_path, python=["-X", "importtime"]
    )
    loaded = set(re.findall(r"\| +(\w+)", result.stderr.decode()))
    assert result.returncode == 0 and loaded & OPTIONAL_LIBRARIES == needed


def test_an_accented_seed_and_title_mean_the_same_in_an_ascii_locale(tmp_path):
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    run_apart(
        "make",
        "rush-hour",
        "--seed",
        "café",
        "--title",
        "Zoë",
        "--out",
        tmp_path / "é",
        **ascii_only,
    )
    assert next(tmp_path.glob("é/*/pack.pdf")).read_bytes() == pack(
        "rush-hour", "café", title="Zoë"
    )


@pytest.mark.parametrize("seed", ["ca$$h run", "100%% fun", "final?"])
def test_windows_leaves_a_seed_as_typed(tmp_path, monkeypatch, capsys, seed):
    (tmp_path / "finals").touch()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("click.core.os", SimpleNamespace(name="nt", environ=os.environ))
    monkeypatch.setattr("os.path.expandvars", ntpath.expandvars)
    monkeypatch.setattr("sys.argv", ["kitgen", "roll", "rush-hour", "--seed", seed])
    main(standalone_mode=False)
    assert (
        json.loads(capsys.readouterr().out)["code"]
        == kitgen.roll("rush-hour", seed).code
    )


def test_roll_verifies_after_powershell_5_has_saved_it(tmp_path):
    printed = run("roll", "oil-rig", "--seed", "s").stdout_bytes
    (saved := tmp_path / "kit.json").write_text(
        printed.decode("cp437"), encoding="utf-16"
    )
    assert printed.isascii() and b"\\u" in printed
    assert kitgen.verify(saved) == kitgen.roll("oil-rig", "s")


def test_make_all_writes_every_pack_though_nobody_reads_its_report(tmp_path):
    reading, writing = os.pipe()
    os.close(reading)
    command = [
        sys.executable,
        "-m",
        "kitgen",
        "make",
        "all",
        "--part",
        "players",
        "--out",
        tmp_path,
    ]
    result = subprocess.run(
        command, stdout=writing, stderr=subprocess.PIPE, timeout=120
    )
    os.close(writing)
    assert names(tmp_path).count("kit.json") == len(scenarios())
    assert b"Traceback" not in result.stderr


def test_verify_reads_a_kit_json_once(tmp_path, monkeypatch):
    (saved := tmp_path / "kit.json").write_bytes(
        kitgen.roll("rush-hour", "s").to_json()
    )
    monkeypatch.setattr(kit_file, "read_bytes", spy := Mock(wraps=kit_file.read_bytes))
    assert run("verify", saved).exit_code == 0 and spy.call_count == 1
