"""Whatever the order of edits, undos and runs, a text is green only if it passed all that was run on it."""

import random
from pathlib import Path

import pytest

from kyopro.runs.report import CaseResult, Report, Stage
from kyopro.server.results import TEST, CaseTexts, Results, Run, Text

SOURCE, NAMES = Text(Path("a.py")), ["1", "2"]


def result(name, verdict):
    figures = {"cpu_ms": 1, "wall_ms": 1, "memory_mb": 1, "exit_status": 0}
    return CaseResult(name=name, verdict=verdict, input="", expected="", actual="", stderr="", **figures)


@pytest.mark.parametrize("seed", range(5))
def test_the_verdict_is_that_of_the_present_text(seed):
    generator = random.Random(seed)
    for _ in range(40):
        results, failed, passed_last = Results(), set(), {}
        results.facts = {SOURCE: 0} | {CaseTexts(name): 0 for name in NAMES}
        for number in range(1, 30):
            text, step = results.facts[SOURCE], generator.choice(["edit", "max", *NAMES])
            verdict = generator.choices(["AC", "TLE"], [9, 1])[0]
            if step == "edit":
                text = results.facts[SOURCE] = generator.randrange(3)
                results.restore_failures()
            else:
                run = results.latest = Run(
                    number=number, name=TEST if step in NAMES else step, facts=dict(results.facts)
                )
                run.report = Report(kind=run.name, stage=Stage.DONE, verdict=verdict, cases=[result(step, verdict)])
                if step in NAMES:
                    results.record(run, run.report.cases[0])
                results.end(run)
                passed_last[step] = text if verdict == "AC" else None
                if verdict != "AC":
                    failed.add(text)
            shown = results.verdict(NAMES)
            assert (shown == "TLE") == (text in failed)
            assert shown != "AC" or all(passed_last.get(name) == text for name in NAMES)
