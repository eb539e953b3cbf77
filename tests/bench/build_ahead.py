"""Times the server's test command after a pause against `g++ -O2` and a run, for the templates of building.py.

Usage: python tests/bench/build_ahead.py [--rounds N]
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from building import SCRIPTS, TEMPLATES, build_headers
from judging import SAMPLES, timed

from support.lsp_client import Client


def measure(client, name, text, entries, rounds):
    source = client.folder / "a.cpp"
    source.write_text(text.replace("EDIT", "0"))
    for entry in entries:
        subprocess.run([SCRIPTS / "paste-lib", entry, "--into", source], check=True, capture_output=True)
    build_headers(source)
    uri = client.open("a.cpp", source.read_text())
    for given, expected in SAMPLES:
        client.execute("kyopro.addCase", uri, given, expected)
    client.execute("kyopro.test", uri)
    plain, ours = [], []
    for edit in range(rounds):
        plain.append(timed(client.folder, ["g++", "-O2", "a.cpp"], ["sh", "-c", "./a.out < test/a/custom-1.in"])[0])
        start = {"line": client.texts[uri].count("\n"), "character": 0}
        text = client.apply(uri, [{"range": {"start": start, "end": start}, "newText": f"int edit{edit};\n"}])
        time.sleep(plain[-1] + 0.5)
        source.write_text(text)
        client.notify("textDocument/didSave", {"textDocument": {"uri": uri}})
        started = time.perf_counter()
        report = client.execute("kyopro.test", uri)
        ours.append(time.perf_counter() - started)
        assert report["verdict"] == "AC"
    baseline, verdict = statistics.median(plain), statistics.median(ours)
    print(f"{name:16} g++ -O2 {baseline:.2f} s, kyopro {verdict * 1000:.0f} ms ({baseline / verdict:.1f}x)", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args().rounds
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed package has its bytecode.
    for name, (text, entries) in TEMPLATES.items():
        with tempfile.TemporaryDirectory() as temporary:
            os.environ["XDG_CACHE_HOME"] = os.environ["XDG_STATE_HOME"] = str(Path(temporary, "cache"))
            with Client(Path(temporary)) as client:
                measure(client, name, text, entries, rounds)


if __name__ == "__main__":
    main()
