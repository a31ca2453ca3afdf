"""Windows refuses to replace a file that a reader has open. Wine does not, so that is played."""

from pathlib import Path

import pytest

from dashboard.host.replace import replace_file
from runtime.store import write_record


@pytest.fixture
def held(tmp_path, monkeypatch):
    """Gives a file that is held for so many tries."""

    def hold(tries):
        real, refusals = Path.replace, iter(range(tries))

        def replace(source, target):
            if next(refusals, None) is None:
                return real(source, target)
            error = PermissionError(13, "Access is denied")
            error.winerror = 5
            raise error

        monkeypatch.setattr(Path, "replace", replace)
        monkeypatch.setattr("time.sleep", lambda _: None)
        path = tmp_path / "toolboard" / "folder" / "file"
        path.parent.mkdir(parents=True)
        path.write_text("old")
        return path

    return hold


def test_a_save_waits_for_a_reader_to_let_go(held):
    path = held(3)
    assert replace_file(path, b"new") == "replaced"
    assert path.read_text() == "new"


def test_what_the_holder_wrote_meanwhile_is_kept(held):
    path = held(1)
    assert replace_file(path, b"new", still_wanted=iter([True, False]).__next__) == "superseded"
    assert path.read_text() == "old"


def test_a_reader_that_stays_is_named_as_the_cause(held):
    path = held(100)
    assert replace_file(path, b"new")["id"] == "host.cause.held"
    assert [each.read_text() for each in path.parent.iterdir()] == ["old"]


def test_a_record_waits_too(held):
    path = held(2)
    write_record(path, 1)
    assert path.read_text() == "1"
