import json
import os
import pickle
import subprocess
import sys

import psutil
import pytest

from kyopro.base.settings import load_settings
from kyopro.build.building import Builder, precompile_for
from kyopro.process.runner import Limits, Runner
from kyopro.runs.orders import BuildAhead, Order
from support.builds import build_and_run, with_command
from support.contest_folder import is_gone
from support.terminal import wait_until
from support.tools import require


def start_ahead(source, text):
    child = subprocess.Popen([sys.executable, "-P", "-m", "kyopro.runs.child"], stdin=subprocess.PIPE)
    with child.stdin:
        work = BuildAhead(source, load_settings(source.parent).settings, text)
        child.stdin.write(pickle.dumps(Order(work, source.parent, os.getpid())))
    return child


def test_only_the_saved_text_finds_what_was_built_ahead(folder):
    source = folder.path / "a.c"
    text = '#include "x.h"\r\nint main(void) { puts(X); } // é\r\n'
    folder.write({"a.c": text.replace("X", '"old"'), "x.h": '#include <stdio.h>\n#define X "new"'})
    folder.cases(x=("", "new"))
    assert start_ahead(source, text).wait() == 0
    reports = [folder.report("test", "a.c")]
    source.write_bytes(text.encode("utf-8-sig"))
    reports.append(folder.report("test", "a.c"))
    folder.write({"x.h": '#include <stdio.h>\n#define X "newer"'})
    reports.append(folder.report("test", "a.c"))
    assert [(it["verdict"], it["compile"]["cached"]) for it in reports] == [("WA", False), ("AC", True), ("WA", False)]


@pytest.mark.parametrize("compiler", ["g++", "clang++"])
def test_a_text_built_ahead_is_the_source_in_every_way(folder, user_config, compiler):
    (user_config / "config.toml").write_text(f"languages.cpp.compile = {json.dumps([require(compiler), '-Wall'])}")
    source = folder.path / "a.cpp"
    text = '#include <stdio.h>\n#include "lib.h"\nint main() { int unused; printf("%s:%d:%d", __FILE__, __LINE__, X); }'
    folder.write(
        {"a.cpp": "", "inner.h": "#define X 1", "lib/inner.h": "#define X 2", "lib/lib.h": '#include "inner.h"'}
    )
    builder, folders = Builder(load_settings(folder.path).settings), [folder.path / "lib"]
    assert builder.build_ahead(source, folders, text) and not builder.build_ahead(source, folders, "?")
    source.write_text(text)
    with Runner() as runner:
        built = builder.build(source, folders, runner)
        with open(runner.run(built.program, Limits(10, 256)).stdout) as output:
            assert (built.was_cached, output.read()) == (True, f"{source}:3:2")
    assert f"{source}:3:18: warning" in built.messages and "int main() { int unused;" in built.messages


def test_a_source_that_includes_itself_is_never_taken_from_the_old_file(folder):
    source = folder.path / "a.cpp"
    text = "#if !__INCLUDE_LEVEL__\n#include __FILE__\nint main() { return X; }\n#else\n#define X 1\n#endif"
    source.write_text(text)
    Builder(with_command("")).build_ahead(source, (), text.replace("X 1", "X 2"))
    source.write_text(text.replace("X 1", "X 2"))
    assert build_and_run(source)[0] == 2


@pytest.mark.parametrize(
    ("table", "command"), [("folder", "./cc"), ("folder", "-wrapper ./cc"), ("folder", "./cc {dir}"), ("user", "./cc")]
)
def test_no_program_of_the_folder_runs_unasked(folder, user_config, table, command):
    folder.write({"a.cpp": "#include <bits/stdc++.h>", "cc": '#!/bin/sh\n: > "$0.ran"'})
    (folder.path / "cc").chmod(0o755)
    settings_file = folder.path / "kyopro.toml" if table == "folder" else user_config / "config.toml"
    settings_file.write_text(f'languages.cpp.compile = "{command}"')
    assert not precompile_for(folder.path / "a.cpp", load_settings(folder.path).settings)
    assert start_ahead(folder.path / "a.cpp", "int main() {}").wait() == 0
    assert "cc.ran" not in folder.files()


def test_a_folders_plain_flags_are_used(folder):
    folder.write(
        {"kyopro.toml": 'languages.cpp.compile = "-DX=3 -Wall -std=c++17"', "a.cpp": "int main() { return X; }"}
    )
    settings = load_settings(folder.path).settings
    assert Builder(settings).build_ahead(folder.path / "a.cpp", (), "int main() { return X; }")
    assert build_and_run(folder.path / "a.cpp", settings) == (3, True)


def test_it_runs_at_low_priority_and_ends_with_its_process(folder, user_config):
    script = f'#!/bin/sh\ncase "$*" in *-MD*) echo $$ > "$0.pid"; exec sleep 300;; esac\nexec {require("g++")} "$@"'
    folder.write({"cc": script})
    (folder.path / "cc").chmod(0o755)
    (user_config / "config.toml").write_text(f"languages.cpp.compile = {json.dumps([str(folder.path / 'cc')])}")
    child, pid_file = start_ahead(folder.path / "a.cpp", "int main() {}"), folder.path / "cc.pid"
    wait_until(lambda: pid_file.exists() and pid_file.read_text())
    compiler = psutil.Process(int(pid_file.read_text()))
    assert compiler.nice() >= 10
    child.terminate()
    child.wait()
    wait_until(lambda: is_gone(compiler.pid), seconds=10)
