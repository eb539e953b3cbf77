"""The page of plots, tables and pictures. The same page is an HTML file and the view of VS Code."""

from __future__ import annotations

import json
import os
from pathlib import Path
from string import Template
from typing import Any

from kyopro.base.errors import KyoproError
from kyopro.base.text.files import write_atomically
from kyopro.problem.case_text import cleaned, short_hash
from kyopro.problem.solution import Solution
from kyopro.process.runner import Runner
from kyopro.runs.outcome import excerpt
from kyopro.runs.protocol import as_json
from kyopro.runs.scores.comparison import caveats, changes, compare
from kyopro.runs.scores.groups import columns_of, groups_of
from kyopro.runs.scores.history import History
from kyopro.runs.scores.kept import KeptRun, SeedResult
from kyopro.runs.scores.tools import Tools
from kyopro.runs.scores.wording import comparison_line, figures_line

_DETAILED_RUNS = 10
_MOST_PICTURES = 200
_PICTURE_BYTES = 40 << 20


def page_of(solution: Solution, history: History, chosen: KeptRun, views: dict[str, Any] | None = None) -> str:
    """The page as HTML. `views` has a `seed_view` by name; without it the page asks the editor for each."""
    data = {
        "source": solution.source.name,
        "objective": history.objective,
        "runs": as_json([history.figures(run) for run in history.runs]),
        "chosen": chosen.number,
        "details": {run.number: _details(solution, history, run) for run in {*history.runs[-_DETAILED_RUNS:], chosen}},
        "views": views or {},
    }
    parts = {
        kind: (Path(__file__).parent / "web" / f"page.{kind}").read_text("utf-8") for kind in ("html", "css", "js")
    }
    # With no `<` in it, nothing that a program printed can end the data's element.
    text = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    return Template(parts["html"]).substitute(css=parts["css"], js=parts["js"], data=text, nonce=os.urandom(16).hex())


def _details(solution: Solution, history: History, run: KeptRun) -> dict[str, Any]:
    earlier = history.before(run)
    lines, gains = [f"{run.title}: {figures_line(history.figures(run))}"], {}
    if earlier:
        pairs = changes(earlier.seeds, run.seeds, history.objective)
        gains = {it.name: it.gain for it in pairs}
        comparison = compare(pairs, history.objective)
        lines += [f"against {earlier.title}: {comparison_line(comparison)}", *caveats(earlier, run, comparison)]
    lines.append(f"its source and outputs are in {solution.shown(run.folder)}")
    seeds = [it._asdict() | {"relative": history.relative(run, it), "gain": gains.get(it.name)} for it in run.seeds]
    groups = [[column, as_json(groups_of(history, run, column, earlier))] for column in columns_of(run)]
    worst = next((seed.name for seed in history.worst_first(run)), None)
    return {"lines": lines, "seeds": seeds, "worst": worst, "groups": groups}


def seed_view(tools: Tools, runner: Runner, run: KeptRun, seed: SeedResult) -> dict[str, str]:
    """What a click on a seed shows: the solution's `stderr`, and the official `picture` or a `note` on why not."""
    output, logged = Path(run.output_path(seed.name)), run.output_path(seed.name, ".err")
    view = {"stderr": excerpt(logged) if os.path.isfile(logged) else ""}
    given = tools.folder / "in" / f"{seed.name}.txt"
    try:
        if not output.is_file():
            raise KyoproError("this run's outputs were dropped to save space")
        if not tools.has("vis"):
            raise KyoproError("only the official tools draw pictures")
        if not given.is_file() or short_hash(data := cleaned(given.read_bytes())) != seed.input_hash:
            raise KyoproError("the input has changed since this run")
        return view | {"picture": tools.picture(runner, data, output)}
    except KyoproError as error:
        return view | {"note": f"There is no picture: {error}"}


def write_page(solution: Solution, history: History, chosen: KeptRun, wanted: range | None = None) -> Path:
    """Write the page with the pictures of the wanted seeds, or of all. Where they do not fit, the worst are taken."""
    tools, views, size = Tools(solution), {}, 0
    seeds = history.worst_first(chosen)
    if wanted:
        seeds = [it for it in seeds if it.name.isdecimal() and int(it.name) in wanted]
    with Runner(measure_memory=False) as runner:
        for seed in seeds[:_MOST_PICTURES]:
            views[seed.name] = seed_view(tools, runner, chosen, seed)
            if (size := size + sum(map(len, views[seed.name].values()))) > _PICTURE_BYTES:
                break
    path = history.folder / "report.html"
    write_atomically(path, page_of(solution, history, chosen, views).encode())
    return path
