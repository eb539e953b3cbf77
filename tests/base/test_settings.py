import re

import pytest

from kyopro.base.settings import Settings, load_settings
from support.tools import ROOT


def test_later_sources_win_and_paths_start_at_their_file(tmp_path, user_config):
    (user_config / "config.toml").write_text('io = "cin"\ntime_limit = 5\nlibrary = "mine"\nmemory_limit = 7')
    (tmp_path / "abc/a").mkdir(parents=True)
    (tmp_path / "abc/kyopro.toml").write_bytes("io = 'scanf'\r\ntime_limit = 3 # 秒\r\n".encode("utf-16"))
    settings, warnings, _ = load_settings(tmp_path / "abc/a", {"time_limit": 0.5})
    assert warnings == ()
    assert settings == Settings(io="scanf", time_limit=0.5, memory_limit=7, library=(user_config / "mine",))
    assert load_settings(tmp_path / "abc/a", {"folder_settings": False}).settings.io == "cin"


def test_a_folder_keeps_the_languages_that_it_does_not_name(tmp_path, user_config):
    (user_config / "config.toml").write_text("submit_languages = { cpp = 89, py = 70 }\nlanguages.c.compile = '-O0'")
    (tmp_path / "kyopro.toml").write_text("submit_languages = { py = 31 }\nlanguages.go.run = 'go run {source}'")
    settings = load_settings(tmp_path).settings
    assert settings.submit_languages == {"cpp": 89, "py": 31} and set(settings.languages) == {"c", "go"}


@pytest.mark.parametrize("key", Settings._fields)
def test_any_value_is_taken_or_named(tmp_path, user_config, key):
    for value in (True, -1, 1 << 40, float("nan"), "", "\0", "'", [], [1], {"a": 1}, {"a": {"run": 1}}):
        assert all(f"{key} must be" in warning for warning in load_settings(tmp_path, {key: value}).warnings)


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("io = 'fast'", "io must be"),
        ("time_limit = true", "time_limit must be"),
        ("library = 3", "library must be"),
        ("librari = []", "did you mean library"),
        ("source_url = 'https://me:secret@example.com/x'", "source_url must be"),
        ('source_url = "https://example.com/\\nint x;"', "source_url must be"),
        ("[languages.cpp]\nbuild = 'x'", "languages must be"),
        ('library = "C:\\Users"', "single quotes"),
    ],
)
def test_bad_value_is_named_and_the_default_applies(tmp_path, user_config, line, named):
    (tmp_path / "kyopro.toml").write_text(line)
    settings, (warning,), _ = load_settings(tmp_path)
    assert settings == Settings() and named in warning and "kyopro.toml" in warning


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("library = " + "[" * 2000 + "]" * 2000, "nested too deeply"),
        ("library" + ".a" * 500 + " = 1", "library must be a list"),
        ("tolerance = 6", "such as 1e-6"),
        ('encoding = "utf-16"', "extends ASCII"),
        ('encoding = "klingon"', "extends ASCII"),
    ],
    ids=["arrays", "tables", "tolerance", "wide", "unknown"],
)
def test_a_hopeless_value_gets_one_short_warning(tmp_path, text, message):
    (tmp_path / "kyopro.toml").write_text(text)
    loaded = load_settings(tmp_path)
    assert loaded.settings == Settings()
    assert len(loaded.warnings) == 1 and message in loaded.warnings[0] and len(loaded.warnings[0]) < 400


def test_the_manual_has_a_row_for_every_setting():
    rows = re.findall(r"(?m)^\| `(\w+)` \|", (ROOT / "docs" / "settings.md").read_text("utf-8"))
    assert sorted(rows) == sorted(Settings._fields)
