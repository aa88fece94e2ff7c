import errno
import os

import pytest

from kitgen import OutputError
from kitgen.saving import save, save_folder

FILES = {"pack.pdf": b"pages", "private/kit.json": b"rolls"}


def tree(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def fail_on_write(monkeypatch, number, error):
    writes = iter(range(1, 100))

    def fsync(_):
        if next(writes) == number:
            raise error

    monkeypatch.setattr(os, "fsync", fsync)


def test_the_same_files_again_reuse_their_folder(tmp_path):
    assert save_folder(tmp_path / "kit", FILES) == save_folder(tmp_path / "kit", FILES) == tmp_path / "kit"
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
    [(OSError(errno.ENOSPC, "No space left"), OutputError), (KeyboardInterrupt(), KeyboardInterrupt)],
)
def test_a_full_disk_or_ctrl_c_leaves_nothing(tmp_path, monkeypatch, number, error, raised):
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
