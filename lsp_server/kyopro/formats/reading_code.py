"""The part of a solution that reads the input."""

from kyopro.base.errors import KyoproError
from kyopro.formats.cpp_reading import CppReading
from kyopro.formats.model import Read
from kyopro.formats.python_reading import PythonReading

NOTE = "Solve it here in the plainest way, and print the answer."


def reading_code(solution: str, language: str) -> str | None:
    """The solution without what follows its reading, as the start of a brute force. None if it reads nothing."""
    reading = _reading(solution, language)
    return reading.cut(NOTE) if reading else None


def names_read(solution: str, language: str) -> list[Read]:
    """In the order of reading."""
    reading = _reading(solution, language)
    return reading.reads() if reading else []


def _reading(solution: str, language: str) -> CppReading | PythonReading | None:
    solution = solution.removeprefix("\ufeff")
    try:
        return (
            PythonReading(solution)
            if language == "python"
            else CppReading(solution)
            if language in ("c", "cpp")
            else None
        )
    except (KyoproError, SyntaxError, ValueError, RecursionError):
        return None
