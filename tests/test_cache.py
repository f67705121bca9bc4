import pytest

from bot.cache import cached


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_a_result_is_built_once_for_each_content():
    assert cached("rules", [b"a", b"b"], lambda: 1) == 1
    assert cached("rules", [b"a", b"b"], lambda: 2) == 1
    assert cached("rules", [b"ab", b""], lambda: 3) == 3


@pytest.mark.parametrize("damage", [lambda data: data[:-1], lambda data: data[:-2] + b"\x09.", lambda data: b""])
def test_a_damaged_file_is_built_again(folder, damage):
    cached("rules", [b"a"], lambda: 1)
    (file,) = folder.rglob("*.pickle")
    file.write_bytes(damage(file.read_bytes()))
    assert [cached("rules", [b"a"], lambda: 2), cached("rules", [b"a"], lambda: 3)] == [2, 2]


def test_a_folder_that_cannot_be_made_costs_only_time(folder):
    folder.write_text("not a folder")
    assert [cached("rules", [b"a"], lambda: 1), cached("rules", [b"a"], lambda: 2)] == [1, 2]
