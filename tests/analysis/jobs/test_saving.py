import errno
import os

import pytest

from whistsolver import WhistError
from whistsolver.analysis.jobs.saving import NameTaken, format_for, save


@pytest.fixture(params=["with links", "without links"])
def path(request, tmp_path, monkeypatch):
    def refuse(*_):
        raise OSError(errno.EPERM, "no links")

    if request.param == "without links":
        monkeypatch.setattr(os, "link", refuse)
    return tmp_path / "a.pbn"


def files(path):
    return {each.name: each.read_bytes() for each in path.parent.iterdir()}


def test_a_file_is_replaced_only_when_asked(path):
    save(path, ["å\n", b"\xff"])
    with pytest.raises(NameTaken):
        save(path, ["second"])
    assert files(path) == {"a.pbn": b"\xc3\xa5\n\xff"}
    save(path, ["third"], replace=True)
    assert files(path) == {"a.pbn": b"third"}


def test_a_file_that_appears_during_the_work_is_kept(path):
    def pieces():
        yield "ours"
        path.write_text("theirs")

    with pytest.raises(NameTaken):
        save(path, pieces())
    assert files(path) == {"a.pbn": b"theirs"}


@pytest.mark.skipif(os.name == "nt", reason="Windows lists a temporary file")
def test_long_work_has_no_draft_that_a_kill_could_leave(tmp_path):
    def pieces():
        yield "x" * 100_000
        yield repr(list(tmp_path.iterdir()))

    save(tmp_path / "a", pieces())
    assert (tmp_path / "a").read_text().endswith("x[]")


@pytest.mark.parametrize("failure", [KeyboardInterrupt(), OSError(errno.ENOSPC, "full")])
def test_a_failure_at_the_last_moment_leaves_the_old_file_alone(path, monkeypatch, failure):
    def fail(_):
        raise failure

    path.write_text("old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(type(failure)):
        save(path, ["new"], replace=True)
    assert files(path) == {"a.pbn": b"old"}


@pytest.mark.parametrize(
    ("name", "expected"),
    [("a.LIN", "lin"), ("a.lin.pbn", "pbn"), ("a.lin/b", "pbn"), ("a.2", "pbn"), ("a.txt", "pbn")],
)
def test_the_last_ending_names_the_format(name, expected):
    assert format_for(name, ["pbn", "lin"]) == expected


def test_a_picture_is_no_plain_text():
    with pytest.raises(WhistError, match=r"not TXT\. End the name in \.svg"):
        format_for("a.txt", ["svg"])
