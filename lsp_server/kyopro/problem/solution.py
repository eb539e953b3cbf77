"""`Solution`: a source with everything that belongs to it."""

from __future__ import annotations

import os
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from kyopro.base.settings import Settings
from kyopro.base.text.files import read_source
from kyopro.languages.known import language_of
from kyopro.languages.language import Language, SearchPath
from kyopro.library.folders import search_path
from kyopro.problem.cases import Case, case_folder, find_cases, find_problem, samples_among
from kyopro.problem.details import Problem
from kyopro.problem.helpers import ROLES, HelperKind, find_helper, other_solutions

if TYPE_CHECKING:  # These are slow to import, and most runs do without them.
    from kyopro.formats.constraints import Constraints
    from kyopro.problem.constraints_file import ConstraintsFile

_MOST_SAMPLES = 8
_SAMPLE_BYTES = 1 << 16


class Solution:
    """Each fact is read from disk once, when it is first needed. Make a new `Solution` to see later changes."""

    has_source = True

    def __init__(self, source: Path, settings: Settings, language: Language | None = None) -> None:
        self.source = source
        self.settings = settings
        self.language = language or language_of(source, settings)

    @property
    def home(self) -> Path:
        """The folder in which kyopro keeps this solution's cases and helpers: `test/STEM`."""
        return case_folder(self.source)

    @cached_property
    def search_path(self) -> SearchPath:
        return search_path(self.source, self.language, self.settings)

    @cached_property
    def problem(self) -> Problem:
        return find_problem(self.source)

    @cached_property
    def neighbours(self) -> list[Path]:
        """The solutions to other problems in the same folder."""
        return other_solutions(self.source, self.settings)

    @cached_property
    def _cases_in_reach(self) -> list[Case]:
        return find_cases(self.source)

    @cached_property
    def others_cases(self) -> list[Case]:
        """The cases of the whole folder, where this solution has samples of its own and they may be a neighbour's."""
        shared = [case for case in self._cases_in_reach if case.is_shared]
        has_own = any(not case.is_shared and not case.was_added for case in self._cases_in_reach)
        return shared if shared and has_own and self.neighbours else []

    @cached_property
    def cases(self) -> list[Case]:
        return [case for case in self._cases_in_reach if not (case.is_shared and self.others_cases)]

    @cached_property
    def samples(self) -> list[Case]:
        """The cases that show what the problem is like: the judge's own, or else those that the user wrote."""
        return samples_among(self.cases)

    @cached_property
    def sample_texts(self) -> tuple[list[str], list[str]]:
        """The inputs and the outputs of a few small samples."""
        return self._texts(self.samples)

    def _texts(self, cases: list[Case]) -> tuple[list[str], list[str]]:
        inputs, outputs = [], []
        small = [it for it in cases if it.embedded or it.input_path.stat().st_size <= _SAMPLE_BYTES]
        for case in small[:_MOST_SAMPLES]:
            if (given := case.read_input(self.settings.encoding)).strip():
                inputs.append(given.decode("utf-8", "surrogateescape"))
                outputs.append((case.read_expected(self.settings.encoding) or b"").decode("utf-8", "surrogateescape"))
        return inputs, outputs

    @property
    def constraints_path(self) -> Path:
        return self.home / "constraints.txt"

    @cached_property
    def constraints_file(self) -> ConstraintsFile:
        from kyopro.problem.constraints_file import ConstraintsFile

        return ConstraintsFile(self.constraints_path, self.settings.encoding)

    @cached_property
    def saved_constraints(self) -> Constraints | None:
        """Only what the constraints file says, which is quick to get. It is None where there is no such file."""
        return self.constraints_file.read() if self.constraints_path.exists() else None

    @cached_property
    def constraints(self) -> Constraints:
        """All that is known of the input and the answer: the constraints file, and guesses where that is silent."""
        from kyopro.formats.from_samples import completed, guessed_anew, without_refuted

        file, (inputs, outputs) = self.constraints_file, self.sample_texts
        code = read_source(self.source, self.settings.encoding).text if self.source.is_file() else ""
        if self.saved_constraints and not file.is_guessed:
            return completed(self.saved_constraints, inputs, outputs, code)
        others = self._texts([case for case in self.cases if case not in self.samples])[0]
        return without_refuted(guessed_anew(file.read(), inputs, outputs, code), others, inputs)

    @cached_property
    def helpers(self) -> dict[HelperKind, Path]:
        """The helpers that `problem.json` names, and those that are found by their file names."""
        named = {"checker": self.problem.checker, "interactor": self.problem.interactor}
        found = {kind: self.beside(named.get(kind, "")) or self._helper(kind) for kind in ROLES}
        return {kind: path for kind, path in found.items() if path}

    def _helper(self, kind: HelperKind) -> Path | None:
        return find_helper(self.source, kind, self.settings)

    @property
    def is_interactive(self) -> bool:
        return self.problem.interactive or "interactor" in self.helpers

    @property
    def is_heuristic(self) -> bool:
        """Whether outputs get scores, so that none is the expected one."""
        return bool(self.problem.objective) or self.problem.is_from_heuristic_contest or "scorer" in self.helpers

    def beside(self, name: str) -> Path | None:
        """The file that a path from the source's folder names. An empty name gives None."""
        return self.source.parent / name if name else None

    def shown(self, path: Path) -> str:
        """The path as a message gives it: from the source's folder."""
        return os.path.relpath(path, self.source.parent)


class Command(Solution):
    """What `kyopro test -c COMMAND` runs when no file is named. It has the cases of the current folder."""

    has_source = False

    def __init__(self, settings: Settings) -> None:
        super().__init__(Path("command"), settings)

    @property
    def home(self) -> Path:
        return Path("test")

    @cached_property
    def problem(self) -> Problem:
        return find_problem(None)

    @cached_property
    def cases(self) -> list[Case]:
        return find_cases(None)

    @cached_property
    def neighbours(self) -> list[Path]:
        return []

    def _helper(self, kind: HelperKind) -> Path | None:
        return None
