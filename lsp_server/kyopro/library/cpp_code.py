"""A C++ or C text as pasting sees it."""

import re
from collections.abc import Iterator, Sequence

from kyopro.languages.cpp.declarations import declared_by
from kyopro.languages.cpp.source import CppSource
from kyopro.languages.cpp.tokens import after_angles, after_group, is_name
from kyopro.library.code import ACCESS_SIGNS, Code, Definition, ExportedName, Feature, arguments_at, calls

_SCOPE_WORDS = ("struct", "class", "union", "enum", "namespace")


class CppCode(Code):
    source: CppSource
    has_template_arguments = True

    def __init__(self, source: CppSource) -> None:
        self.source = source

    def check_limits(self) -> None:
        self.source.step_at(len(self.source.lines) - 1)

    def exported_names(self) -> list[ExportedName]:
        source = self.source
        declared = [
            ExportedName(symbol.declared.name, symbol.declared.kind, source.outline.token_lines[symbol.statement.start])
            for symbol in source.symbols.at_file_scope
        ]
        defines = [it for it in source.directives if it.name == "define" and it.arguments and not it.is_dead]
        guards = [it.definition for it in source.guards if it.is_plain]
        macros = [ExportedName(it.arguments[0], "macro", it.first_line) for it in defines if it not in guards]
        first_of_each: dict[str, ExportedName] = {}
        for name in declared + macros:
            first_of_each.setdefault(name.text, name)
        return list(first_of_each.values())

    def definitions(self, lines: range) -> Iterator[Definition]:
        source, tokens = self.source, list[str]()
        depth = len(source.step_at(lines.start - 1).exit.frames) if lines.start else 1
        for number in lines:
            line, after = source.lexed[number], source.step_at(number).exit
            tokens += line.tokens
            if tokens and len(after.frames) <= depth and not after.seen and not line.exit.spliced:
                head = tuple(tokens[: tokens.index("{")] if "{" in tokens else tokens)
                if not _is_macro_shield(head):
                    can_end_copy = head[:1] != ("#",) or head[1:2] == ("endif",)
                    yield Definition(number, head, [it.name for it in declared_by(head)], can_end_copy)
                tokens = []

    def pieces(self, lines: range) -> Iterator[tuple[int, str]]:
        for number in lines:
            tokens = self.source.lexed[number].tokens
            if tokens and not _is_macro_shield(tokens):
                # A formatter may split a string in two.
                yield number, "".join(tokens).replace('"', "")

    def offered(self) -> set[Feature]:
        names = {Feature(name.text, False) for name in self.exported_names()}
        tokens = [token for line in self.source.lexed if not line.in_directive for token in line.tokens]
        return names | {it for it in _public_features(tokens) if it.is_member or Feature(it.name, False) in names}

    def escaped(self, text: str, prefix: str) -> str:
        if "r" in prefix:
            return text.replace('"', "'") + (" " if text.endswith(")") else "")
        return re.sub(r"[\"\\]|(?<=\?)\?", r"\\\g<0>", text)


def _is_macro_shield(tokens: tuple[str, ...]) -> bool:
    """Whether this is one of the lines with which a paste switches a macro of the user's off and on again."""
    return tokens[:2] == ("#", "undef") or tokens[:3] in (("#", "pragma", "push_macro"), ("#", "pragma", "pop_macro"))


def _public_features(tokens: Sequence[str]) -> Iterator[Feature]:
    is_public = [True]  # One item for the file and for each class or namespace that is open.
    scope_word = ""
    index = 0
    while index < len(tokens):
        token, following = tokens[index], tokens[index + 1 : index + 2]
        index += 1
        if token == "template" and following:
            index = after_angles(tokens, index) or index
        elif token in _SCOPE_WORDS:
            scope_word = scope_word if scope_word == "enum" else token
        elif token == "{" and scope_word:
            is_public.append(scope_word != "class")
            scope_word = ""
        elif token in ("(", "{"):
            index = after_group(tokens, index - 1)
        elif token == "}" and len(is_public) > 1:
            is_public.pop()
        elif token == ";":
            scope_word = ""
        elif token in ("public", "protected", "private") and not scope_word:
            is_public[-1] = token != "private"
        elif is_name(token) and all(is_public) and tokens[index - 2] not in ACCESS_SIGNS:
            if following and following[0] in "(;,={}[:":
                yield Feature(token, len(is_public) > 1)
            if following and following[0] == "(":
                yield from calls(token, len(is_public) > 1, arguments_at(tokens, index, angles=True) or [])
