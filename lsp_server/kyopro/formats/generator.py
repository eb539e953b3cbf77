"""Writing a Python generator of random inputs from a problem's samples."""

import builtins
import re
from collections.abc import Iterable, Iterator, Sequence
from keyword import iskeyword
from typing import NamedTuple

from kyopro.formats.generator_bounds import Bound, Bounds
from kyopro.formats.generator_parts import FUNCTIONS, HEAD, SKELETON
from kyopro.formats.generator_rows import Source, column_sources, graph_source
from kyopro.formats.generator_values import Drawer, code_of, is_integer, literal
from kyopro.formats.guessing import guess_format, usable_samples
from kyopro.formats.model import Block, InputFormat, Line, Query, Repeat, Value, renamed, walk
from kyopro.formats.parsing import all_words, parse, row_scopes, words_by_line
from kyopro.formats.reading_code import names_read
from kyopro.formats.words import integers

_RESERVED = {*FUNCTIONS, *dir(builtins), "random", "sys", "_", "item", "code", "max", "seed", "shape", "shapes"}
_SHAPES_OF_FUNCTION = {"number": ["all equal"], "word": ["all equal"], "array": ["sorted"], "distinct": ["sorted"]}
_SHAPES_OF_FUNCTION["parent"] = ["path", "star"]
_MANY_TESTS = 10000


class GeneratorText(NamedTuple):
    text: str
    is_skeleton: bool


def generator_text(
    samples: Sequence[str], outputs: Sequence[str] = (), solution: str = "", language: str = "cpp"
) -> GeneratorText:
    format_ = guess_format(samples, outputs)
    if not format_:
        return GeneratorText(SKELETON, True)
    format_ = _with_solutions_names(format_, solution, language)
    scopes = [test.scope for text in usable_samples(samples) for test in parse(format_, words_by_line(text))]
    bounds = Bounds(format_, scopes)
    is_long = bool(bounds.sizes) or any(value.suffix == "s" for value, _ in walk(format_.blocks))
    head = []
    if count := format_.test_count:
        # Statements bound the sum of the sizes, so one large test is a worst case.
        high = bounds.constant(count, Bound(3, 1 if is_long else _MANY_TESTS, True))
        head = [f"{count} = size(1, {high})", f"print({count})", f"for _ in range({count}):"]
    lines = list(_block_lines(format_.blocks, Drawer(bounds, scopes, []), set(), False))
    body = bounds.filled("\n".join([*head, *(_indented(lines) if head else lines)]))
    return GeneratorText(_assembled(body, bounds.used_in(body), count if is_long else ""), False)


def _with_solutions_names(format_: InputFormat, solution: str, language: str) -> InputFormat:
    """The names are matched in reading order, for as long as the solution's reads look like the format's."""
    values = [(Value(format_.test_count), ())] * format_.has_tests + list(walk(format_.blocks))
    reads = names_read(solution, language)
    names: dict[str, str] = {}
    for (value, dimensions), read in zip(values, reads, strict=False):
        if read.is_indexed and not dimensions:
            break
        is_plain = re.fullmatch(r"[A-Za-z]\w*", read.name, re.ASCII) and not iskeyword(read.name)
        is_free = read.name.lower() not in {*map(str.lower, names.values())} and read.name.lower() not in _RESERVED
        if is_plain and is_free and read.name not in _RESERVED and not read.name.startswith("MAX_"):
            names[value.name] = read.name
    for value, _ in values:
        name = value.name
        while value.name not in names and name in map(str.lower, names.values()):
            name += "2"
        names.setdefault(value.name, name)
    return InputFormat(renamed(format_.blocks, names), names.get(format_.test_count, ""))


def _indented(lines: Iterable[str]) -> list[str]:
    return [f"    {line}" for line in lines]


def _block_lines(blocks: Iterable[Block], drawer: Drawer, given: set[str], is_in_row: bool) -> Iterator[str]:
    """`given` names have their values from the loop around."""
    for block in blocks:
        if isinstance(block, Line):
            yield from _draws(block, drawer, given, is_in_row)
            yield f"print({', '.join(_printed(block))})"
        elif isinstance(block, Repeat):
            yield from _loop(block, drawer)
        elif isinstance(block, Query):
            yield from _query(block, drawer)


def _printed(line: Line) -> list[str]:
    return ["*" * bool(value.count) + value.name for value in line.values]


def _draws(line: Line, drawer: Drawer, given: set[str], is_in_row: bool) -> Iterator[str]:
    left = [value for value in line.values if value.name not in given]
    # In `x1 y1 x2 y2` the ends of a range are two apart.
    is_box = len(left) >= 4 and all(drawer.interval(left[place], left[place + 2]) for place in (0, 1))
    while left:
        value = left.pop(0)
        other = left[1] if is_box else left[0] if left else None
        is_box = False
        if other and (code := drawer.interval(value, other)):
            left.remove(other)
            yield f"{value.name}, {other.name} = {code}"
        else:
            code = drawer.array(value, value.count) if value.count else drawer.scalar(value, is_in_row)
            yield f"{value.name} = {code}"
        if not is_in_row or value.name in drawer.bounds.sizes:
            _learn(drawer, value)


def _learn(drawer: Drawer, value: Value) -> None:
    """Makes a scalar, or a string's length, a possible limit of later values."""
    if value.count:
        return
    if value.name in drawer.bounds.ranges:
        drawer.known.append(value.name)
    elif value.suffix == "s" and not value.length:
        drawer.known.append(name := f"len({value.name})")
        for scope in drawer.scopes:
            scope[name] = len(scope[value.name])


def _loop(repeat: Repeat, outer: Drawer) -> Iterator[str]:
    drawer = Drawer(outer.bounds, row_scopes(repeat, outer.scopes), outer.known, repeat.count.name or "rows")
    body, sources = repeat.body, list[Source]()
    if row := repeat.row:
        whole = Drawer(outer.bounds, outer.scopes, outer.known, drawer.row_count)
        value = row.values[0]
        if len(row.values) == 1 and not value.count and is_integer(value):
            yield from (f"for {value.name} in {whole.array(value, repeat.count)}:", f"    print({value.name})")
            return
        tagged = _as_query(row, drawer)
        if graph := graph_source(whole, row, repeat.count, bool(tagged)):
            sources = [graph]
        elif tagged:
            body = (tagged,)
        else:
            paired = [pair for pair in zip(row.values, row.values[1:], strict=False) if drawer.interval(*pair)]
            free = [value for value in row.values if not any(value in pair for pair in paired)]
            sources = list(column_sources(whole, free, repeat.count, len(row.values)))
    targets = [", ".join(source.names) for source in sources]
    if len(sources) > 1:
        yield f"for {', '.join(targets)} in zip({', '.join(source.code for source in sources)}):"
    else:
        yield f"for {targets[0]} in {sources[0].code}:" if sources else f"for _ in range({code_of(repeat.count)}):"
    yield from _indented(_block_lines(body, drawer, {name for source in sources for name in source.names}, True))


def _as_query(row: Line, drawer: Drawer) -> Query | None:
    """Rows of one width may be queries too, whose kinds differ in their ranges."""
    (tag, *rest), scopes = row.values, drawer.scopes
    tags = sorted(set(all_words(tag.name, scopes)))
    is_tag = set(tags) <= set("0123") or (tag.suffix in ("c", "s") and len(tags) <= 4)
    if not (rest and row.has_only_scalars and is_tag and 1 < len(tags) < len(scopes) - 1):
        return None
    # Two columns of the same few numbers are rather coordinates, and two indices in order a range.
    if set(all_words(rest[0].name, scopes)) <= set(tags) and len(rest) == 1:
        return None
    if (len(rest) == 1 or "3" in tags) and "MAX_" not in (drawer.interval(tag, rest[0]) or "MAX_"):
        return None
    return Query(tag, tuple((word, Line(tuple(rest))) for word in tags))


def _query(query: Query, outer: Drawer) -> Iterator[str]:
    name, tags = query.tag.name, [tag for tag, _ in query.kinds]
    choices: Sequence[object] = integers(tags) or tags
    yield f"{name} = random.choice({literal(choices)})"
    branches = []
    for tag, line in query.kinds:
        scopes = [scope for scope in outer.scopes if scope[name] == tag]
        draws = _draws(line, Drawer(outer.bounds, scopes, outer.known, outer.row_count), set(), True)
        branches.append((*draws, f"print({', '.join([name, *_printed(line)])})"))
    if len(set(branches)) == 1:
        yield from branches[0]
        return
    for place, (choice, branch) in enumerate(zip(choices, branches, strict=True)):
        yield f"{'elif' if place else 'if'} {name} == {literal(choice)}:"
        yield from _indented(branch)


def _assembled(body: str, bounds: dict[str, Bound], test_count: str) -> str:
    """With `test_count`, one shape spends the sizes on many small tests."""
    functions: dict[str, str] = {}
    for name, text in reversed(FUNCTIONS.items()):
        if re.search(rf"\b{name}\(", "".join([body, *functions.values()])):
            functions = {name: text} | functions
    shapes = ["random", *dict.fromkeys(shape for name in functions for shape in _SHAPES_OF_FUNCTION.get(name, ()))]
    many_tests = ""
    if test_count:
        shapes.append("many tests")
        sizes = {name: 2 * bound.small for name, bound in bounds.items() if bound.is_size} | {test_count: _MANY_TESTS}
        constants = ", ".join(f"MAX_{name.upper()}" for name in sizes)
        many_tests = f'    if SHAPE == "many tests":\n        {constants} = {", ".join(map(str, sizes.values()))}\n'
    report = (f"{name} {'=' if it.is_size else '<='} {{MAX_{name.upper()}}}" for name, it in bounds.items())
    # Values may differ in the samples by chance, and then the shape that is often the slowest is missed.
    remark = ", distinct values" * bool(re.search(r"\bdistinct\(", body))
    head = HEAD.format(
        bounds="\n".join(f"MAX_{name.upper()} = {_setting(bound)}" for name, bound in bounds.items()),
        shapes=literal(shapes),
        many_tests=many_tests,
        report=(", ".join(report) or "as in the samples") + remark,
        weight=2 * len(shapes),
    )
    return "\n\n".join([head, *functions.values(), body]) + "\n"


def _setting(bound: Bound) -> str:
    large = f"10**{len(str(bound.large)) - 1}" if bound.large >= 10**9 else str(bound.large)
    return large if bound.small == bound.large else f"{large} if MAX else {bound.small}"
