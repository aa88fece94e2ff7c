import csv
import errno
import os
import re
import shutil
import subprocess
import sys
from collections import Counter

import pytest
from pagechecks import SHEET_BUDGETS, page_faults, page_texts

from kitgen.api import options_for
from kitgen.event.folder import read_event
from kitgen.event.paperwork.pages import forms
from kitgen.layout.box import collecting_overflows
from kitgen.layout.theme import RESULT_SLIP
from kitgen.pack import lay_out
from kitgen.scenarios import scenarios

NAMES = [f"Player {number}" for number in range(23)]


def tree(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.rglob("[!.]*.*")
    }


def covers(event):
    pages = page_texts((event.folder / "print/games-paper.pdf").read_bytes())
    return [
        found[1]
        for page in pages
        if (found := re.search(r"Duél · (Round \d|Reserve|Final)", page))
    ]


@pytest.fixture
def small(event):
    event.start(NAMES[:2], rounds="rush-hour")("commit")
    event("print", "--boxes-owned", "all")
    return event


def open_text(event):
    """Count the words on the open pages, less the commitment and check words."""
    pdfs = [
        event.folder / "print/print-order.pdf",
        *sorted(event.folder.glob("results/*.pdf")),
    ]
    text = " ".join(
        word
        for pdf in pdfs
        for page in page_texts(pdf.read_bytes())
        for word in page.split()
    )
    dealt = read_event(event.folder)
    checks = [" ".join(dealt.kit(f"round {number}").check) for number in (1, 2, 3)]
    return Counter(
        re.sub("|".join([dealt.ledger.commitment, *checks]), "", text).split()
    )


def test_23_players_and_three_rounds_keep_to_the_budgets_and_give_nothing_away(event):
    rounds = ",".join(scenarios())
    event.start(NAMES, rounds=rounds)("commit")
    event("print", "--boxes-owned", "all")
    files = tree(event.folder / "print")
    texts = {name: page_texts(content) for name, content in files.items()}
    with (event.folder / "print-order.csv").open(encoding="utf-8-sig") as file:
        listed = {row["file"]: int(row["total_sheets"]) for row in csv.DictReader(file)}
    assert listed == {name: len(pages) for name, pages in texts.items()}
    a_table = sum(SHEET_BUDGETS[name]["game"] for name in rounds.split(","))
    assert sum(listed.values()) <= 13 * a_table + 20 and len(files) <= 6
    assert page_faults(files["print-order.pdf"]) == []

    dealt = read_event(event.folder)
    kits = [dealt.kit(f"round {number}") for number in (1, 2, 3)]
    secrets = [dealt.key, "Player 1", *(kit.code[4:13] for kit in kits)]
    assert not any(
        secret in page
        for secret in secrets
        for pages in texts.values()
        for page in pages
    )
    for kit in kits:
        pages = lay_out(kit, options_for(kit.scenario, parts="game"))
        assert sum(bool(page.sheet.cut_lengths) for page in pages) <= 1
    # Hidden pages are only in games-paper, and each envelope's lie under its cover.
    hidden = re.compile(
        "|".join(
            f"{it.upper()} · "
            for each in scenarios().values()
            for it in each.hidden_parts
        )
    )
    assert {
        name for name, pages in texts.items() if any(map(hidden.search, pages))
    } == {"games-paper.pdf"}
    tops = [page for page in texts["games-paper.pdf"] if re.search(r"· 1 / \d", page)]
    assert len(tops) == len(covers(event)) == 3 * 13 and not any(
        map(hidden.search, tops)
    )


def test_the_open_pages_say_the_same_whatever_was_dealt(event):
    read = []
    for _ in range(2):
        shutil.rmtree(event.folder, ignore_errors=True)
        event.start(NAMES[:2], rounds=",".join(scenarios()))("commit")
        event("print", "--boxes-owned", "all")
        for number in (1, 2, 3):
            event("pair", "--round", number)
            event("results", "--round", number, "--winner", 1)
        read.append(open_text(event))
    assert read[0] == read[1]


def test_the_reserve_and_the_final_are_printed_only_on_request(small):
    tables = small.ledger["tables_printed"]
    assert covers(small) == ["Round 1"] * tables
    small("print", "--reserve", "--final")
    assert covers(small) == ["Round 1"] * tables + ["Reserve"] * tables + ["Final"]


def test_a_new_order_clears_away_the_last_one_and_keeps_the_organizers_files(small):
    small("print")
    (small.folder / "print/kits").mkdir()
    for name in ("kits/round-1.pdf", "signs.pdf", "quote.txt"):
        (small.folder / "print" / name).write_bytes(b"earlier")
    small("print", "--boxes-owned", "all")
    assert set(tree(small.folder / "print")) == {
        "print-order.pdf",
        "games-paper.pdf",
        "games-card.pdf",
        "quote.txt",
    }


@pytest.mark.parametrize("written", [0, 2, 4])
def test_a_rerun_on_a_full_disk_leaves_the_last_order_whole(
    small, monkeypatch, written
):
    before, room = tree(small.folder), iter(range(written))

    def fsync(_):
        if next(room, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)
    assert "No space left" in small("print", "--paper", "a4", refused=True)
    assert tree(small.folder) == before


def test_a_killed_rerun_leaves_the_last_order_whole_and_the_next_clears_up(small):
    before = tree(small.folder)
    script = """
import os
os.fsync = lambda _, calls=[]: calls.append(_) or len(calls) < 3 or os._exit(9)
from kitgen.cli import main
main()"""
    command = [
        sys.executable,
        "-c",
        script,
        "event",
        "print",
        small.folder,
        "--paper",
        "a4",
    ]
    assert subprocess.run(command, check=False).returncode == 9
    assert tree(small.folder).items() >= before.items()
    small("print", "--boxes-owned", "all")
    assert tree(small.folder) == before


@pytest.mark.parametrize("scenario", ["rush-hour", "gauntlet", "oil-rig"])
def test_seatings_slips_and_standings_name_the_players_and_pass_the_page_checks(
    event, scenario
):
    names = [
        "Łukasz <b>& Co",
        "Maria de los Ángeles Fernández-Villaverde y Montenegro",
        *NAMES[:5],
    ]
    event.start(names, rounds=scenario)("commit")
    event("pair", "--round", 1)
    event.fill(1)
    event("results", "--round", 1)
    event("standings")
    for name in (
        "results/round-1-seating.pdf",
        "results/round-1-slips.pdf",
        "standings.pdf",
    ):
        pdf = (event.folder / name).read_bytes()
        text = " ".join(" ".join(page_texts(pdf)).split())
        assert page_faults(pdf) == []
        assert sum(player[:14] in text for player in names) == (
            6 if "slips" in name else 7
        )
    assert "too much" not in event.printed


def test_the_packing_list_is_one_page_with_the_reserve_and_the_final(event):
    event.start(NAMES[:2], rounds="rush-hour,gauntlet,oil-rig")("commit")
    event("print", "--reserve", "--final", "--boxes-owned", 2)
    pages = page_texts((event.folder / "print/print-order.pdf").read_bytes())
    assert sum("packing list" in page for page in pages) == 1


@pytest.mark.parametrize("scenario", ["rush-hour", "gauntlet", "oil-rig"])
def test_a_slip_has_room_for_long_check_words_and_long_names(event, scenario):
    event.start(
        ["Marguerite Hammersmith W", "Maximilian Montgomery Wu"], rounds=scenario
    )("pair", "--round", 1)
    facts = {
        "stage": read_event(event.folder).stage("round 1"),
        "check": " ".join(["mammoth"] * 6),
    }
    with collecting_overflows() as overflows:
        forms("result slips", RESULT_SLIP, [(1, facts)])
    assert overflows == []
