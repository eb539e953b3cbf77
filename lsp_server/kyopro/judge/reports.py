"""Results as plain records: what `--json` prints, and what the terminal's display is made from."""

from __future__ import annotations

import os
from typing import Any

from kyopro.judge.case_text import shortened
from kyopro.judge.cases import Case
from kyopro.judge.compare import Difference
from kyopro.judge.plan import HelperCompileError
from kyopro.judge.verdicts import Outcome
from kyopro.toolchain.building import Built
from kyopro.toolchain.diagnostics import CompileError, read_diagnostics

Record = dict[str, Any]


def case_record(case: Case | None, outcome: Outcome, given: bytes, expected: bytes | None) -> Record:
    return {
        "name": case.name if case else "",
        "verdict": outcome.verdict,
        "cpu_ms": round(outcome.run.cpu * 1000),
        "wall_ms": round(outcome.run.wall * 1000),
        "memory_mb": round(outcome.run.memory_mb, 1),
        "exit_status": outcome.run.status,
        "message": outcome.message,
        "note": outcome.note,
        "hint": outcome.hint,
        "line": outcome.line,
        "difference": outcome.difference and _difference_record(outcome.difference),
        "input": shortened(given),
        "expected": None if expected is None else shortened(expected),
        "actual": outcome.actual,
        "stderr": outcome.stderr,
        "transcript": [{"from": speaker, "text": text} for speaker, text in outcome.transcript],
        "input_path": os.path.abspath(case.input_path) if case else None,
        "expected_path": os.path.abspath(case.expected_path) if case and case.expected_path else None,
    }


def _difference_record(difference: Difference) -> Record:
    record = {"expected": difference.expected._asdict(), "actual": difference.actual._asdict()}
    for token, (before, onward) in zip(record.values(), difference.surroundings, strict=False):
        token.update(before=before, onward=onward)
    return record


def compile_record(built: Built | None) -> Record:
    if not built or not built.program.source:
        return {"text": "", "diagnostics": [], "cached": False}
    diagnostics = read_diagnostics(built.messages, built.program.source, failed=False)
    return {"text": built.messages, "diagnostics": [it._asdict() for it in diagnostics], "cached": built.was_cached}


def failed_build_record(error: CompileError) -> Record:
    compilation = {"text": error.text, "diagnostics": [it._asdict() for it in error.diagnostics], "cached": False}
    if isinstance(error, HelperCompileError):
        message = f"the {error.role} ({error.path}) does not compile"
        return {"verdict": "FAIL", "compile": compilation, "error": message}
    return {"verdict": "CE", "compile": compilation}
