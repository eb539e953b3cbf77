"""Recognising the template that reads and writes files of its own unless ONLINE_JUDGE is defined."""

import re
from itertools import pairwise

from kyopro.languages.cpp.preprocessor.conditions import IfState, tested_macro
from kyopro.languages.cpp.preprocessor.files import SourceFile

_FILE_STREAMS = {"ifstream", "ofstream", "fstream"}
_DEFINITION = re.compile(r"(?:\bvoid|# define) (\w+)")


def redirects_off_the_judge(file: SourceFile) -> bool:
    """Whether a branch that the judge skips opens files for input or output, itself or through a function or macro."""
    local_lines = _local_lines(file)
    openers = set()
    latest = ""
    for number, line in enumerate(file.lexed):
        latest = (_DEFINITION.findall(" ".join(line.tokens)) or [latest])[-1]
        words = set(line.tokens)
        opens = words & _FILE_STREAMS or (words & {"freopen", "freopen_s"} and words & {"stdin", "stdout"})
        if opens and "include" not in words:
            if number in local_lines:
                return True
            openers.add(latest)
    return any(openers.intersection(file.lexed[number].tokens) for number in local_lines)


def _local_lines(file: SourceFile) -> set[int]:
    """The lines that the judge skips because it defines ONLINE_JUDGE."""
    lines: set[int] = set()
    state = IfState()
    for directive, following in pairwise(file.directives):
        state = state.assuming(directive.name, _wants_judge(directive.name, directive.arguments))
        if state.is_dead:
            lines.update(range(directive.first_line, following.first_line))
    return lines


def _wants_judge(name: str, arguments: tuple[str, ...]) -> bool | None:
    if tested := tested_macro(name, arguments):
        return tested[1] if tested[0] == "ONLINE_JUDGE" else None
    found = re.search(r"(!)?(?:defined)?\(?ONLINE_JUDGE\b", "".join(arguments))
    return not found[1] if found else None
