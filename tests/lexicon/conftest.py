import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """An empty home for each test, since these add lists and damage caches."""
    monkeypatch.setenv("WORDRACK_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def pets(tmp_path):
    """A small list with definitions and one line to skip."""
    path = tmp_path / "pets.txt"
    path.write_text("CAT\ta café pet\nCATS\t=CAT\nDOG\nIT'S\n", encoding="utf-8")
    return path
