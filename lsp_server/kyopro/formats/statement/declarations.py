"""The format as Codeforces gives it, in sentences such as "The second line contains n integers a_1, …, a_n"."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from kyopro.formats.statement.fields import Field, Layout, Queries, Rows
from kyopro.formats.statement.formulas import NotUnderstoodError
from kyopro.formats.statement.line_contents import COUNT, NOUN, adopt_name, count_of, line_fields
from kyopro.formats.statement.query_forms import Form, add_kind, form_in
from kyopro.formats.statement.sentences import Sentence

_SUBJECT = re.compile(r"\b(?:lines?|rows?|input|test|cases?|testcases?|query|them|then|each|first|next|after that)\b")
_VERB = re.compile(
    r"\b(?:contain(?:s|ing)?|consist(?:s|ing)? (?:only )?of|ha(?:s|ve)|holds?|gives?|includes?|followed by|presents?"
    r"|lists"
    r"|there (?:is|are|will be)|(?:begins?|starts?) with|(?:described|represented|specified|defined|denoted) "
    r"(?:by|with|as)"
    r"|lines? (?:, each )?with|(?:you (?:are|will be)|you're) given|provides?|specifies|comprises"
    r"|(?:line|them|case|input) is"
    r"|(?P<passive>follows?|(?:is|are) (?:given|written|listed|specified)))\b"
)
_WEAK_VERB = re.compile(
    r"\b(?:lines?(?: of (?:\w+ ){1,2}case)? describes?|^each lines|line of (?:\w+ ){1,2}case)\b(?P<passive>)"
)
_ROWS = re.compile(
    rf"({COUNT}) (?:(?:more|non-empty|subsequent|following|next|other) )?"
    r"(?:lines|rows|(?:strings|queries|edges|test cases|descriptions)(?= follow| are))"
)
_EACH_ROW = re.compile(r"\b(?:each (?!test|case|set)|every line|th\b|they\b|them\b|these\b|lines\b)")
_NEW_LINE = re.compile(r"\b(?:first|second|third|fourth|fifth|last|next|following|only|single) line\b")
_TESTS = re.compile(r"number (?:F\d+ )?of (?:\w+ ){0,2}(?:test|cases|testcases|sets|datasets|scenarios)")
_NEXT_LINE = re.compile(
    r" (?:[,;] (?:and |while )?|and )(?=(?:followed by|then) F\d+ lines"
    r"|the (?:second|third|next|following|last) (?:F\d+ )?(?:lines? |one )?(?:of \w+ (?:test )?\w+ )?"
    r"(?:contain|consist|ha))"
)


def line_clauses(sentence: Sentence) -> list[Sentence]:
    """A sentence that describes several lines is read as one sentence for each."""
    return [replace(sentence, shape=shape) for shape in _NEXT_LINE.split(sentence.shape)]


def declared_layouts(sentences: Sequence[Sentence], forms: Sequence[Form]) -> Iterator[Layout]:
    """The readings of an Input section. `forms` are the types of query that the story names."""
    says_tests = any(_TESTS.search(it.shape) for it in sentences[:4])
    for has_tests in (says_tests, not says_tests):
        with suppress(NotUnderstoodError):
            yield _Reader(has_tests).read(sentences, forms)


class _Reader:
    def __init__(self, has_tests: bool) -> None:
        self.layout = Layout()
        self.has_tests = has_tests
        self.rows = ""
        """The number of rows that a sentence has announced, and none has yet described."""
        self.height = ""
        """The number of lines of a whole test, which are rows only if the next sentence describes them all at once."""

    def read(self, sentences: Sequence[Sentence], story_forms: Sequence[Form]) -> Layout:
        forms = [form_in(it.text) for it in sentences]
        has_queries = len({form.tag for form in forms if form}) > 1
        for self.layout.anchor, (sentence, form) in enumerate(zip(sentences, forms, strict=True)):
            shape = self.without_rows(sentence)
            if form and has_queries:
                self.add_query(form)
            elif not self.declare(sentence, shape):
                adopt_name(sentence, self.layout)
        if self.rows and len(story_forms) > 1 and not self.layout.queries:
            self.layout.anchor = -1
            for form in story_forms:
                self.add_query(form)
        if not self.layout.blocks:
            raise NotUnderstoodError
        return self.layout

    def add_query(self, form: Form) -> None:
        if not (queries := self.layout.queries):
            rows = self.rows or self.unused_size()
            self.layout.blocks.append(Rows(rows, [queries := Queries(self.layout.add("op"), {})]))
            self.rows = ""
        add_kind(queries, form, self.layout)

    def without_rows(self, sentence: Sentence) -> str:
        """Notes the count in a phrase such as "the next n lines", and returns the shape without it."""
        shape = re.sub(r"\bF\d+ (?:- )?th\b", "th", re.sub(r"\bline F\d+", "each line", sentence.shape))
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
                self.rows = "" if is_of_tests else count
        return (
            f"each lines{after}"
            if is_height or re.search(r"\b(?:follows?|followed by|are) $", before)
            else f"{before}lines{after}"
        )

    def declare(self, sentence: Sentence, shape: str) -> bool:
        """Says whether the sentence brings in values."""
        verb = _VERB.search(shape) or _WEAK_VERB.search(shape)
        if not verb or re.search(r"guarantee|\b(?:sum of|if|note|no|not)\b", subject := shape[: verb.end()]):
            return False
        is_passive = verb["passive"] and re.search(NOUN, subject)
        if not (is_passive or _SUBJECT.search(subject) or re.search(rf"(?:by|given) {COUNT} ", shape[verb.start() :])):
            return False
        if re.match(r"each (?:of (?:the |these )?)?(?:string|word|character|element|number|integer)", shape):
            return False
        if not self.rows and not self.layout.blocks and re.match(r"each (?:of (?:the|these) )?lines?\b", shape):
            self.rows = self.height
        line = line_fields(shape if is_passive else shape[verb.end() :], sentence, self.layout, self.rows)
        if line:
            self.place(line, subject, shape)
        return bool(line)

    def place(self, line: list[Field], subject: str, shape: str) -> None:
        layout, last = self.layout, self.layout.blocks[-1] if self.layout.blocks else None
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
        elif self.rows and is_each:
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
            layout.blocks.append(Rows(self.unused_size(), [line]))
        else:
            layout.blocks.append(line)
        for field in line:
            field.is_repeated = bool(layout.blocks) and isinstance(layout.blocks[-1], Rows)
        self.rows = ""

    def unused_size(self) -> str:
        """The number of rows where no sentence gives it: the last single value that is not yet a size."""
        sizes = self.layout.size_names()
        singles = [it for line in self.layout.blocks if isinstance(line, list) for it in line if not it.count]
        counts = [it for it in singles if it in self.layout.counts.values()] or singles
        if not counts:
            raise NotUnderstoodError
        return ([it for it in counts if it.name not in sizes] or counts)[-1].name
