"""`kyopro score`."""

from __future__ import annotations

import json
import re
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from kyopro.base.errors import KyoproError, UsageError
from kyopro.base.settings import load_settings
from kyopro.base.text.terminal import visible
from kyopro.cli import score_display as display
from kyopro.cli.actions import CommandWording
from kyopro.cli.console import say, settings_for
from kyopro.cli.judging import add_running_arguments, deliver, request_of
from kyopro.cli.options import add_source_argument
from kyopro.cli.verdict_display import show_advice
from kyopro.problem.details import Objective, save_objective
from kyopro.problem.solution import Solution
from kyopro.process.stopping import end_cleanly
from kyopro.runs.aggregates.scores import ScoreDetails, scored_case, sum_up
from kyopro.runs.kinds.score import Score
from kyopro.runs.protocol import as_json, report_json
from kyopro.runs.report import Report, Stage
from kyopro.runs.scores.comparison import caveats, compare_runs
from kyopro.runs.scores.contest import read_seed_range, stated_objective
from kyopro.runs.scores.groups import groups_of
from kyopro.runs.scores.history import History

_ANSWERS: dict[str, Objective] = {"h": "max", "higher": "max", "l": "min", "lower": "min"}


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add_source_argument(parser)
    add("--seeds", metavar="A-B", help="the inputs to run, both ends included (default: all that are there)")
    add("--name", default="", help="a name to keep the run under")
    way = parser.add_mutually_exclusive_group().add_argument
    way(
        "--maximize", dest="objective", action="store_const", const="max", help="a higher score is better (needed once)"
    )
    way("--minimize", dest="objective", action="store_const", const="min", help="a lower score is better (needed once)")
    add("--set", action="append", default=[], metavar="KEY=V,V", help="run with each value of an environment variable")
    add("--cluster", default="", metavar="ADDRESS", help="run the seeds on the workers of this Dask scheduler")
    add_running_arguments(parser)
    parser.epilog = "The inputs and the scores come from the contest's folder `tools`, which belongs beside FILE."
    kept = parser.add_argument_group("looking at kept runs, each given by its number or its name")
    look = kept.add_mutually_exclusive_group().add_argument
    look("--list", action="store_true", help="list the runs")
    look("--show", nargs="?", const="", metavar="RUN", help="show a run's seeds (default: the newest run)")
    look("--compare", nargs="*", metavar="RUN", help="compare an old run with a new one (default: the last two)")
    look("--html", nargs="?", const="", metavar="RUN", help="write a page with plots and pictures, and print its path")
    look("--restore", metavar="RUN", help="put a run's source back, and keep a copy of what it replaces")
    kept.add_argument("--by", metavar="COLUMN", help="group by the Nth number of the input, or by a logged name")


def run(arguments: Namespace) -> int:
    source: Path = arguments.file
    if not source.is_file():
        raise KyoproError("no such file", source)
    end_cleanly(arguments.parent)
    seeds = read_seed_range(arguments.seeds) if arguments.seeds else None
    variables = _variables(arguments.set)
    looks = arguments.show, arguments.compare, arguments.html, arguments.restore, arguments.by
    is_looking = arguments.list or any(it is not None for it in looks)
    solution = Solution(source, load_settings(source.parent).settings)
    objective = arguments.objective or (None if is_looking or stated_objective(solution) else _ask_objective(arguments))
    if objective and objective != solution.problem.objective:
        save_objective(solution.home, objective)
    if is_looking:
        if arguments.name or variables or arguments.cluster or (seeds and arguments.html is None):
            raise UsageError("--seeds, --name, --set and --cluster are for a new run; make it first, then look at it")
        _look(Solution(source, settings_for(source.parent)), seeds, arguments)
        return 0
    request = request_of(Score(seeds, arguments.name, variables, arguments.cluster), arguments)
    is_sweep = any(len(values) > 1 for values in variables.values())
    return deliver(request, arguments, display=display.ScoreDisplay(source, shows_rows=not is_sweep))


def _variables(settings: list[str]) -> dict[str, tuple[str, ...]]:
    variables: dict[str, tuple[str, ...]] = {}
    for setting in settings:
        if not re.fullmatch(r"[A-Za-z_]\w*=[^,]+(,[^,]+)*", setting, re.ASCII):
            raise UsageError(f"--set takes a variable and its values, such as T0=1,2,4, and not {setting!r}")
        name, _, values = setting.partition("=")
        variables[name] = (*variables.get(name, ()), *values.split(","))
    return variables


def _ask_objective(arguments: Namespace) -> Objective | None:
    """The result is None where nobody is there to answer."""
    if arguments.json or arguments.progress or not (sys.stdin and sys.stdin.isatty() and sys.stderr.isatty()):
        return None
    while True:
        print("Is a higher or a lower score better? [h/l] ", end="", file=sys.stderr, flush=True)
        if not (answer := sys.stdin.readline()):
            return None
        if objective := _ANSWERS.get(answer.strip().lower()):
            return objective


def _look(solution: Solution, seeds: range | None, arguments: Namespace) -> None:
    history = History(solution)
    for warning in history.warnings:
        say(warning)
    if arguments.compare is not None:
        _compare(history, arguments)
    elif arguments.html is not None:
        from kyopro.runs.scores.page import write_page

        print(write_page(solution, history, history.named(arguments.html), seeds))
    elif arguments.restore is not None:
        from kyopro.runs.scores.restoring import restore

        print(visible("\n".join(restore(solution, history, history.named(arguments.restore)))))
    elif not arguments.list:
        _show(solution, history, arguments)
    elif arguments.json:
        print(json.dumps({"runs": as_json([history.figures(it) for it in history.runs])}))
    else:
        display.show_runs([history.figures(it) for it in history.runs])


def _show(solution: Solution, history: History, arguments: Namespace) -> None:
    kept = history.named(arguments.show or "")
    groups = groups_of(history, kept, arguments.by) if arguments.by else []
    report = Report(kind=Score.name, stage=Stage.DONE, planned=[seed.name for seed in kept.seeds])
    report.cases = [scored_case(history, kept, seed) for seed in kept.seeds]
    sum_up(report, ScoreDetails(history.objective, kept.facts.time_limit), history, kept, history.before(kept))
    if arguments.json:
        print(json.dumps(report_json(report) | {"groups": as_json(groups)}))
        return
    report.note(f"its source and outputs are in {solution.shown(kept.folder)}")
    worded = CommandWording(arguments.file).added_to(report)
    display.ScoreDisplay(arguments.file, shows_rows=not groups).show(None, worded)
    if groups:
        display.show_groups(arguments.by, groups)


def _compare(history: History, arguments: Namespace) -> None:
    names = arguments.compare
    if len(names) > 2:
        raise UsageError("--compare takes at most two runs")
    new = history.named(names[1] if len(names) == 2 else "")
    named = history.named(names[0]) if names else new
    # Whoever names only the newest run does not want it compared with itself.
    old = history.before(new) if named is new and len(names) < 2 else named
    if not old:
        raise KyoproError(f"there is nothing to compare yet: no run before {new.title} has a score for its inputs")
    comparison = compare_runs(old, new, history.objective)
    notes = caveats(old, new, comparison)
    groups = groups_of(history, new, arguments.by, old) if arguments.by else []
    if arguments.json:
        rest = {"old": old.number, "new": new.number, "groups": as_json(groups), "note": "\n".join(notes)}
        print(json.dumps(as_json(comparison) | rest))
        return
    display.show_comparison(f"{new.title} against {old.title}", comparison)
    if groups:
        display.show_groups(arguments.by, groups)
    show_advice("note", "\n".join(notes))
