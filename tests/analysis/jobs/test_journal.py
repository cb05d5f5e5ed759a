import errno
import os
import shutil
import sys
from types import SimpleNamespace

import pytest

from tests.cli.running import whist
from whistsolver import WhistError
from whistsolver.analysis.jobs.journal import Journal, JournalError, open_journal
from whistsolver.language import phrase

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be deleted")


def replace(path):
    os.replace(shutil.copy(path, path.with_name("copy")), path)


def append(path):
    path.write_bytes(path.read_bytes() + b"\n")


def truncate(path):
    os.truncate(path, 0)


@pytest.mark.parametrize("harm", [os.remove, replace, truncate, append])
@pytest.mark.parametrize("line", ["batch --random 30", "arena random random --deals 9"])
def test_a_job_ends_at_the_first_write_after_its_file_is_harmed(harm, line, tmp_path, monkeypatch):
    out, write, written = tmp_path / "out.jsonl", Journal.write, []

    def write_and_harm(journal, data):
        write(journal, data)
        if data:
            written.append(data)
            harm(out)

    monkeypatch.setattr(Journal, "write", write_and_harm)
    result = whist(line, "--threads", 1, "--out", out)
    assert (result.exit_code, result.stdout, len(written)) == (1, "", 1)
    assert "deleted, moved or changed" in result.stderr
    assert "Done" not in result.stderr


def test_harm_after_the_last_line_is_found(tmp_path):
    out = tmp_path / "out"
    with pytest.raises(JournalError), open_journal(out, phrase("batch")):
        out.unlink()


def test_a_change_of_folder_is_no_harm(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with open_journal("out", phrase("batch")) as journal:
        monkeypatch.chdir(tmp_path.parent)
        journal.write(b"row\n")
    assert (tmp_path / "out").read_bytes() == b"row\n"


def test_the_lock_for_windows_against_a_model_of_it(tmp_path, monkeypatch):
    owners, out = {}, tmp_path / "out"

    def locking(file, mode, _length):
        place = os.lseek(file, 0, os.SEEK_CUR)
        if owners.get(place) != (None if mode == "lock" else file):
            raise OSError(errno.EACCES, "locking violation")
        owners[place] = file if mode == "lock" else None

    msvcrt = SimpleNamespace(locking=locking, LK_NBLCK="lock", LK_UNLCK="unlock")
    monkeypatch.setitem(sys.modules, "msvcrt", msvcrt)
    monkeypatch.setattr("whistsolver.analysis.jobs.journal.sys", SimpleNamespace(platform="win32"))
    for _ in range(2):
        with open_journal(out, phrase("batch")) as journal:
            journal.write(b"row\n")
            with pytest.raises(WhistError, match="Another"), open_journal(out, phrase("batch")):
                pass
    assert out.read_bytes() == b"row\nrow\n"
    assert min(owners) > out.stat().st_size
    assert not any(owners.values())
