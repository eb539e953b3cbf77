"""Writing a solution's files, bundling them, and running the result where no header can be found."""

import re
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
    assert built.returncode == 0, built.stderr
    return subprocess.run([program], capture_output=True, check=True, timeout=60).stdout.decode()


def output_alone(folder, data, *flags):
    return output_of(written_alone(folder, data), *flags)


def written_alone(folder, data):
    """The path of a copy of the bundle, in a folder where no header can be found."""
    write_files(folder, {"judge/submitted.cpp": data})
    return folder / "judge/submitted.cpp"


def included_in_turn(sources, before="", after=""):
    """A text that includes each source, and then forgets the macros of all the files in and below its folder."""
    parts = []
    for number, source in enumerate(sources):
        texts = (path.read_text(errors="replace") for path in source.parent.rglob("*.?pp"))
        macros = sorted({name for text in texts for name in re.findall(r"#\s*define\s+(\w+)", text)})
        forgetting = "".join(f"#undef {name}\n" for name in macros)
        parts.append(f'{before.format(number)}\n#include "{source}"\n{forgetting}{after}\n')
    return "".join(parts)


def outputs_of(folder, sources, *flags):
    """What each of the named programs prints. One build serves them all, with each program in its own namespace.

    A program may use no standard header but <cstdio>, <stdio.h> and <stdlib.h>, and its `main` must have no `return`.
    """
    head = "#include <cstdio>\n#include <stdlib.h>\n#define main() main_result; void main_body()\n"
    running = 'int ran = (main_body(), std::printf("\\f")); }'
    programs = included_in_turn(sources.values(), "namespace program{} {{", running)
    write_files(folder, {"all.cpp": f"{head}{programs}#undef main\nint main() {{}}\n"})
    return dict(zip(sources, output_of(folder / "all.cpp", *flags).split("\f")[:-1], strict=True))
