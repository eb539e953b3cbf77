import pytest
from platformdirs import macos, unix, windows

from kyopro.base import folders


@pytest.mark.parametrize(
    ("system", "wanted"),
    [
        (unix.Unix, [".config/kyopro", ".cache/kyopro", ".local/state/kyopro"]),
        (macos.MacOS, [f"Library/{name}/kyopro" for name in ("Application Support", "Caches", "Application Support")]),
        (windows.Windows, ["Local/kyopro", "Local/kyopro/Cache", "Local/kyopro"]),
    ],
)
def test_users_folders_stay_where_they_are(system, wanted, tmp_path, monkeypatch):
    def found():
        return [folders.config_dir(), folders.cache_dir(), folders.state_dir()]

    monkeypatch.setattr(folders, "_USER", system(folders._USER.appname, folders._USER.appauthor))
    monkeypatch.setattr(windows, "get_win_folder", lambda name: {"CSIDL_LOCAL_APPDATA": f"{tmp_path}/Local"}[name])
    monkeypatch.setenv("HOME", str(tmp_path))
    for kind in ("CONFIG", "CACHE", "STATE"):
        monkeypatch.delenv(f"XDG_{kind}_HOME")
    assert found() == [tmp_path / name for name in wanted]
    for kind in ("CONFIG", "CACHE", "STATE"):
        monkeypatch.setenv(f"XDG_{kind}_HOME", str(tmp_path / kind))
    assert found() == [tmp_path / kind / "kyopro" for kind in ("CONFIG", "CACHE", "STATE")]
