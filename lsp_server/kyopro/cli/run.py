"""`kyopro run`: build a solution, and run it on this terminal."""

import os
import subprocess
import sys
from argparse import ArgumentParser, Namespace

from kyopro.cli.console import say, settings_for
from kyopro.cli.judging import add_building_arguments
from kyopro.cli.options import add_source_argument
from kyopro.cli.verdict_display import show_compiler_text, show_status
from kyopro.problem.solution import Solution
from kyopro.process.endings import describe_status
from kyopro.process.runner import Runner, raise_stack_limit
from kyopro.runs.job import Job
from kyopro.runs.options import Options
from kyopro.runs.report import Report
from kyopro.runs.wording import one_line


def add_arguments(parser: ArgumentParser) -> None:
    add_source_argument(parser)
    add_building_arguments(parser)


def run(arguments: Namespace) -> int:
    solution = Solution(arguments.file, settings_for(arguments.file.parent, arguments.lib))
    report = Report(kind="run")
    with Job(solution, Options(debug=arguments.debug, pypy=arguments.pypy), report, lambda _: None) as job:
        show_status("compiling…")
        is_built = job.programs.build({}, [job.adopt(Runner())], report)
        show_compiler_text(report.compile.text if report.compile else "")
        for note in report.notes:
            say(f"note: {note}")
        if not is_built:
            say(one_line(report))
            return report.exit_status
        job.programs.builder.precompile_in_background()
        raise_stack_limit(job.limits.stack_bytes)
        program = job.programs.solution
        if sys.stdin and sys.stdin.isatty():
            say("Running. Type the input; Ctrl-C stops.")
        status = subprocess.call(program.command, cwd=program.folder, env={**os.environ, **program.environment})
    if not 0 <= status < 256:
        say(f"RE: {describe_status(status)}")
    # A shell reports a signal in the same way.
    return 128 - status if status < 0 else status
