"""The parser that carries the nesting state across one line. It accepts unfinished code and unexpanded shorthands."""

from collections.abc import Mapping

from kyopro.base.errors import LimitError
from kyopro.languages.cpp import nesting
from kyopro.languages.cpp.lexer import LexedLine
from kyopro.languages.cpp.nesting import (
    BLOCK,
    BRACKET,
    HEADER,
    HOLDS_STATEMENTS,
    LIST,
    NAMESPACE,
    TYPE,
    Frame,
    Mark,
    State,
    Step,
)
from kyopro.languages.cpp.preprocessor.conditions import IfState
from kyopro.languages.cpp.preprocessor.macros import MacroRole
from kyopro.languages.cpp.shorthand_syntax import marker_length, starts_line_shorthand
from kyopro.languages.cpp.tokens import (
    ATTRIBUTE_WORDS,
    CLASS_KEYS,
    KEYWORDS,
    OPERATOR_WORDS,
    at,
    ends_operand,
    is_name,
    is_quoted,
    is_word,
)

# The flags of `State.seen` say what the unfinished statement, or the inside of the innermost bracket, holds so far.
STARTED = 1
ONE_TOKEN = 1 << 1
CLASS_KEY = 1 << 2
ENUM_KEY = 1 << 3
NAMESPACE_KEY = 1 << 4
PARAMETERS = 1 << 5
TRAILER = 1 << 6  # `-> type` or `requires` after the parameters
MEMBER_INITIALISERS = 1 << 7
VALUE = 1 << 8  # `=` or `return`
LAMBDA = 1 << 9
LABEL = 1 << 10
ENDS_WITH_LINE = 1 << 11
AWAITS_CONDITION = 1 << 12
STATEMENT_MACRO = 1 << 13
LONE_CALL = 1 << 14

_BRACKETED_HEADERS = frozenset(("for", "while", "if", "switch", "catch", "whlie"))
_BARE_HEADERS = frozenset(("else", "do", "try"))
ALWAYS_START = frozenset(("for", "while", "if", "switch", "do", "else", "return", "break", "continue", "case"))
_NEVER_START = OPERATOR_WORDS | {"noexcept", "override", "final", "mutable", "requires", "__attribute__", "try"}
LABELS = frozenset(("case", "default", "public", "private", "protected"))
_NOT_CALLS = ATTRIBUTE_WORDS | {"decltype"}
_KEY_FLAGS = {"enum": ENUM_KEY, "namespace": NAMESPACE_KEY, "return": VALUE} | dict.fromkeys(CLASS_KEYS, CLASS_KEY)
_NOTED = frozenset((*_KEY_FLAGS, "=", ",", ">", ">>", "->", "requires", ":"))


def step(state: State, line: LexedLine, indent: str, roles: Mapping[str, MacroRole]) -> Step:
    """Reads one line, given the state above it."""
    if line.in_directive:
        return Step(state, (), state if line.entry.in_directive else _after_directive(state, line.tokens))
    if not line.tokens or state.is_dead:
        return Step(state, (), state)
    return _LineParser(state, line, indent, roles).run()


def state_before(state: State, line: LexedLine, roles: Mapping[str, MacroRole]) -> State:
    """The state that the line's first token meets. A statement above that lacks its semicolon has ended by then."""
    parser = _LineParser(state, line, "", roles)
    if not (line.tokens and state.seen and parser.lacks_semicolon_before(line.tokens[0])):
        return state
    parser.end_statement()
    return state._replace(frames=tuple(parser.frames), seen=0, last="", indent="", finished=parser.finished)


def _after_directive(state: State, tokens: tuple[str, ...]) -> State:
    """The state below a directive. Each branch of an `#if` starts from the same state, as each may open a brace."""
    name = "".join(tokens[1:2])
    ended = state.conditions.ended_by(name)
    conditions = state.conditions.after(name, tokens[2:], saved=state._replace(conditions=IfState()))
    start: State = ended.saved if ended and name != "endif" else state
    return state if conditions is state.conditions else start._replace(conditions=conditions)


class _LineParser:
    def __init__(self, state: State, line: LexedLine, indent: str, roles: Mapping[str, MacroRole]) -> None:
        self.entry = state
        self.line = line
        self.roles = roles
        self.frames = list(state.frames)
        self.seen, self.last, self.indent, self.finished = state.seen, state.last, state.indent, state.finished
        # A frame that opens now gets this indentation. After a bracket closes, it is that of the bracket's first line.
        self.anchor = indent
        self.marks: list[Mark] = []
        self.index = 0

    @property
    def _next(self) -> str:
        return at(self.line.tokens, self.index + 1)

    def run(self) -> Step:
        tokens = self.line.tokens
        while self.index < len(tokens):
            self._read(tokens[self.index])
            self.last = tokens[self.index]
            self.index += 1
        self._end_shorthand()
        frames = tuple(self.frames)
        if frames == self.entry.frames:
            frames = self.entry.frames
        last, indent = self.last, self.indent
        if not self.seen:
            last, indent = ":" if last == ":" else "", ""
        after = State(frames, self.seen, last, indent, self.finished, self.entry.conditions)
        return Step(self.entry, tuple(self.marks), self.entry if after == self.entry else after)

    def _end_shorthand(self) -> None:
        """Ends a shorthand at the end of its line, even if a bracket was left open by mistake."""
        frames = self.frames
        depth = len(frames)
        while frames[depth - 1].kind == BRACKET and self.last not in (",", "("):
            depth -= 1
        if (frames[depth].outer_seen if depth < len(frames) else self.seen) & ENDS_WITH_LINE:
            del frames[depth:]
            self.end_statement()

    def _read(self, token: str) -> None:
        if self.seen & AWAITS_CONDITION and token not in ("(", "constexpr"):
            self.frames.pop()
            self.seen = STARTED
        if token == "}":
            self._close_brace()
            return
        if self.frames[-1].kind in HOLDS_STATEMENTS:
            kind = nesting.GUESSED if self.seen else nesting.STATEMENT
            if self.seen and self.lacks_semicolon_before(token):
                if self.seen & LONE_CALL and self.index:
                    # `each(x, v) f(x);` starts with a loop macro whose definition is not visible.
                    self._push(Frame(HEADER, "macro", self.indent))
                    self._mark(HEADER)
                    self.seen = 0
                else:
                    self.end_statement()
            if not self.seen and self._start_statement(token, kind):
                return
        before = self.seen
        self.seen = before & ~(ONE_TOKEN | LONE_CALL) | (STARTED if before else STARTED | ONE_TOKEN)
        if token in "([":
            self._open_bracket(token, before)
        elif token in ")]":
            self._close_bracket(token)
        elif token == "{":
            self._open_brace(before)
        elif token == ";":
            self._semicolon()
        elif token in _NOTED:
            self._note(token, before)

    def lacks_semicolon_before(self, token: str) -> bool:
        if self.frames[-1].kind not in HOLDS_STATEMENTS:
            return False
        if token in ALWAYS_START or (token in LABELS and self._next == ":"):
            return True
        if self.index and not self.seen & LONE_CALL:
            return False
        if self.frames[-1].kind not in (BLOCK, HEADER):
            return not self.index and self.last == "}" and token in KEYWORDS and token not in _NEVER_START
        if token == "{":
            return bool(self.seen & LONE_CALL and self.index)
        is_complete = ends_operand(self.last) or self.last in ("++", "--")
        return is_complete and is_word(token) and token not in _NEVER_START and not self.seen & LAMBDA

    def _start_statement(self, token: str, kind: str) -> bool:
        """Starts a statement at the token. Returns whether that is all there is to do for the token."""
        tokens, frames = self.line.tokens, self.frames
        role = self.roles.get(token)
        if role and role.has_arguments and not role.is_header and self._next != "(":
            role = None
        if token == "else" or (role and role.continues_if):
            frames += self.finished[:-1]
        elif token == "if" and self.last == "else" and frames[-1].word == "else":
            frames.pop()
        self.finished = ()
        self.indent = self.anchor
        self._mark(kind)
        if frames[-1].kind == NAMESPACE and frames[-1].inner_indent is None:
            frames[-1] = frames[-1]._replace(inner_indent=self.anchor)
        if token in ("while", "whlie") and frames[-1].word == "done":
            return False
        if token in _BRACKETED_HEADERS or token in _BARE_HEADERS or (role and role.is_header):
            self._push(Frame(HEADER, "if" if role and role.is_if else token, self.anchor))
            self._mark(HEADER)
            if token in _BRACKETED_HEADERS or (role and role.has_arguments):
                self.seen = STARTED | AWAITS_CONDITION
            return True
        if role and role.has_arguments:
            self.seen = STARTED | STATEMENT_MACRO
            return True
        length = marker_length(tokens, self.index)
        if length or (role and self._next != ";"):
            self.index += max(length - 1, 0)
            self.end_statement()
            return True
        if token in LABELS or starts_line_shorthand(tokens, self.index):
            self.seen = STARTED | (LABEL if token in LABELS else ENDS_WITH_LINE)
            return True
        return False

    def end_statement(self) -> None:
        frames = self.frames
        finished: list[Frame] = []
        while frames[-1].kind == HEADER:
            if frames[-1].word == "do":
                frames[-1] = frames[-1]._replace(word="done")
                break
            if finished or frames[-1].word == "if":
                finished.append(frames[-1])
            frames.pop()
        self.finished = tuple(reversed(finished))
        self.seen = 0

    def _note(self, token: str, before: int) -> None:
        in_trailer = self.seen & (TRAILER | MEMBER_INITIALISERS)
        if token in _KEY_FLAGS:
            if self.last not in ("<", ","):
                self.seen |= _KEY_FLAGS[token]
            if token in CLASS_KEYS and self.last in (")", "}", ">"):
                # Any brackets so far belonged to a `requires` clause or a macro, so this is no function.
                self.seen &= ~(PARAMETERS | TRAILER)
        elif token == ":":
            if before & LABEL or (before & ONE_TOKEN and self.frames[-1].kind == BLOCK and is_name(self.last)):
                if before & LABEL and self.frames[-1].kind == BLOCK:
                    self.frames[-1] = self.frames[-1]._replace(inner_indent=self.indent)
                self.seen = 0
            elif self.seen & PARAMETERS:
                self.seen |= MEMBER_INITIALISERS
        elif token == "requires" and self.last in ("requires", "=", "&&", "||"):
            self.seen |= LAMBDA  # The braces of a requires-expression stand inside their statement, as a lambda's do.
        elif token in ("->", "requires"):
            if self.seen & PARAMETERS:
                self.seen |= TRAILER
        elif self.last != "operator":
            if token == "=":
                self.seen = self.seen & ~LAMBDA | VALUE
            if not in_trailer:
                self.seen &= ~PARAMETERS

    def _open_bracket(self, token: str, before: int) -> None:
        if token == "[":
            is_prefix = before == 0 or not (ends_operand(self.last) or self.last in (">", "operator", "delete"))
            if is_prefix and self.last not in KEYWORDS - {"return"} and self._next != "[":
                self.seen |= LAMBDA
        elif self.last not in _NOT_CALLS:
            self.seen |= PARAMETERS | (LONE_CALL if before & ONE_TOKEN and is_name(self.last) else 0)
        self._open(BRACKET, token, self.anchor)

    def _close_bracket(self, token: str) -> None:
        if self.frames[-1].word + token not in ("()", "[]"):
            return
        self._pop()
        if self.seen & AWAITS_CONDITION:
            self.seen = 0
        elif self.seen & STATEMENT_MACRO and self._next != ";":
            self.end_statement()

    def _open_brace(self, before: int) -> None:
        kind = self._brace_kind(before)
        is_inline = kind == LIST or bool(before & LAMBDA)
        self.seen &= ~LAMBDA
        self._open(kind, "{", self.anchor if is_inline else self.indent, kind != TYPE and not is_inline)
        if kind != LIST:
            self._mark(kind)
            self.seen = 0

    def _brace_kind(self, seen: int) -> str:
        context, last = self.frames[-1].kind, self.last
        if seen & LAMBDA or not seen:
            return BLOCK
        if context not in HOLDS_STATEMENTS or last == "=" or seen & ENDS_WITH_LINE:
            return LIST
        if seen & NAMESPACE_KEY or is_quoted(last):
            return NAMESPACE
        if not seen & PARAMETERS:
            return TYPE if seen & CLASS_KEY and not seen & ENUM_KEY else LIST
        if seen & VALUE and context in (BLOCK, HEADER):
            return LIST
        return LIST if seen & MEMBER_INITIALISERS and last not in (")", "}", "...") else BLOCK

    def _close_brace(self) -> None:
        if not any(frame.word == "{" for frame in reversed(self.frames)):
            return
        while self.frames[-1].word != "{":
            self.frames.pop()
        frame = self._pop()
        self.finished = ()
        if frame.kind != LIST:
            self._mark(nesting.CLOSE)
        if frame.ends_statement:
            self.end_statement()

    def _semicolon(self) -> None:
        frames = self.frames
        if frames[-1].outer_seen & AWAITS_CONDITION and frames[-1].semicolons < 2:
            frames[-1] = frames[-1]._replace(semicolons=frames[-1].semicolons + 1)
            self.seen = STARTED
            return
        # A semicolon shows that a bracket was never closed, or that braces taken for a list hold statements.
        while frames[-1].kind == BRACKET:
            frames.pop()
        if frames[-1].kind == LIST:
            frames[-1] = frames[-1]._replace(kind=BLOCK, ends_statement=frames[-2].kind in HOLDS_STATEMENTS)
            self._mark(BLOCK)
        self.end_statement()

    def _open(self, kind: str, token: str, indent: str, ends_statement: bool = False) -> None:
        columns, after = self.line.columns, self.index + 1
        is_aligned = kind in (BRACKET, LIST) and after < len(columns)
        first_column = columns[after] - columns[0] if is_aligned else 0
        self._push(Frame(kind, token, indent, self.seen, self.indent, ends_statement, first_column))
        self.seen = STARTED

    def _push(self, frame: Frame) -> None:
        self.frames.append(frame)
        if len(self.frames) > nesting.MAX_NESTING + 1:
            # Headers are not brackets, so the limit applies to each kind separately.
            headers = sum(frame.kind == HEADER for frame in self.frames)
            if max(headers, len(self.frames) - 1 - headers) > nesting.MAX_NESTING:
                raise LimitError(f"brackets are nested more than {nesting.MAX_NESTING} deep")

    def _pop(self) -> Frame:
        frame = self.frames.pop()
        self.seen, self.indent, self.anchor = frame.outer_seen, frame.outer_indent, frame.indent
        return frame

    def _mark(self, kind: str) -> None:
        self.marks.append(Mark(self.index, kind, len(self.frames)))
