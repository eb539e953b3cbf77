"""`df n,a[n]:l` declares variables and reads them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, islice, takewhile

from kyopro.base.text.df_grammar import GRAPH, starts_with_row
from kyopro.editing.shorthand.cpp.occurrence import Occurrence, Operand, Rule, before_name
from kyopro.editing.shorthand.cpp.rules.df_targets import NUMBER, STREAMED, STRING, Target, read_statements, targets_of
from kyopro.editing.shorthand.df_sizes import check_order, declared_in, in_row, names_in
from kyopro.editing.shorthand.expansion import Expansion, MalformedError
from kyopro.formats.df_fields import blocks_of
from kyopro.formats.model import Block, Expression, Graph, Line, Query, Repeat, Value, walk
from kyopro.languages.cpp import nesting
from kyopro.languages.cpp.declarations import Declared
from kyopro.languages.cpp.formats import format_of_type
from kyopro.languages.cpp.shorthand_declarations import type_name_of
from kyopro.languages.cpp.standard_results import is_number_type


def _has_shape(tokens: Sequence[str], index: int) -> bool:
    """`df (` with no semicolon on its line is taken for a row with a mistake, rather than for a call."""
    is_open = tokens[index] == "df" and "".join(tokens[index + 1 : index + 2]) == "(" and ";" not in tokens[index:]
    return before_name(tokens, index) or is_open or (tokens[index] == "df" and starts_with_row(tokens, index))


def is_declaring_shorthand(here: Occurrence) -> bool:
    """Whether this is a shorthand. `df a, b;` could also use a type that is not visible, and `df(a)[n]` be a call."""
    if not here.starts_statement or here.is_programs_word:
        return False
    rest = here.rest_of_statement
    if rest[1] == "(" and (here.word in here.source.macros or here.source.symbols.anywhere(here.word)):
        return False
    signs = {";", "{", "="} if rest[1] == "(" else {";", "{", "=", "("}
    could_compile = not signs.isdisjoint(rest) or rest[-1] == "," or here.token(here.line_end) in ("", *";=({,.")
    is_bit_field = here.scope_kind == nesting.TYPE and here.token(here.index + 3).isdigit()
    return not (could_compile and (":" not in rest or is_bit_field) and here.may_be_declared_unseen(_has_shape))


def declared_type(here: Occurrence, suffix: str) -> str:
    def lookup(name: str) -> Declared | None:
        symbol = here.lookup(name)
        return symbol.declared if symbol else None

    name = type_name_of(suffix, lambda tokens: here.source.macros.expand(tokens, here.style.moment), lookup)
    if not name and GRAPH.fullmatch(suffix):
        raise MalformedError(f"a graph needs its sizes, as in g:{suffix}({'n' if 'tree' in suffix else 'n,m'})")
    if not name:
        raise MalformedError(f"the suffix :{suffix} names no type; use l, f, c, s or a type of this file")
    declared = lookup(name)
    return f"struct {name}" if not here.document.language.has_stl and declared and declared.kind == "type" else name


def _expand(here: Occurrence) -> Expansion | None:
    if not is_declaring_shorthand(here):
        return None
    fields = here.fields()
    if here.scope_kind == nesting.HEADER:
        braced = f"{{ {here.text(range(here.first, here.end)).rstrip(';')}; }}"
        raise MalformedError("df expands to several statements, so it needs braces here", braced)
    if not here.is_in_function:
        raise MalformedError("df reads input, so it belongs inside a function")
    blocks = list(blocks_of(fields, lambda tokens: Expression(here.bracketed(tokens))))
    check_order(blocks, lambda name: here.source.symbols.lookup(name, here.index - 1) is not None)
    writer = _Writer(here, blocks)
    new = [(name, sizes) for name, sizes in declared_in(blocks) if name not in writer.existing]
    _refuse_redeclaration(here, [name for name, _ in new])
    lines = [line for block in blocks for line in writer.block(block)]
    is_plain = not any(sizes for _, sizes in new) and all(map(writer.is_scalar, writer.types))
    if not is_plain and _is_above_label(here):
        raise MalformedError("a later case would jump past the variables that df declares; put braces round this case")
    return here.becomes(*lines)


def _is_above_label(here: Occurrence) -> bool:
    scope = here.outline.scope_at(here.index)
    if not scope.owner or here.token(scope.owner.scope.start) != "switch":
        return False
    later = takewhile(lambda statement: statement.start > here.index, reversed(scope.statements))
    return any(here.token(statement.start) in ("case", "default") for statement in later)


def _refuse_redeclaration(here: Occurrence, names: list[str]) -> None:
    scope = here.outline.scope_at(here.index)
    # A loop's variable cannot be declared again in the loop's own braces.
    scopes = [scope]
    if scope.owner and scope.owner.scope.kind == nesting.HEADER and scope.owner.start == scope.start:
        scopes.append(scope.owner.scope)
    for name in names:
        earlier = (it for scope in scopes for it in here.source.symbols.in_scope(scope, name)[:1])
        if any(it.statement.start < here.index for it in earlier):
            fix = "scn " + here.text(range(here.index + 1, here.end)) if len(names) == 1 else None
            raise MalformedError(f"{name} is already declared here; use scn, which reads without declaring", fix)


class _Writer:
    def __init__(self, here: Occurrence, blocks: Sequence[Block]) -> None:
        self.here, self.style = here, here.style
        self.is_c = not here.document.language.has_stl
        self.sizes = {value.name: sizes for value, sizes in walk(blocks)}
        found = {value.name: self._existing_format(value.name) for value, _ in walk(blocks) if value.suffix == "s"}
        self.existing = {name: format_ for name, format_ in found.items() if format_}
        """The format of each buffer or string that is read without being declared."""
        self.types = {
            value.name: self.style.type_name(declared_type(here, value.suffix))
            for value, _ in walk(blocks)
            if value.name not in self.existing
        }
        self.own: set[str] = set()
        """The names in the current block. A size that mentions one of them is known only inside the loop."""

    def _operand(self, name: str, indices: Sequence[str] = ()) -> Operand:
        """One item of the value. Any subscripts give its type."""
        return Operand(name + "".join(f"[{it}]" for it in indices), (name, *("[", "0", "]") * len(self.sizes[name])))

    def is_scalar(self, name: str) -> bool:
        return is_number_type(self._operand(name).type(self.here))

    def _existing_format(self, name: str) -> str | None:
        here = self.here
        if declared_type(here, "s") != "string":
            return None
        earlier = here.source.symbols.lookup(name, here.index - 1)
        type_ = self._operand(name).type(here)
        if earlier and format_of_type(type_) == "s":
            return "s"
        if earlier and type_.name == "string" and earlier.scope is here.outline.scope_at(here.index):
            return STRING
        # In a selection, the buffer is taken to be declared outside the selected text.
        is_selection = here.scope_kind == nesting.FILE and not here.habits.reads_streams
        if not earlier and (is_selection or (self.is_c and here.source.surroundings.has_missing_header)):
            return "s"
        if self.is_c:
            raise MalformedError(f"C has no string for df to declare: declare char {name}[...] first")
        return None

    def block(self, block: Block) -> Iterator[str]:
        if isinstance(block, Graph):
            yield from self._graph(block)
            return
        self.own = {value.name for value, _ in walk([block])}
        declarators: dict[str, list[str]] = {}
        for value, sizes in walk([block]):
            if type_name := self.types.get(value.name):
                if self.is_c and any(map(self._is_late, sizes)):
                    raise MalformedError("in C, df cannot read rows of differing lengths")
                if self.is_c:
                    rest = "".join(f"[{it}]" for it in sizes)
                else:
                    type_name, rest = self._vector(type_name, sizes)
                declarators.setdefault(type_name, []).append(value.name + rest)
        yield from (f"{type_name} {','.join(names)};" for type_name, names in declarators.items())
        yield from self._reads([block], [], {})

    def _is_late(self, size: Expression) -> bool:
        return not self.own.isdisjoint(names_in(size))

    def _vector(self, type_name: str, sizes: Sequence[Expression]) -> tuple[str, str]:
        """A vector's type, and the constructor arguments for those of its sizes that are already known."""
        arguments = ""
        for size in reversed(sizes):
            if self._is_late(size):
                arguments = ""
            elif arguments:
                arguments = f"({size}, {type_name}{arguments})"
            else:
                arguments = f"({size})"
            type_name = f"{self.style.std('vector')}<{type_name}>"
        return type_name, arguments

    def _reads(self, blocks: Sequence[Block], indices: list[str], elements: dict[str, str]) -> Iterator[str]:
        for block in blocks:
            if isinstance(block, Repeat):
                yield from self._loop(block, indices, elements)
            elif isinstance(block, Query):
                yield from self._query(block, indices, elements)
            elif isinstance(block, Line):
                for count, run in groupby(block.values, key=lambda value: value.count):
                    values = list(run)
                    if count:
                        for item in (Line((replace(value, count=None),)) for value in values):
                            yield from self._loop(Repeat(count, (item,)), indices, elements)
                    else:
                        elements |= {it.name: self._operand(it.name, indices).text for it in values}
                        yield from self._scalars(values, indices)

    def _query(self, query: Query, indices: list[str], elements: dict[str, str]) -> Iterator[str]:
        if query.tag.name in self.existing:
            raise MalformedError(f"{query.tag.name} is already declared, so the type of query needs another name")
        yield from self._scalars([query.tag], indices)
        tag = self._operand(query.tag.name, indices).text
        for word, line in query.kinds:
            if body := list(self._reads([line], indices, dict(elements))):
                yield from self.style.with_body(f"if ({tag} == {query.literal(word)})", body)

    def _loop(self, repeat: Repeat, indices: list[str], elements: dict[str, str]) -> Iterator[str]:
        index, count = next(islice(self.here.spare_names(*"ijk"), len(indices), None)), in_row(repeat.count, elements)
        for value, _ in walk(repeat.body):
            if value.name in self.types and self._is_late(repeat.count):
                inner = "".join(self._vector(self.types[value.name], self.sizes[value.name][len(indices) + 1 :]))
                arguments = f"{count}, {inner}" if inner.endswith(")") else count
                yield f"{self._operand(value.name, indices).text}.resize({arguments});"
        body = list(self._reads(repeat.body, [*indices, index], dict(elements)))
        yield from self.style.repeated(index, count, body)

    def _scalars(self, values: Sequence[Value], indices: Sequence[str]) -> Iterator[str]:
        targets, lowered = [], []
        for value in values:
            place = self._operand(value.name, indices)
            if value.name in self.existing or self.types[value.name] in ("string", "std::string"):
                parts = [Target(self.existing.get(value.name, STRING), place.text)]
            else:
                parts = targets_of(self.here, place)
            is_numbers = not {"s", STRING, STREAMED} & {it.format for it in parts}
            if value.less_one and not (is_numbers and (len(parts) == 1 or place.parts(self.here))):
                raise MalformedError(f"df cannot subtract 1 from {value.name}, which is not a number")
            targets += parts
            if value.less_one:
                lowered += [f"--{part.text};" for part in parts]
        yield from read_statements(self.here, targets, next(self.here.spare_names("x", "y")))
        if lowered:
            yield " ".join(lowered)

    def _graph(self, graph: Graph) -> Iterator[str]:
        if self.is_c:
            raise MalformedError("C has no vector for a graph; (u-1,v-1)[m] reads its edges")
        style, name = self.style, graph.name
        u, v, w, index = (next(self.here.spare_names(letter)) for letter in "uvwi")
        int_format, long_name = format_of_type(style.meaning_of("int")), style.type_name("long long")
        if not int_format and not self.here.habits.may_use_streams:
            raise MalformedError(f"df does not know how to read the vertices of {name}, whose type depends on an #if")
        body, targets = [f"int {u},{v};"], [Target(int_format or NUMBER, it) for it in (u, v)]
        item, call = "int", "push_back({})"
        if graph.is_weighted:
            body.append(f"{long_name} {w};")
            targets.append(Target("lld", w))
            item, call = f"{style.std('pair')}<int,{long_name}>", f"emplace_back({{}},{w})"
        body += read_statements(self.here, targets, "")
        if not graph.is_from_zero:
            body.append(f"--{u}; --{v};")
        body.append(f"{name}[{u}].{call.format(v)};")
        if not graph.is_directed:
            body.append(f"{name}[{v}].{call.format(u)};")
        yield f"{style.std('vector')}<{style.std('vector')}<{item}>> {name}({graph.vertices});"
        yield from style.repeated(index, str(graph.edges), body)


RULE = Rule(("df",), _has_shape, _expand)
