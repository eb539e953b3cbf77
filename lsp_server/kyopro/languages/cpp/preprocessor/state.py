"""What is certain at a place in a program, whatever the judge's compiler and flags are."""

from collections.abc import Hashable

from kyopro.languages.cpp.preprocessor.conditions import CONDITIONS, Branch, IfState, fixed_truth, tested_macro
from kyopro.languages.cpp.preprocessor.directives import Directive
from kyopro.languages.cpp.preprocessor.files import SourceFile
from kyopro.languages.cpp.preprocessor.macros import Macros


class PreprocessorState:
    """Follows a program's directives in order, and keeps the facts that are certain.

    A fact is the name of a macro that is defined, or a header that has been included. It holds until the uncertain
    branch in which it was learnt ends.
    """

    def __init__(self) -> None:
        self.macros = Macros()
        """Every definition that may be in force."""
        self.undefined: set[str] = set()
        self.guards: set[str] = set()
        """The macros that only keep a header from being read twice."""
        self.conditions = IfState()
        self._facts: dict[Hashable, Branch | None] = {}
        """Each fact, with the innermost uncertain branch around the place where it was learnt."""
        self._definers: dict[str, set[SourceFile]] = {}
        self._entered: set[SourceFile] = set()
        self._in_repeat = [False]
        """For each open file, whether a compiler may skip it because it has read that file or an outer one before."""

    @property
    def is_certain(self) -> bool:
        return not self.conditions.doubt_depth

    def knows(self, fact: Hashable) -> bool:
        if fact not in self._facts:
            return False
        branch, branches = self._facts[fact], self.conditions.branches
        return branch is None or (branch.doubt_depth <= len(branches) and branches[branch.doubt_depth - 1] is branch)

    def learn(self, fact: Hashable) -> None:
        if not self.knows(fact):
            self._facts[fact] = None if self.is_certain else self.conditions.branches[self.conditions.doubt_depth - 1]

    def skips(self, header: SourceFile) -> bool:
        """Whether including the header here certainly adds nothing."""
        return self.knows(header) or (header.guard is not None and self.knows(header.guard.macro))

    def enter(self, file: SourceFile) -> None:
        is_repeat = file in self._entered and (file.has_pragma_once or file.guard is not None)
        self._in_repeat.append(self._in_repeat[-1] or is_repeat)
        self._entered.add(file)

    def leave(self, file: SourceFile) -> None:
        self._in_repeat.pop()
        if file.guard and file.guard.macro not in self.undefined:
            self.learn(file.guard.macro)

    def read(self, directive: Directive, file: SourceFile) -> None:
        if directive.name in CONDITIONS:
            self.conditions = self.conditions.assuming(directive.name, self._truth_of(directive, file))
        elif directive.arguments and not self.conditions.is_dead:
            self._note(directive, file)

    def _truth_of(self, directive: Directive, file: SourceFile) -> bool | None:
        guard = file.guard
        if guard and directive is guard.opening and not self.knows(guard.macro):
            # If the header's own guard is defined, the header has been read, and so has all that it includes.
            if guard.may_be_a_flag or self._definers.get(guard.macro, {file}) != {file}:
                return None
            self.guards.add(guard.macro)
            return True
        if self._in_repeat[-1]:
            return None  # The copy that was read may have taken another branch.
        tested = tested_macro(directive.name, directive.arguments)
        return tested[1] if tested and self.knows(tested[0]) else fixed_truth(directive.name, directive.arguments)

    def _note(self, directive: Directive, file: SourceFile) -> None:
        macro = directive.arguments[0]
        if directive.is_pragma_once:
            self.learn(file)
        elif directive.name == "define":
            self.macros.add(directive)
            self._definers.setdefault(macro, set()).add(file)
            if not (self._in_repeat[-1] and macro in self.undefined):
                self.learn(macro)
        elif directive.name == "undef" or (directive.name, macro) == ("pragma", "pop_macro"):
            macro = macro if directive.name == "undef" else "".join(directive.arguments[2:3]).strip('"')
            if self.is_certain and directive.name == "undef" and not self._in_repeat[-1]:
                self.macros.forget(macro)
                self._definers.pop(macro, None)
            self.undefined.add(macro)
            self._facts.pop(macro, None)
