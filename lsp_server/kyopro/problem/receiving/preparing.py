"""Getting ready for the first solution, before there is one."""

import os
from contextlib import suppress
from pathlib import Path

from kyopro.base.errors import KyoproError
from kyopro.base.settings import Settings
from kyopro.build.building import precompile_for
from kyopro.languages.known import language_of
from kyopro.library.template_variables import ProblemFacts
from kyopro.library.templates import new_solution


def precompile_template(folder: Path, settings: Settings) -> None:
    """Start building the precompiled headers of a new solution in this folder, which need not exist yet."""
    with suppress(KyoproError, OSError):
        folder = Path(os.path.abspath(folder))
        existing = next(filter(Path.is_dir, (folder, *folder.parents)), folder)
        source = existing / f"solution.{settings.listen_extension}"
        language = language_of(source, settings)
        if settings.build_ahead and language.compilers:
            precompile_for(source, settings, new_solution(settings, language, ProblemFacts()).text)
