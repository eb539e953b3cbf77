"""Running a solution on one input, and judging what it did."""

from __future__ import annotations

import os
import signal
from typing import NamedTuple

from kyopro.problem.case_text import shortened
from kyopro.process.runner import Limits, Program, Run, Runner
from kyopro.runs.compare import compare
from kyopro.runs.reports import Difference, Verdict

SHOWN_BYTES = 8192
_BY_LIMIT: dict[str, Verdict] = {"time": "TLE", "idle": "TLE", "memory": "MLE", "output": "OLE"}
# testlib's failure, and a shell's words for a command that it could not run or that a signal ended.
_BROKEN_STATUSES = (3, *range(126, 160))
_PYTHON_MET_THE_END = ("EOFError", "with base 10: ''")
_CAUSES = {
    "SIGSEGV": "a bad memory access or a stack overflow",
    "SIGFPE": "an integer division by zero",
    "SIGABRT": "a failed assertion or an uncaught exception",
    "SIGILL": "perhaps a function that returns no value",
    "SIGTRAP": "a failed check, or a function that returns no value",
}
_WINDOWS_CAUSES = {
    0xC0000005: "a bad memory access",
    0xC000001D: "an illegal instruction, perhaps in a function that returns no value",
    0xC0000094: "an integer division by zero",
    0xC0000095: "an overflow in an integer division",
    0xC00000FD: "a stack overflow",
    0xC0000135: "a DLL is missing",
    0xC0000139: "a DLL is of the wrong version",
    0xC0000374: "a damaged heap, as after a write outside a vector",
    0xC0000409: _CAUSES["SIGABRT"],
}


class Rules(NamedTuple):
    limits: Limits
    tolerance: float | None = None
    exact: bool = False
    checker: Program | None = None
    interactor: Program | None = None
    input_file: str = ""
    output_file: str = ""

    @property
    def helper_limits(self) -> Limits:
        """For checkers, interactors, generators and brute forces, which only must not hang."""
        return Limits(max(10.0, 5 * self.limits.seconds), max(2048, self.limits.memory_mb), stack_mb=1024)


class Outcome(NamedTuple):
    verdict: Verdict
    run: Run
    message: str = ""
    """Why it failed."""
    note: str = ""
    hint: str = ""
    difference: Difference | None = None
    transcript: tuple[tuple[str, str], ...] = ()
    """Each line with its speaker, "solution" or "interactor"."""


def excerpt(path: str) -> str:
    """The start of a file, and for a long one its end too, where a crash is reported."""
    with open(path, "rb") as stream:
        size = os.fstat(stream.fileno()).st_size
        if size <= 2 * SHOWN_BYTES:
            return stream.read(size).decode("utf-8", "replace")
        start = shortened(stream.read(SHOWN_BYTES), SHOWN_BYTES, size - SHOWN_BYTES)
        stream.seek(size - SHOWN_BYTES)
        return start + stream.read(SHOWN_BYTES).decode("utf-8", "replace")


def read_bytes(path: str) -> bytes:
    """With half the system calls of `open`, which a stress test feels."""
    descriptor = os.open(path, os.O_RDONLY | getattr(os, "O_BINARY", 0))
    try:
        return os.read(descriptor, os.fstat(descriptor).st_size)
    finally:
        os.close(descriptor)


def describe_end(run: Run, limits: Limits) -> str:
    """Why a run did not succeed."""
    if run.exceeded in _BY_LIMIT:
        return {
            "time": f"over the time limit of {limits.seconds:g} s",
            "idle": f"still waiting or sleeping at the time limit of {limits.seconds:g} s",
            "memory": f"over the memory limit of {limits.memory_mb:g} MB",
            "output": f"over the output limit of {limits.output_bytes >> 20} MB",
        }[run.exceeded]
    return describe_status(run.status)


def describe_status(status: int) -> str:
    """`status` is an exit status, or minus a signal."""
    if status in _WINDOWS_CAUSES:
        return f"{status:#x} ({_WINDOWS_CAUSES[status]})"
    if status == 3 and os.name == "nt":
        return f"exit status 3 (as after {_CAUSES['SIGABRT']})"
    if status >= 0:
        return f"exit status {status if status < 256 else hex(status)}"
    name = next((it.name for it in signal.Signals if it == -status), f"signal {-status}")
    return f"{name} ({_CAUSES[name]})" if name in _CAUSES else name


def runner_input(runner: Runner, given: bytes) -> str:
    """The path of a copy that lasts until the runner's next one."""
    copy = runner.folder / "input"
    copy.unlink(missing_ok=True)
    copy.write_bytes(given)
    return str(copy)


def run_program(runner: Runner, program: Program, limits: Limits, rules: Rules, given: str, label: str = "run") -> Run:
    """Where the problem names its files, the program may use them or its standard streams."""
    if not (rules.input_file or rules.output_file):
        return runner.run(program, limits, given, label)
    folder = runner.folder / f"{label}.files"
    folder.mkdir(exist_ok=True)
    written = folder / (rules.output_file or "output")
    written.unlink(missing_ok=True)
    if rules.input_file:
        (folder / rules.input_file).write_bytes(read_bytes(given))
    # A command may name its script by a path from the folder that it was given in.
    named = (rules.input_file, rules.output_file)
    paths = {word: os.path.join(program.folder, word) for word in program.command if word not in named}
    words = [paths[word] if word in paths and os.path.isfile(paths[word]) else word for word in program.command]
    run = runner.run(program._replace(command=tuple(words), folder=str(folder)), limits, given, label)
    return run._replace(stdout=str(written)) if rules.output_file and written.is_file() else run


def judge(runner: Runner, solution: Program, rules: Rules, given: str, expected: bytes | None) -> Outcome:
    """`given` is the input's path."""
    if rules.interactor:
        return _judge_interaction(runner, solution, rules, given, expected)
    return judge_run(runner, run_program(runner, solution, rules.limits, rules, given), rules, given, expected)


def judge_run(runner: Runner, run: Run, rules: Rules, given: str, expected: bytes | None) -> Outcome:
    if not run.succeeded:
        return _failed_run(run, rules)
    if rules.checker:
        return _check(runner, run, rules, given, expected)
    if expected is None:
        return Outcome("RAN", run)
    found = compare(read_bytes(run.stdout), expected, rules.tolerance, rules.exact)
    if found.difference:
        return Outcome("WA", run, found.message, difference=found.difference)
    return Outcome("AC", run, note=found.note)


def _failed_run(run: Run, rules: Rules) -> Outcome:
    verdict, message = _BY_LIMIT.get(run.exceeded, "RE"), describe_end(run, rules.limits)
    # The stack is as large as the memory limit, and its last pages need not have been touched.
    if verdict == "RE" and run.status == -signal.SIGSEGV and run.memory_mb > rules.limits.memory_mb * 0.97:
        verdict, message = "MLE", f"the stack overflowed the memory limit of {rules.limits.memory_mb:g} MB"
    return Outcome(verdict, run, message)


def _check(runner: Runner, run: Run, rules: Rules, given: str, expected: bytes | None) -> Outcome:
    def ruling(answer: bytes | None) -> Outcome:
        assert rules.checker
        checker = rules.checker.with_arguments(given, run.stdout, _answer_file(runner, answer))
        return _ruling(runner.run(checker, rules.helper_limits, label="checker"), "checker", run, rules)

    outcome = ruling(expected)
    if expected is not None or outcome.verdict == "AC":
        return outcome
    # A checker that takes the output when it is also the expected one only missed that file.
    again = ruling(read_bytes(run.stdout))
    if again.verdict == "AC":
        return Outcome("RAN", run, note="the checker needs an expected output to judge this")
    if again.verdict == "WA":
        return again
    return outcome._replace(note="there is no expected output, so the checker got an empty file")


def _answer_file(runner: Runner, expected: bytes | None) -> str:
    answer = runner.folder / "expected"
    answer.unlink(missing_ok=True)
    answer.write_bytes(expected or b"")
    return str(answer)


def _ruling(ruled: Run, role: str, run: Run, rules: Rules) -> Outcome:
    """What a checker's or interactor's exit says of the solution's run."""
    if ruled.succeeded:
        return Outcome("AC", run)
    said = "".join(excerpt(path) for path in (ruled.stdout, ruled.stderr) if os.path.exists(path)).strip()
    # Python exits with 1 on any exception. A failed assertion is how a checker commonly refuses.
    crashed = "Traceback (most recent call last)" in said and "\nAssertionError" not in said
    if ruled.exceeded or crashed or not 0 < ruled.status < 256 or ruled.status in _BROKEN_STATUSES:
        return Outcome("FAIL", run, f"the {role} broke: {describe_end(ruled, rules.helper_limits)}\n{said}".strip())
    return Outcome("WA", run, f"the {role} says: {said}" if said else f"the {role} refused the output")


def _judge_interaction(runner: Runner, solution: Program, rules: Rules, given: str, expected: bytes | None) -> Outcome:
    assert rules.interactor
    report = runner.folder / "interactor.report"
    report.write_bytes(b"")
    interactor = rules.interactor.with_arguments(given, str(report), _answer_file(runner, expected))
    talk = runner.interact(solution, rules.limits, interactor, rules.helper_limits)
    run = talk.solution._replace(stdout=str(report))
    ruling = _ruling(talk.interactor, "interactor", run, rules)
    lines = _transcript_lines(talk.transcript)
    is_stuck = run.exceeded == "idle" and talk.solution_left_first
    interactor_ended_it = run.exceeded == "partner" or not (
        talk.solution_left_first or talk.interactor.exceeded == "partner"
    )
    if ruling.verdict != "AC" and interactor_ended_it:
        outcome = ruling
    elif not run.succeeded:
        hint = "both sides were waiting: flush after each line you print (endl, fflush(stdout), flush=True)"
        outcome = _failed_run(run, rules)._replace(hint=hint if is_stuck else "")
    elif ruling.verdict == "FAIL" and any(sign in ruling.message for sign in _PYTHON_MET_THE_END):
        outcome = Outcome("WA", run, "the solution ended while the interactor was waiting for it")
    elif ruling.verdict == "AC" and rules.checker:
        outcome = _check(runner, run, rules, given, expected)
    else:
        outcome = ruling
    return outcome._replace(transcript=lines)


def _transcript_lines(pieces: list[tuple[int, bytes]]) -> tuple[tuple[str, str], ...]:
    turns: list[tuple[int, bytes]] = []
    for side, data in pieces:
        if turns and turns[-1][0] == side:
            data = turns.pop()[1] + data
        turns.append((side, data))
    lines = [(side, line) for side, data in turns for line in data.decode("utf-8", "replace").splitlines()]
    return tuple((("solution", "interactor")[side], line[:500]) for side, line in lines[:1000])
