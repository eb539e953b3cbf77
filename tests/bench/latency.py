"""Times an edit followed by a request, in kyopro's server and in a bare pygls server with empty handlers.

With --cpu (on Linux) it counts each server's CPU time instead of wall time, which suits a busy machine.
"""

import os
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

import psutil

sys.path.insert(0, str(Path(__file__).parents[1]))
from support.documents import PRELUDE
from support.lsp_client import RICH, Client

BARE = """
from lsprotocol import types
from pygls.lsp.server import LanguageServer
server = LanguageServer("bare", "1")
server.feature(types.TEXT_DOCUMENT_COMPLETION)(lambda params: [])
for method in ("codeAction", "signatureHelp", "hover", "foldingRange"):
    server.feature(f"textDocument/{method}")(lambda params: None)
server.feature(types.TEXT_DOCUMENT_ON_TYPE_FORMATTING, types.DocumentOnTypeFormattingOptions("\\n"))(lambda params: [])
server.start_io()
"""
BARE_COMMAND = [sys.executable, "-c", BARE]
FUNCTION = """\
ll solve{0}(vector<ll>& a, int n) {{
  ll total{0} = {0};  // the answer
  rep(i,n) rep(j,i) {{
    if (a[i] > a[j] + {0}) total{0} += a[i];
  }}

  sort(a.begin(), a.end(), [](ll x, ll y) {{ return x % {0} > y; }});
  return total{0};
}}

"""
SLOW_TO_BUILD = '#include <bits/stdc++.h>\nint main() {{ return std::regex_match("", std::regex("{}")); }}\n'
SCORED = """#include <cstdio>
#include <ctime>
int main() {
  int n;
  while (clock() < CLOCKS_PER_SEC / 10) continue;
  if (scanf("%d", &n)) fprintf(stderr, "Score = %d\\n", n);
}
"""
WORDS = ["kmp_periods", "total", "segment", "vvl", "dijkstra", "return"]
CALLS = ["kmp_table(a);", "total += a[0];", "scn n"]
# Each scenario has what the user types on a function's blank line, a key at a time, and the request after each key.
SCENARIOS = {
    "completion": (WORDS, "completion"),
    "shorthand": (["scn a[0],n"], "completion"),
    "indentation": (["for (;;)", "x++;"], "onTypeFormatting"),
    "code actions": (CALLS, "codeAction"),
    "signature help": (CALLS, "signatureHelp"),
    "hover": (CALLS, "hover"),
    "folding": (CALLS, "foldingRange"),
}
WITH_PANEL = RICH | {"experimental": {"kyopro": {"state": True}}}
USES_CPU_TIME = "--cpu" in sys.argv


def milliseconds(client):
    """The wall clock, or with --cpu the CPU time of the server's process, as Linux's clock_getcpuclockid names it."""
    return 1000 * (time.clock_gettime(~client.process.pid << 3 | 2) if USES_CPU_TIME else time.perf_counter())


def keystrokes(line_count, words, count):
    dice = random.Random(1)
    while count > 0:
        line, word = 4 + 10 * dice.randrange(line_count // 10) + 5, dice.choice(words)
        yield from ((line, word[:end]) for end in range(1, len(word) + 1))
        yield line, ""
        count -= len(word) + 1


def type_and_ask(client, uri, line, text, method):
    client.versions[uri] += 1
    whole_line = {"start": {"line": line, "character": 0}, "end": {"line": line + 1, "character": 0}}
    change = {"range": whole_line, "text": f"  {text}\n"}
    position = {"line": line, "character": 2 + len(text)}
    params = {
        "onTypeFormatting": {
            "ch": "\n",
            "position": {"line": line + 1, "character": 0},
            "options": {"tabSize": 2, "insertSpaces": True},
        },
        "codeAction": {"range": {"start": position, "end": position}, "context": {"diagnostics": []}},
        "foldingRange": {},
    }.get(method, {"position": position})
    start = milliseconds(client)
    client.notify(
        "textDocument/didChange",
        {"textDocument": {"uri": uri, "version": client.versions[uri]}, "contentChanges": [change]},
    )
    client.request(f"textDocument/{method}", {"textDocument": {"uri": uri}, **params})
    return milliseconds(client) - start


def opened(client, line_count):
    name = f"{line_count}-{len(client.versions)}.cpp"
    return client.open(name, PRELUDE + "".join(map(FUNCTION.format, range(1, line_count // 10 + 1))))


def compare(label, ours, bare, line_count, scenario, between_keys=lambda: None):
    words, method = scenario
    uris = [opened(client, line_count) for client in (ours, bare)]
    times = [[], []]
    for line, text in keystrokes(line_count, words, 400):
        for client, uri, taken in zip((ours, bare), uris, times, strict=True):
            taken.append(type_and_ask(client, uri, line, text, method))
        between_keys()
    for client, uri in zip((ours, bare), uris, strict=True):
        client.notify("textDocument/didClose", {"textDocument": {"uri": uri}})
    medians = [statistics.median(taken) for taken in times]
    tails = [statistics.quantiles(taken, n=100)[98] for taken in times]
    figures = [f"{mine:5.1f} ms against {other:4.1f}, {mine / other:.1f}x" for mine, other in (medians, tails)]
    print(f"{label:42} {figures[0]}; 99th percentile {figures[1]}", flush=True)


def compare_during(label, ours, bare, line_count, start_run):
    """Another solution is run all the while, and the pauses are long enough for diagnostics to run."""
    dice, runs = random.Random(1), []

    def pause():
        if not runs or ours.has_answered(runs[-1]):
            runs.append(start_run(ours))
        time.sleep(dice.uniform(0.02, 0.25))

    compare(f"{label}, {line_count:,} lines", ours, bare, line_count, (WORDS + CALLS, "completion"), pause)
    ours.request("workspace/executeCommand", {"command": "kyopro.cancel", "arguments": []})


def start_command(client, command, stem, text, inputs, *arguments):
    for path in (client.folder / name for name in inputs):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("1\n")
    (client.folder / f"{stem}.cpp").write_text(text)
    uri = client.open(f"{stem}.cpp", text)
    return client.start("workspace/executeCommand", {"command": command, "arguments": [uri, *arguments]})


def start_build(client):
    return start_command(client, "kyopro.test", "slow", SLOW_TO_BUILD.format(time.time_ns()), ["test/slow/1.in"])


def start_scoring(client):
    inputs = [f"in/{seed:04}.txt" for seed in range(500)]
    return start_command(client, "kyopro.score", "scored", SCORED, inputs, "", "", "max")


class Editor(Client):
    """A client that notices the answer to one request while it waits for another."""

    def __init__(self, *arguments):
        self._answered = set()
        super().__init__(*arguments)

    def wait_for(self, wanted, **options):
        def noted(message):
            if "method" not in message:
                self._answered.add(message["id"])
            return wanted(message)

        return super().wait_for(noted, **options)

    def has_answered(self, request_id):
        return request_id in self._answered


def start_up(folder):
    times = [[], []]
    for _ in range(9):
        for command, taken in zip((None, BARE_COMMAND), times, strict=True):
            start = time.perf_counter()
            with Client(folder, command=command):
                taken.append(time.perf_counter() - start)
    ours, bare = map(statistics.median, times)
    print(f"{'start-up':42} {ours * 1000:6.0f} ms against {bare * 1000:6.0f}, {ours / bare:.2f}x")


def memory(client):
    uri, sizes = opened(client, 300), []
    for count, (line, text) in enumerate(keystrokes(300, [f"kmp{n}" for n in range(9999)], 20_001)):
        type_and_ask(client, uri, line, text, "completion")
        if count % 5000 == 0:
            sizes.append(f"{psutil.Process(client.process.pid).memory_info().rss / 2**20:.0f}")
    print(f"memory after each 5,000 edits: {', '.join(sizes)} MB")


def main():
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.environ |= {"XDG_CONFIG_HOME": name, "XDG_STATE_HOME": name, "XDG_CACHE_HOME": name}
        start_up(folder)
        with Client(folder, command=BARE_COMMAND) as bare:
            with Editor(folder, WITH_PANEL) as ours, Client(folder, capabilities={}) as plain:
                for line_count in (300, 10_000):
                    for label, scenario in SCENARIOS.items():
                        compare(f"{label}, {line_count:,} lines", ours, bare, line_count, scenario)
                    label = f"completion with no resolve, {line_count:,} lines"
                    compare(label, plain, bare, line_count, SCENARIOS["completion"])
                for line_count in (300, 10_000):
                    compare_during("during builds", ours, bare, line_count, start_build)
                    compare_during("during score runs", ours, bare, line_count, start_scoring)
                memory(ours)
            for number in range(5000):
                path = folder / f"library/topic{number % 50}/entry{number}.hpp"
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text("".join(FUNCTION.format(number * 4 + part) for part in range(4)))
            with Client(folder, RICH, {"library": [str(folder / "library")]}) as ours:
                label = "completion while 5,000 files are indexed"
                compare(label, ours, bare, 300, SCENARIOS["completion"], lambda: time.sleep(0.06))
                print(f"memory with that library: {psutil.Process(ours.process.pid).memory_info().rss / 2**20:.0f} MB")


if __name__ == "__main__":
    main()
