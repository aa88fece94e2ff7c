import errno
import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from packs import run

from kitgen import OutputError
from kitgen.saving import replace_folder, save, save_files, save_folder

FILES = {"pack.pdf": b"pages", "private/kit.json": b"rolls"}


def tree(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file()
    }


def fail_on_write(monkeypatch, number, error):
    writes = iter(range(1, 100))

    def fsync(_):
        if next(writes) == number:
            raise error

    monkeypatch.setattr(os, "fsync", fsync)


def test_the_same_files_again_reuse_their_folder(tmp_path):
    assert (
        save_folder(tmp_path / "kit", FILES)
        == save_folder(tmp_path / "kit", FILES)
        == tmp_path / "kit"
    )
    assert tree(tmp_path / "kit") == FILES


def test_a_file_that_the_user_changed_is_kept(tmp_path):
    save_folder(tmp_path / "kit", FILES)
    (tmp_path / "kit/pack.pdf").write_bytes(b"my notes")
    assert save_folder(tmp_path / "kit", FILES) == tmp_path / "kit-2"
    assert (tmp_path / "kit/pack.pdf").read_bytes() == b"my notes"
    assert tree(tmp_path / "kit-2") == FILES


@pytest.mark.parametrize("number", [1, 2])
@pytest.mark.parametrize(
    ("error", "raised"),
    [
        (OSError(errno.ENOSPC, "No space left"), OutputError),
        (KeyboardInterrupt(), KeyboardInterrupt),
    ],
)
def test_a_full_disk_or_ctrl_c_leaves_nothing(
    tmp_path, monkeypatch, number, error, raised
):
    fail_on_write(monkeypatch, number, error)
    with pytest.raises(raised):
        save_folder(tmp_path / "out/kit", FILES)
    assert list(tmp_path.iterdir()) == []


def test_a_failed_replacement_keeps_the_old_file(tmp_path, monkeypatch):
    save(tmp_path / "results", b"old")
    fail_on_write(monkeypatch, 1, OSError(errno.ENOSPC, "No space left"))
    with pytest.raises(OutputError, match="No space left"):
        save(tmp_path / "results", b"new")
    assert tree(tmp_path) == {"results": b"old"}


@pytest.mark.skipif(os.name == "nt", reason="Windows has no permission bits")
def test_only_its_owner_reads_a_private_file(tmp_path):
    save_folder(tmp_path / "kit", FILES)
    assert (tmp_path / "kit/private/kit.json").stat().st_mode & 0o077 == 0


def test_other_files_of_the_same_kit_join_its_folder(tmp_path):
    save_folder(tmp_path / "kit", FILES)
    assert (
        save_folder(
            tmp_path / "kit", {"table.pdf": b"map", "private/kit.json": b"rolls"}
        ).name
        == "kit"
    )
    assert tree(tmp_path / "kit") == FILES | {"table.pdf": b"map"}


def test_a_stream_always_gets_a_new_folder(tmp_path):
    assert [save_folder(tmp_path / "kit", iter(FILES.items())).name for _ in "12"] == [
        "kit",
        "kit-2",
    ]


@pytest.mark.parametrize("existing", [{}, {"table.pdf": b"map"}])
def test_one_kit_written_on_two_papers_at_once_keeps_both(
    tmp_path, monkeypatch, existing
):
    if existing:
        save_folder(tmp_path / "kit", existing)
    both_writing = threading.Barrier(2, timeout=30)
    monkeypatch.setattr("kitgen.saving._flush_file", lambda _: both_writing.wait())
    with ThreadPoolExecutor(2) as pool:
        folders = pool.map(
            lambda paper: save_folder(tmp_path / "kit", {"pack.pdf": paper}),
            (b"A4", b"Letter"),
        )
        assert [(folder / "pack.pdf").read_bytes() for folder in list(folders)] == [
            b"A4",
            b"Letter",
        ]


@pytest.mark.skipif(os.name == "nt", reason="Windows needs no lock")
def test_a_drive_without_locks_can_be_written_to(tmp_path, monkeypatch):
    def flock(*_):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr("fcntl.flock", flock)
    assert save_folder(tmp_path / "kit", FILES) == save_folder(tmp_path / "kit", FILES)


def killed(call, at, count):
    """Call kitgen.saving in a process that is killed at its Nth `os.<at>`."""
    script = f"""
import os
from pathlib import Path
from kitgen.saving import *
def dying(*args, real=os.{at}, left=[{count}]):
    left[0] -= 1
    real(*args) if left[0] else os._exit(9)
os.{at} = dying
{call}"""
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 9


@pytest.mark.parametrize(("at", "count"), [("fsync", 1), ("fsync", 2), ("replace", 1)])
def test_a_killed_run_leaves_no_part_of_its_folder_and_the_next_clears_up(
    tmp_path, at, count
):
    killed(f"save_folder(Path({str(tmp_path)!r}, 'kit'), {FILES})", at, count)
    assert not (tmp_path / "kit").exists()
    save_folder(tmp_path / "kit", FILES)
    assert [path.name for path in tmp_path.iterdir()] == ["kit"] and tree(
        tmp_path / "kit"
    ) == FILES


def test_a_killed_make_leaves_no_kit_folder_and_no_stray_file_after_the_next(tmp_path):
    words = ["make", "rush-hour", "--seed", "x", "--split", "--out", str(tmp_path)]
    killed(f"from kitgen.cli import main; main({words})", "fsync", 2)
    assert not list(tmp_path.glob("rush-hour*"))
    assert run(*words).exit_code == 0
    (folder,) = tmp_path.iterdir()
    assert {path.suffix for path in folder.iterdir()} == {".pdf", ".json"}


OLD_ORDER = {"order.pdf": b"old", "kits/1.pdf": b"old", "quote.txt": b"the user's"}
NEW_ORDER = {"print/order.pdf": b"new", "print/games.pdf": b"new"}


def test_a_replaced_folder_loses_outdated_files_and_keeps_the_users(tmp_path):
    save_folder(tmp_path / "print", OLD_ORDER)
    replace_folder(
        tmp_path / "print",
        {"print/order.pdf": b"new", "ledger": b"new"},
        outdated=["kits/*"],
    )
    assert tree(tmp_path) == {
        "ledger": b"new",
        "print/order.pdf": b"new",
        "print/quote.txt": b"the user's",
    }


@pytest.mark.parametrize(
    ("at", "count"), [("fsync", 2), ("replace", 1), ("replace", 2)]
)
def test_a_killed_replacement_is_undone(tmp_path, at, count):
    save_folder(tmp_path / "print", OLD_ORDER)
    killed(f"replace_folder(Path({str(tmp_path)!r}, 'print'), {NEW_ORDER})", at, count)
    assert tree(tmp_path / "print") in ({}, OLD_ORDER)
    save(tmp_path / "ledger", b"")
    assert tree(tmp_path / "print") == OLD_ORDER and len(list(tmp_path.iterdir())) == 2


def test_a_replacement_on_a_full_disk_keeps_the_old_folder(tmp_path, monkeypatch):
    save_folder(tmp_path / "print", OLD_ORDER)
    before = tree(tmp_path)
    fail_on_write(monkeypatch, 2, OSError(errno.ENOSPC, "No space left"))
    with pytest.raises(OutputError, match="No space left"):
        replace_folder(tmp_path / "print", NEW_ORDER)
    assert tree(tmp_path) == before


def hold_open(monkeypatch, held):
    """Act as Windows does, which will not rename an open file or its folder."""

    def replace(source, target, real=os.replace):
        if held.is_relative_to(source) or held.is_relative_to(target):
            raise PermissionError(errno.EACCES, "Access is denied")
        real(source, target)

    monkeypatch.setattr(os, "replace", replace)


@pytest.mark.parametrize("held", ["print/order.pdf", "seating.pdf", "ledger"])
@pytest.mark.parametrize(
    "write", [save_files, lambda folder, files: replace_folder(folder / "print", files)]
)
def test_a_file_held_open_changes_nothing(tmp_path, monkeypatch, write, held):
    names = "print/order.pdf", "seating.pdf", "ledger"
    folder = save_folder(tmp_path / "event", dict.fromkeys(names, b"old"))
    before = tree(tmp_path)
    hold_open(monkeypatch, folder / held)
    with pytest.raises(OutputError, match="close it and run again"):
        write(folder, dict.fromkeys(("new.csv", *names), b"new"))
    assert tree(tmp_path) == before
