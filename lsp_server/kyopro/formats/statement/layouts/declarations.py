"""The format as Codeforces gives it, in sentences such as "The second line contains n integers a_1, …, a_n"."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import product

from kyopro.formats.statement.layouts.fields import PICTURE, Block, Field, Layout, Queries, Rows
from kyopro.formats.statement.layouts.line_contents import COUNT, NOUN, adopt_name, count_of, line_fields
from kyopro.formats.statement.layouts.query_forms import Form, add_kind, form_in
from kyopro.formats.statement.text.formulas import NotUnderstoodError, symbols
from kyopro.formats.statement.text.sentences import Sentence

_SUBJECT = re.compile(
    r"\b(?:lines?|rows?|input|test|cases?|testcases?|query|them|then|each|first|second|third|last|next|after that"
    r"|description)\b"
)
_VERB = re.compile(
    r"\b(?:contain\w*|consist(?:s|ing)?(?: only| exclusively)?(?: of)?|ha(?:s|ve|d)|holds?|gives?|includes?"
    r"|followed by|lists"
    r"|presents?|there (?:is|are|will be)|(?:begins?|starts?) (?:with|from)|lines? (?:, each )?with|provides?"
    r"|(?:described|represented|specified|defined|denoted|given) (?:by|with|as)|(?:you (?:are|will be)|you're) given"
    r"|specifies|comprises|(?:line|them|case|input|description) is"
    r"|(?P<passive>follows?|(?:is|are) (?:given|written|listed|specified)))\b"
)
_WEAK_VERB = re.compile(
    r"(?:^(?=string F)|\blines?(?: of (?:\w+ ){1,2}case)? describes?|^each lines|line of (?:\w+ ){1,2}cases?"
    r"|^the first(?= number F))"
    r"\b(?P<passive>)"
)
_SAME_LINE = re.compile(
    r"^(?:the first (?:integer|number)\b|first , |(?:then|after that|next|followed by|the (?:following|next))"
    r"(?: ,)? F\d+ "
    rf"(?:\S+ )?{NOUN})"
)
_NAMING = re.compile(rf"\bth (?:{NOUN}|of (?:them|these|which|those) (?:is|equals))")
_ROWS = re.compile(
    rf"({COUNT}) (?:(?:more|non-empty|subsequent|following|next|other) )?"
    r"(?:lines|rows|(?:strings|queries|edges|test cases|descriptions)(?= follow| are))"
)
_EACH_ROW = re.compile(r"\b(?:each (?!test|case|set)|every line|th\b|they\b|them\b|these\b|lines\b)")
_NEW_LINE = re.compile(r"\b(?:first|second|third|fourth|fifth|last|next|following|only|single) line\b")
_TESTS = re.compile(r"number (?:F\d+ )?of (?:\w+ ){0,2}(?:test|cases|testcases|sets|datasets|scenarios)")
_NEXT_LINE = re.compile(
    r"(?<!first)(?<!second)(?<!third) (?:[,;] (?:and |while |which is )?|and )"
    r"(?=followed by a line|the (?:second|F\d+ - nd) type|the following F\d+ (?:\S+ )?integers"
    r"|(?:followed by|then) F\d+ (?:lines|integers|numbers)"
    r"|the (?:second|third|next|following|last) (?:F\d+ )?(?:lines? |one )?(?:of \w+ (?:test )?\w+ )?"
    r"(?:contain|consist|ha))"
)


def line_clauses(sentence: Sentence) -> list[Sentence]:
    """A sentence that describes several lines is read as one sentence for each."""
    return [replace(sentence, shape=shape) for shape in _NEXT_LINE.split(sentence.shape)]


def declared_layouts(sentences: Sequence[Sentence], story_forms: Sequence[Form]) -> Iterator[Layout]:
    """The readings of an Input section, the likeliest first."""
    says_tests = any(_TESTS.search(it.shape) for it in sentences[:4])
    forms = [form_in(it) for it in sentences]
    # "If t = 1, ..." may only explain rows that all have the same values.
    readings: list[Sequence[Form | None]] = [[None] * len(forms)]
    if len({form.tag for form in forms if form}) > 1:
        readings.insert(0, forms)
    for has_tests, own_forms in product((says_tests, not says_tests), readings):
        with suppress(NotUnderstoodError):
            yield _Reader(has_tests).read(sentences, own_forms, story_forms)


class _Reader:
    def __init__(self, has_tests: bool) -> None:
        self.layout = Layout()
        self.has_tests = has_tests
        self.rows = ""
        """The number of the rows that a sentence has announced, until a sentence describes them."""
        self.rows_place = -1
        self.height = ""
        """The number of lines in a whole test. They are rows only if the next sentence describes them all at once."""

    def read(self, sentences: Sequence[Sentence], forms: Sequence[Form | None], story_forms: Sequence[Form]) -> Layout:
        layout = self.layout
        for place, (sentence, form) in enumerate(zip(sentences, forms, strict=True)):
            layout.anchor = place
            shape = self.without_rows(sentence)
            is_of_last = _NAMING.search(shape) or (re.match("each line|the th line", shape) and self.is_in_rows)
            if form:
                self.add_query(form)
            elif not (is_of_last and adopt_name(sentence, layout)) and not self.declare(sentence, shape):
                adopt_name(sentence, layout)
        has_grid = self.rows and "first" not in sentences[self.rows_place].shape and self.rows not in layout.sizes()
        if self.rows and len(story_forms) > 1 and not layout.queries:
            layout.anchor = PICTURE
            for form in story_forms:
                self.add_query(form)
        elif self.rows and self.rows_place > max((it.place for it in layout.fields), default=0) and has_grid:
            # "The next n lines describe the grid" names no value.
            layout.anchor = self.rows_place
            layout.blocks.append(Rows(self.rows, [[grid := layout.add("s")]]))
            grid.is_repeated = True
        if not layout.blocks:
            raise NotUnderstoodError
        return layout

    @property
    def last_block(self) -> Block | None:
        return self.layout.blocks[-1] if self.layout.blocks else None

    @property
    def is_in_rows(self) -> bool:
        return not self.rows and isinstance(self.last_block, Rows)

    def add_query(self, form: Form) -> None:
        layout, last = self.layout, self.last_block
        if not (queries := layout.queries):
            row = last.body[0] if isinstance(last, Rows) and not self.rows else None
            if isinstance(last, Rows) and isinstance(row, list):
                # The sentence before has said that each row starts with its type.
                if len(row) > 1 or row[0].count:
                    raise NotUnderstoodError
                last.body = [queries := Queries(row[0], {})]
            else:
                layout.blocks.append(Rows(self.rows or self.unused_size(), [queries := Queries(layout.add("op"), {})]))
            self.rows = ""
        add_kind(queries, form, layout)

    def without_rows(self, sentence: Sentence) -> str:
        """Notes the count in a phrase such as "the next n lines", and returns the shape without it."""
        shape = re.sub(r"\bF\d+ (?:- )?th\b", "th", re.sub(r"\bline (?:number )?F\d+", "each line", sentence.shape))
        shape = re.sub(r"(?:first|second|third) and (?:the )?(?:second|third|fourth) lines?", "two lines", shape)
        shape = re.sub(r"\b[ij]th\b", "th", shape)
        if not (found := _ROWS.search(shape)):
            return shape
        before, after = shape[: found.start()], shape[found.end() :]
        is_height = re.search(r"\b(?:consists? of|in|takes|contains|by|of exactly|occupies) (?:exactly )?$", before)
        with suppress(NotUnderstoodError):
            count = count_of(found[1], sentence, self.layout)
            if is_height and count.isdecimal() and not re.search(NOUN, after):
                self.height = count
            else:
                is_of_tests = self.layout.tests and self.layout.tests.name in re.findall(r"\w+", count)
                self.rows, self.rows_place = "" if is_of_tests else count, self.layout.anchor
        return (
            f"each lines{after}"
            if is_height or re.search(r"\b(?:follows?|followed by|are) $", before)
            else f"{before}lines{after}"
        )

    def declare(self, sentence: Sentence, shape: str) -> bool:
        """Adds the values that the sentence introduces, and says whether there were any."""
        if _SAME_LINE.match(shape) and self.continue_line(sentence, shape):
            return True
        verb = _VERB.search(shape) or _WEAK_VERB.search(shape)
        if not verb or re.search(r"guarantee|\b(?:sum of|if|note|no|not)\b", subject := shape[: verb.end()]):
            return False
        is_passive = verb["passive"] and re.search(NOUN, subject)
        if not (
            is_passive
            or not subject
            or _SUBJECT.search(subject)
            or re.search(rf"(?:by|given) {COUNT} ", shape[verb.start() :])
        ):
            return False
        if re.match(
            r"each (?:of (?:the |these )?)?(?:string|word|character|element|number|integer)|the integer F", shape
        ):
            return False
        if re.match(r"(?: the)? F\d+ (?:test ?cases|descriptions)", shape[verb.end() :]):
            return False
        first = re.search(r"F\d+", shape)
        is_known = first and any(map(self.layout.find, symbols(sentence.part(first[0]))))
        if is_known and not re.search(r"\blines?\b|R\d|…", f"{shape} {''.join(sentence.parts)}") and not self.rows:
            return False
        if self.is_in_rows and not _NEW_LINE.search(subject):
            self.withdraw_unnamed(shape)
        is_whole_test = not self.layout.blocks and re.match(r"each (?:of (?:the|these) )?lines?\b", shape)
        rows = self.rows or (self.height if is_whole_test else "")
        line = line_fields(shape if is_passive else shape[verb.end() :], sentence, self.layout, rows)
        if line:
            self.rows = rows
            self.place(line, subject, shape)
        return bool(line)

    def withdraw_unnamed(self, shape: str) -> None:
        """After "m lines with three integers each", a sentence that names three integers describes the same rows."""
        layout = self.layout
        rows, last = layout.blocks[-1], layout.fields[-1]
        if (
            isinstance(rows, Rows)
            and rows.body == [[last]]
            and last.named_at is None
            and re.search(rf"{NOUN} F", shape)
        ):
            self.rows = rows.count
            del layout.blocks[-1], layout.fields[-1]

    def continue_line(self, sentence: Sentence, shape: str) -> bool:
        """Reads "The first integer is k" and "Then k integers follow", which describe a row in parts."""
        layout, last = self.layout, self.last_block
        row = last.body[-1] if isinstance(last, Rows) else last
        is_start = shape.startswith(("the first", "first ,"))
        if not (self.rows if is_start else isinstance(row, list) and not re.search(r"\blines?\b", shape)):
            return False
        line = line_fields(
            re.sub(r" (?:(?:in|of|on) (?:each|the) line )?is (?=F)| follow\b", " ", shape), sentence, layout, ""
        )
        if line and is_start:
            layout.blocks.append(Rows(self.rows, [line]))
            self.rows = ""
        elif isinstance(row, list):
            row += line
        for field in line:
            field.is_repeated = isinstance(layout.blocks[-1], Rows)
        return bool(line)

    def place(self, line: list[Field], subject: str, shape: str) -> None:
        """Adds a line to the blocks: alone, as the last line of the rows before it, or as new rows."""
        layout, last = self.layout, self.last_block
        counts = set(re.findall(r"\w+", " ".join([self.rows, *(it.count for it in line)])))
        is_each = _EACH_ROW.search(subject) and not _NEW_LINE.search(subject)
        if self.has_tests and not layout.tests:
            if len(line) > 1 or line[0].count:
                raise NotUnderstoodError
            layout.tests = line[0]
        elif isinstance(last, Rows) and any(it.is_repeated and it.name in counts for it in layout.fields):
            if self.rows:
                last.body.append(Rows(self.rows, [line]))
            elif "line" not in subject and isinstance(last.body[-1], list):
                last.body[-1] += line
            else:
                last.body.append(line)
        elif self.rows == str(len(line)) and (line[0].count or not re.search(r"\beach (?!lines)|\bth\b", shape)):
            layout.blocks += [[field] for field in line]
        elif self.rows and (is_each or not _NEW_LINE.search(subject)):
            layout.blocks.append(Rows(self.rows, [line]))
        elif (
            len(line) == 1
            and line[0].labels == (None,)
            and not line[0].count
            and re.search("array|permutation|sequence|integers", shape.split(" — ")[0])
        ):
            line[0].count = self.unused_size()
            layout.blocks.append(line)
        elif (
            layout.blocks
            and not line[0].count
            and (None in line[0].labels or re.search(r"each (?:\w+ )?line", subject))
        ):
            layout.blocks.append(Rows(self.rows or self.unused_size(), [line]))
        else:
            layout.blocks.append(line)
        for field in line:
            field.is_repeated = isinstance(self.last_block, Rows)
        self.rows = ""

    def unused_size(self) -> str:
        """The number of rows where no sentence gives it: the last single value that is not yet a size."""
        sizes = self.layout.size_names()
        singles = [it for line in self.layout.blocks if isinstance(line, list) for it in line if not it.count]
        counts = [it for it in singles if it in self.layout.counts.values()] or singles
        if not counts:
            raise NotUnderstoodError
        return ([it for it in counts if it.name not in sizes] or counts)[-1].name
