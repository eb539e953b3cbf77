"""Whether a case keeps what is known of the problem's input."""

from dataclasses import replace

from kyopro.problem.solution import Solution

# A verdict waits for this check, and nobody types more than this.
_MOST_BYTES = 1 << 15


def why_invalid(solution: Solution, given: bytes) -> str:
    """The first fact that the input breaks, or an empty string. A guess never makes an input invalid."""
    constraints = solution.saved_constraints
    if not constraints or not given.strip() or len(given) > _MOST_BYTES:
        return ""
    from kyopro.formats.validation import first_violation

    facts = replace(constraints, rules=tuple(rule for rule in constraints.rules if not rule.source.is_guess))
    violation = first_violation(facts, given.decode("utf-8", "replace"))
    return str(violation) if violation and not violation.fact.source.is_guess else ""
