import pytest

from support.terminal import private_home
from support.tools import require, run_script


@pytest.fixture
def doctor(tmp_path):
    def run(**variables):
        result = run_script("kyopro", "doctor", env=private_home(tmp_path) | variables, cwd=tmp_path)
        assert not result.stderr
        return result.returncode, result.stdout.decode()

    return run


def faults(report):
    """Each fault with its remedy."""
    lines = [line.strip() for line in report.splitlines()]
    return {line[5:].strip(): lines[index + 1] for index, line in enumerate(lines) if line.startswith("FAULT")}


@pytest.mark.slow
def test_a_fresh_machine_has_advice_and_no_fault(doctor, tmp_path):
    require("nvim")
    status, report = doctor(SHELL="/bin/zsh")
    assert (status, faults(report)) == (0, {})
    for expected in ("C++: gcc", "source_url is not set", "run `kyopro setup nvim`", "run `kyopro setup zsh`"):
        assert expected in report
    assert "setup bash" not in report

    (tmp_path / "kyopro.toml").write_text('source_url = "https://example.org/lib"\nbuild_ahead = false\n')
    run_script("kyopro", "setup", "nvim", env=private_home(tmp_path), cwd=tmp_path)
    _, report = doctor()
    assert "Neovim is set up" in report and "source_url is https://example.org/lib" in report


def test_every_fault_has_a_remedy(doctor, tmp_path):
    (tmp_path / "lib").mkdir()
    (tmp_path / "lib/broken.hpp").write_bytes(b"\x7fELF\0\1")
    (tmp_path / "file").touch()
    (tmp_path / "kyopro.toml").write_text(
        'library = ["lib", "gone"]\ntime_limt = 1\n[languages.rust]\ncompile = "rustc {source}"\nrun = "{binary}"\n'
    )
    status, report = doctor(PATH=str(tmp_path), XDG_CACHE_HOME=str(tmp_path / "file"))
    expected = ["cannot write", "C++: no compiler", "rustc not found", "time_limit?", "gone is missing", "broken.hpp"]
    assert status == 1
    assert len(faults(report)) == len(expected), report
    for words, (fault, remedy) in zip(expected, faults(report).items(), strict=True):
        assert words in fault and remedy.startswith("-> ")
    assert "kyopro is not on PATH" in report
