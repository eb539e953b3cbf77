"""Writing a solution's files, bundling them, and running the result where no header can be found."""

import subprocess

from kyopro.base.settings import Settings
from kyopro.base.text.files import read_source
from kyopro.bundle.solution import bundle_solution
from kyopro.problem.solution import Solution
from support.tools import require


def write_files(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())


def bundled(folder, files, settings=None, **options):
    """The bundle of the first file, with `lib` on the include path."""
    write_files(folder, files)
    (folder / "lib").mkdir(exist_ok=True)
    path = folder / next(iter(files))
    settings = settings or Settings()
    solution = Solution(path, settings._replace(include_dirs=(folder / "lib", *settings.include_dirs)))
    return bundle_solution(solution, read_source(path).text, **options)


def output_of(source, *flags):
    program = source.with_suffix(".exe")
    command = [require("g++"), "-std=c++20", "-pipe", "-w", *flags, source, "-o", program]
    built = subprocess.run(command, capture_output=True, text=True, errors="replace")
    assert built.returncode == 0, built.stderr + source.read_text(errors="replace")
    return subprocess.run([program], capture_output=True, check=True, timeout=60).stdout.decode()


def output_alone(folder, data, *flags):
    write_files(folder, {"judge/submitted.cpp": data})
    return output_of(folder / "judge/submitted.cpp", *flags)
