import pytest

from engine.bank import reading, shelves
from tests.interviewing import write_pack
from tests.samples import LAST_SEAT


@pytest.fixture
def readings(monkeypatch):
    seen, read = [], reading.read
    monkeypatch.setattr(reading, "read", lambda *given: seen.append(given) or read(*given))
    return seen


@pytest.fixture
def pack(tmp_path):
    return write_pack(tmp_path, LAST_SEAT)


def ids(pack, cache_dir):
    return [card.id for card in shelves.compiled(pack, cache_dir)[0].cards]


def test_a_file_is_read_again_only_when_it_or_the_format_changes(pack, tmp_path, readings, monkeypatch):
    assert ids(pack, tmp_path) == ids(pack, tmp_path) == ["last-seat"]
    assert len(readings) == 1
    pack.write_text(pack.read_text().replace("last-seat", "best-seat"))
    assert ids(pack, tmp_path) == ["best-seat"]
    monkeypatch.setattr(shelves, "_format", lambda: "the next version")
    ids(pack, tmp_path)
    assert len(readings) == 3
    assert len(list((tmp_path / "bank").iterdir())) == 1


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda c: c[:-20], lambda c: c.replace(b"last-", b"lost-")]
)
def test_a_damaged_cache_is_rebuilt(pack, tmp_path, readings, damage):
    ids(pack, tmp_path)
    [cached] = (tmp_path / "bank").iterdir()
    cached.write_bytes(damage(cached.read_bytes()))
    assert ids(pack, tmp_path) == ids(pack, tmp_path) == ["last-seat"]
    assert len(readings) == 2


def test_a_cache_folder_that_cannot_be_written_is_done_without(pack):
    assert ids(pack, cache_dir=pack / "under-a-file") == ["last-seat"]
