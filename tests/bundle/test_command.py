import base64
import os
import subprocess
import sys

import pytest

from support.bundles import write_files
from support.tools import SCRIPTS, require, run_script

FILES = {
    "my dir/Bob's Σ.cpp": "#include <f.hpp>\nint main() { return f(); }  // 計算\n",
    "lib/f.hpp": "int f() { return 0; }\nint unused() { return 1; }\n",
}
SOLUTION = next(iter(FILES))
BUNDLE = "// from f.hpp\nint f() { return 0; }\n// from Bob's Σ.cpp\nint main() { return f(); }  // 計算\n"


@pytest.fixture
def bundle(tmp_path):
    write_files(tmp_path, FILES)
    return lambda *arguments, **options: run_script(
        "kyopro", "bundle", SOLUTION, "-Ilib", *arguments, cwd=tmp_path, **options
    )


def without_compiler(folder, **variables):
    """An environment whose only programs are those in the folder's `bin`."""
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME", "SSH_TTY", "CXX")
    return {k: v for k, v in os.environ.items() if k not in unset} | {"PATH": str(folder / "bin"), **variables}


def fake_program(folder, name, status=0):
    script = f"#!{sys.executable} -S\nimport sys\nopen(sys.argv[0] + '.got', 'wb').write(sys.stdin.buffer.read())\n"
    write_files(folder, {f"bin/{name}": f"{script}sys.exit({status})\n"})
    (folder / "bin" / name).chmod(0o755)


def test_stdout_and_file_get_the_same_with_no_compiler(tmp_path, bundle):
    done = bundle(env=without_compiler(tmp_path, PYTHONIOENCODING="ascii"))
    assert (done.returncode, done.stderr) == (0, b"")
    assert done.stdout == BUNDLE.encode()
    assert bundle("-o", "out.cpp").stdout == b""
    assert (tmp_path / "out.cpp").read_bytes() == done.stdout
    assert b"unused" in bundle("--no-prune").stdout


@pytest.mark.parametrize("output", [SOLUTION, "lib/../lib/f.hpp", "link"])
def test_an_input_is_never_overwritten(tmp_path, bundle, output):
    (tmp_path / "link").symlink_to("lib/f.hpp")
    done = bundle("-o", output)
    assert done.returncode == 1 and b"not overwritten" in done.stderr
    assert {name: (tmp_path / name).read_text("utf-8") for name in FILES} == FILES


def test_an_error_writes_nothing(tmp_path, bundle):
    write_files(tmp_path, {"lib/f.hpp": '#include "gone.hpp"\n', "out.cpp": "old"})
    done = bundle("-o", "out.cpp")
    assert done.returncode == 1 and done.stderr.startswith(b"lib/f.hpp:1: cannot find gone.hpp")
    assert (tmp_path / "out.cpp").read_text() == "old"
    assert run_script("kyopro", "bundle", tmp_path / "absent.cpp").returncode == 1
    assert run_script("kyopro", "bundle", tmp_path / "out.cpp", "--lang", "text").returncode == 2


def test_check(tmp_path, bundle):
    require("g++")
    done = bundle("--check")
    assert (done.returncode, done.stderr) == (0, b"") and b"unused" not in done.stdout

    # Only the linker knows that the solution calls it.
    main = 'int call() asm("_Z6" "unu" "sedv");\n#include <f.hpp>\nint main() { return call(); }\n'
    write_files(tmp_path, {SOLUTION: main})
    done = bundle("--check")
    assert done.returncode == 0 and b"not pruned" in done.stderr and b"int unused()" in done.stdout

    write_files(tmp_path, {SOLUTION: "#include <f.hpp>\nint main() { return oops; }\n"})
    done = bundle("--check")
    assert done.returncode == 1 and b"does not compile" in done.stderr and b"oops" in done.stderr


@pytest.mark.parametrize(
    ("variable", "broken", "program", "encoding"),
    [
        ("WAYLAND_DISPLAY", "xclip", "wl-copy", "utf-8"),
        ("DISPLAY", "wl-copy", "xclip", "utf-8"),
        ("DISPLAY", "xclip", "xsel", "utf-8"),
        ("WSL_DISTRO_NAME", "powershell.exe", "clip.exe", "utf-16-le"),
    ],
)
def test_copy(tmp_path, bundle, variable, broken, program, encoding):
    fake_program(tmp_path, broken, status=1)
    fake_program(tmp_path, program)
    done = bundle("--copy", env=without_compiler(tmp_path, **{variable: "unused"}))
    assert (done.returncode, done.stdout) == (0, b"")
    assert b"not checked" in done.stderr and b"copied" in done.stderr
    assert (tmp_path / f"bin/{program}.got").read_bytes().decode(encoding) == BUNDLE


def test_copy_with_no_clipboard(tmp_path, bundle):
    done = bundle("--copy", env=without_compiler(tmp_path))
    assert done.returncode == 2 and b"cannot copy" in done.stderr


def test_copy_through_the_terminal(tmp_path, bundle):
    reader, terminal = pytest.importorskip("pty").openpty()
    command = [SCRIPTS / "kyopro", "bundle", SOLUTION, "-Ilib", "--copy"]
    subprocess.run(command, cwd=tmp_path, stderr=terminal, env=without_compiler(tmp_path, TERM="xterm"), check=True)
    shown = b""
    while b"\a" not in shown:
        shown += os.read(reader, 1 << 16)
    os.close(reader), os.close(terminal)
    assert base64.b64decode(shown.partition(b"\x1b]52;c;")[2].partition(b"\a")[0]) == BUNDLE.encode()
