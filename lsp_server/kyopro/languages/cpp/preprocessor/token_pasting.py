"""The names that `##` can make."""

from collections.abc import Iterator, Set

from kyopro.languages.cpp.preprocessor.directives import Directive
from kyopro.languages.cpp.tokens import after_group, is_word


def pasted_ends(directive: Directive) -> Iterator[tuple[str, str]]:
    """How each name that a macro pastes together starts and ends. An end that is a parameter is empty."""
    tokens = directive.arguments
    if "##" not in tokens:
        return
    parameters = (
        {*tokens[1 : after_group(tokens, 1)], "__VA_ARGS__", "__VA_OPT__"} if directive.has_parameters else set()
    )
    for index in range(1, len(tokens) - 2):
        starts_paste = tokens[index + 1] == "##" and tokens[index - 1] != "##"
        if starts_paste and (is_word(tokens[index]) or tokens[index] == ")"):
            end = index + 2
            while tokens[end + 1 : end + 2] == ("##",) and end + 2 < len(tokens):
                end += 2
            first, last = ("" if it in parameters else it for it in (tokens[index], tokens[end]))
            # An argument of several tokens in the middle makes two names.
            yield from ((first, ""), ("", last)) if first and last and end > index + 2 else ((first, last),)


def can_be_pasted(name: str, pieces: Set[str]) -> bool:
    """Whether the name can be joined from these tokens and from the digits that `__LINE__` and `__COUNTER__` supply."""
    ends = [0]
    for end in range(1, len(name) + 1):
        if any(name[start:end] in pieces or name[start:end].isdigit() for start in ends):
            ends.append(end)
    return ends[-1] == len(name)
