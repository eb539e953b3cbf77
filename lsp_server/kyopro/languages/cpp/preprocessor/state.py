"""What is certain at a place in a program, whatever the judge's compiler and flags are."""

from collections.abc import Hashable
from typing import NamedTuple

from kyopro.languages.cpp.preprocessor.conditions import CONDITION_BRANCHES, CONDITION_STARTS, fixed_truth, tested_macro
from kyopro.languages.cpp.preprocessor.directives import Directive
from kyopro.languages.cpp.preprocessor.files import SourceFile
from kyopro.languages.cpp.preprocessor.macros import Macros


class _Stretch:
    """Whoever reads a line of it has read all its earlier lines."""

    is_open = True


class _Branch(NamedTuple):
    stretch: _Stretch
    is_dead: bool
    earlier: bool | None
    """Whether this branch or an earlier one of its block is taken; None where that depends on the judge."""


class PreprocessorState:
    """A fact, such as "this macro is defined", holds until the uncertain branch in which it was learnt ends."""

    def __init__(self) -> None:
        self.macros = Macros()
        """Every definition that may be in force."""
        self.undefined: set[str] = set()
        self.guards: set[str] = set()
        """The macros that only keep a header from being read twice."""
        self._branches = [_Branch(_Stretch(), False, True)]
        self._facts: dict[Hashable, _Stretch] = {}
        self._definers: dict[str, set[SourceFile]] = {}
        self._entered: set[SourceFile] = set()
        self._in_repeat = [False]
        """For each open file: it, or one around it, may have been read before, in which case a compiler skips it."""

    @property
    def depth(self) -> int:
        return len(self._branches)

    @property
    def is_dead(self) -> bool:
        return self._branches[-1].is_dead

    @property
    def is_certain(self) -> bool:
        return self._branches[-1].stretch is self._branches[0].stretch

    def knows(self, fact: Hashable) -> bool:
        return fact in self._facts and self._facts[fact].is_open

    def learn(self, fact: Hashable) -> None:
        if not self.knows(fact):
            self._facts[fact] = self._branches[-1].stretch

    def skips(self, header: SourceFile) -> bool:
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
        if directive.name in CONDITION_STARTS:
            self._open(self._truth_of(directive, file), False)
        elif directive.name in CONDITION_BRANCHES:
            earlier = self._close()
            self._open(self._truth_of(directive, file), earlier)
        elif directive.name == "endif":
            self._close()
        elif directive.arguments and not self.is_dead:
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

    def _open(self, truth: bool | None, earlier: bool | None) -> None:
        outer = self._branches[-1]
        stretch = outer.stretch if truth and earlier is False else _Stretch()
        is_dead = outer.is_dead or truth is False or earlier is True
        self._branches.append(_Branch(stretch, is_dead, earlier or truth or (None if earlier is None else truth)))

    def _close(self) -> bool | None:
        """Returns whether a branch of the block has been taken."""
        branch = self._branches.pop()
        if branch.stretch is not self._branches[-1].stretch:
            branch.stretch.is_open = False
        return branch.earlier
