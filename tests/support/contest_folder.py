"""A folder in which a test plays the contestant."""

import json
import subprocess
import sys

import psutil

from support.tools import SCRIPTS, run_script

SUM_C = '#include <stdio.h>\nint main(void) { long a, b; scanf("%ld %ld", &a, &b); printf("%ld\\n", a + b); }\n'
SUM_PYTHON = "print(sum(map(int, input().split())))\n"


class ContestFolder:
    def __init__(self, path):
        self.path = path
        # The first python3 on the PATH may be a slow version manager's.
        self.write({"kyopro.toml": f"explain = false\n[languages.python]\nrun = [{json.dumps(sys.executable)}]\n"})

    def write(self, files):
        for name, content in files.items():
            (self.path / name).parent.mkdir(parents=True, exist_ok=True)
            (self.path / name).write_bytes(content if isinstance(content, bytes) else content.encode())

    def cases(self, **cases):
        """Each is an input, or an input and its expected output."""
        for name, case in cases.items():
            texts = case if isinstance(case, tuple) else (case,)
            self.write({f"test/{name}.{kind}": text for kind, text in zip(("in", "out"), texts, strict=False)})

    def run(self, *arguments):
        done = run_script("kyopro", *arguments, cwd=self.path)
        return done.returncode, done.stdout.decode(), done.stderr.decode()

    def report(self, *arguments):
        status, output, messages = self.run(*arguments, "--json")
        assert "Traceback" not in messages, messages
        report = json.loads(output)
        assert (status == 0) == (report["verdict"] in ("AC", "RAN"))
        return report

    def results(self, *arguments):
        return {case["name"]: case for case in self.report("test", *arguments)["cases"]}

    def start(self, *arguments):
        command = [SCRIPTS / "kyopro", *map(str, arguments)]
        return subprocess.Popen(command, cwd=self.path, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)

    def files(self):
        return sorted(path.relative_to(self.path).as_posix() for path in self.path.rglob("*") if path.is_file())


def verdicts(results):
    return {name: case["verdict"] for name, case in results.items()}


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
