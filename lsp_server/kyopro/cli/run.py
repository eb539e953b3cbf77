"""`kyopro run`."""

import os
import subprocess
import sys
from argparse import ArgumentParser, Namespace

from kyopro.cli.console import say, settings_for
from kyopro.cli.judging import add_building_arguments, add_source_argument
from kyopro.cli.verdict_display import show_compiler_text, show_status
from kyopro.process.runner import Runner, raise_stack_limit
from kyopro.runs.plan import Plan, Request
from kyopro.runs.verdicts import describe_status
from kyopro.runs.wording import one_line


def add_arguments(parser: ArgumentParser) -> None:
    add_source_argument(parser)
    add_building_arguments(parser)


def run(arguments: Namespace) -> int:
    request = Request(arguments.file, debug=arguments.debug, pypy=arguments.pypy)
    plan = Plan(request, settings_for(arguments.file.parent, arguments.lib))
    plan.helpers.clear()
    with Runner() as runner:
        show_status("compiling…")
        failure = plan.build("test", [runner])
        output = failure.compile if failure else plan.compiler_output
        show_compiler_text(output.text if output else "")
        if failure:
            say(one_line(failure))
            return failure.exit_status
        for note in plan.notes:
            say(f"note: {note}")
        plan.precompile_in_background()
        raise_stack_limit(plan.rules().limits.stack_bytes)
        program = plan.solution
        if sys.stdin and sys.stdin.isatty():
            say("Running. Type the input; Ctrl-C stops.")
        status = subprocess.call(program.command, cwd=program.folder, env={**os.environ, **program.environment})
    if not 0 <= status < 256:
        say(f"RE: {describe_status(status)}")
    # As a shell has it.
    return 128 - status if status < 0 else status
