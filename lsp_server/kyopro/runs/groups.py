"""Summing up results by the group of their cases, such as a subtask."""

from collections import defaultdict
from collections.abc import Sequence

from kyopro.runs.report import CaseResult, GroupResult, overall


def group_results(results: Sequence[CaseResult]) -> tuple[GroupResult, ...] | None:
    """The result of each group, or None where the cases are not divided into groups."""
    groups: dict[str, list[CaseResult]] = defaultdict(list)
    for result in results:
        groups[result.group or ""].append(result)
    if len(groups) < 2:
        return None
    return tuple(
        GroupResult(
            name or "(no group)",
            overall([it.verdict for it in cases]),
            passed=sum(it.verdict == "AC" for it in cases),
            total=len(cases),
            cpu_ms=max(it.cpu_ms for it in cases),
        )
        for name, cases in groups.items()
    )
