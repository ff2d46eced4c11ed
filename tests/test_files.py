import os
import sys

import pytest

from wordrack import WordrackError
from wordrack.files import (
    cache_folder,
    data_folder,
    decode_text,
    read_file,
    split_lines,
    write_file,
)


def test_wordrack_home_holds_everything(session_home):
    assert (cache_folder(), data_folder()) == (
        f"{session_home / 'cache'}",
        f"{session_home / 'data'}",
    )


@pytest.mark.skipif(sys.platform == "win32", reason="these are Unix paths")
@pytest.mark.parametrize(
    ("platform", "cache", "data"),
    [
        ("linux", "/xdg/wordrack", "/me/.local/share/wordrack"),
        ("darwin", "/me/Library/Caches/wordrack", "/me/Library/Application Support/wordrack"),
        ("win32", "/local/wordrack/cache", "/local/wordrack/data"),
    ],
)
def test_each_platforms_folders(monkeypatch, platform, cache, data):
    monkeypatch.setattr(sys, "platform", platform)
    variables = {"HOME": "/me", "XDG_CACHE_HOME": "/xdg", "LOCALAPPDATA": "/local"}
    for name, value in {**variables, "WORDRACK_HOME": "", "XDG_DATA_HOME": ""}.items():
        monkeypatch.setenv(name, value)
    assert (cache_folder(), data_folder()) == (cache, data)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "latin-1"]
)
def test_decoding(encoding):
    assert decode_text("un café\n".encode(encoding)) == "un café\n"


def test_only_cr_and_lf_end_a_line():
    assert split_lines("a\r\nb\rc\nd\x85e\u2028f") == ["a", "b", "c", "d\x85e\u2028f"]


def test_reading_names_the_cause(tmp_path):
    (tmp_path / "file").write_bytes(b"12345")
    assert read_file(tmp_path / "file", 5) == b"12345"
    for name, cause in ("file", "over the limit"), ("gone", "no file"), (".", "Cannot read"):
        with pytest.raises(WordrackError, match=cause):
            read_file(tmp_path / name, 4)


@pytest.mark.skipif(sys.platform == "win32", reason="links and modes are those of Unix")
def test_writing_keeps_links_and_permissions(tmp_path):
    target, link = tmp_path / "new" / "file", tmp_path / "link"
    write_file(target, b"old")
    target.chmod(0o600)
    link.symlink_to(target)
    write_file(link, b"new")
    assert (target.read_bytes(), target.stat().st_mode & 0o777) == (b"new", 0o600)
    assert link.is_symlink()


def fail(*_):
    raise OSError(28, "No space left on device")


@pytest.mark.parametrize("hard_links", [True, False])
def test_a_taken_name_is_not_overwritten(tmp_path, monkeypatch, hard_links):
    if not hard_links:
        monkeypatch.setattr(os, "link", fail)
    write_file(tmp_path / "file", b"first", overwrite=False)
    with pytest.raises(WordrackError, match="exists"):
        write_file(tmp_path / "file", b"second", overwrite=False)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"first"]


def test_a_failed_write_leaves_the_old_file(tmp_path, monkeypatch):
    write_file(tmp_path / "file", b"old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(WordrackError, match="no space left"):
        write_file(tmp_path / "file", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]
