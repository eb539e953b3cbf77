"""Gathering the rules of a statement that the samples keep, and the sentences that are left unread."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from kyopro.base.errors import KyoproError
from kyopro.formats.constraints import Comparison, Constraints, Fact, Kind, Source
from kyopro.formats.expressions import leaves
from kyopro.formats.notation import with_line
from kyopro.formats.rule_notation import rule_text
from kyopro.formats.statement.layouts.fields import PICTURE, Field, Layout
from kyopro.formats.statement.layouts.query_forms import form_in
from kyopro.formats.statement.rules.bounds import has_lower_bound, has_property, has_upper_bound
from kyopro.formats.statement.rules.clauses import Meaning
from kyopro.formats.statement.rules.graphs import graph_rules
from kyopro.formats.statement.rules.hints import alphabet_hints, choice_hints, length_hints, tree_hints
from kyopro.formats.statement.rules.understanding import RESTATING, meaning_of
from kyopro.formats.statement.text.formulas import Symbol
from kyopro.formats.statement.text.sentences import Sentence
from kyopro.formats.validation import ParsedInput

_MAX_RULES = 150
_LENGTH_NAME = re.compile(r"(?:let|where|here ,) (F\d+) (?:be|is|denotes?) the length of (?:the )?(?:string )?(F\d+)")


class Gatherer:
    def __init__(
        self, layout: Layout, constraints: Constraints, samples: Sequence[str], said: Sequence[Sentence]
    ) -> None:
        """`constraints` hold the layout's format, and `said` are all sentences on the input."""
        assert constraints.format
        self.layout, self.constraints, self.said = layout, constraints, said
        self.samples = [ParsedInput(constraints.format.value, sample) for sample in samples]
        self.dropped: list[str] = []
        self.unread: set[int] = set() if layout.repaired_at is None else {layout.repaired_at}
        """The numbers of the sentences that were not understood."""

    def add(self, rule: str, source: Source = Source.STATEMENT, is_stated: bool = False) -> bool:
        """Adds the rule if every sample keeps it, and says whether it did. Dropping a stated rule is reported."""
        try:
            extended = with_line(self.constraints, rule, source)
        except KyoproError:
            return False
        added = extended.rules[-1].value
        if any(added == fact.value for fact in self.constraints.rules):
            return True
        for number, sample in enumerate(self.samples, 1):
            if fault := sample.fault(added):
                if is_stated:
                    self.dropped.append(f"sample {number}, line {fault[0]}: {fault[1]}")
                return False
        if len(extended.rules) <= _MAX_RULES:
            self.constraints = extended
        return self.constraints is extended

    def add_each(self, rules: Iterable[str], source: Source) -> None:
        for rule in list(rules):
            self.add(rule, source)

    def _add_first(self, rules: Iterable[str]) -> None:
        """Adds the first of the rules that every sample keeps."""
        for rule in rules:
            if self.add(rule):
                return

    def read(self, first_constraint: int, story: Sequence[Sentence]) -> None:
        """The sentences from `first_constraint` on only restrict the input, and those before it also describe it."""
        layout, graphs, floors = self.layout, {}, []
        self._name_lengths()
        self.add_each((f"len({it.name}) = {it.count}" for it in layout.fields if it.is_characters), Source.STATEMENT)
        has_rule = False
        for place, sentence in enumerate(self.said):
            layout.anchor = place
            meaning = meaning_of(sentence, layout, is_constraint=place >= first_constraint)
            are_kept = list(map(self._add_stated, meaning.rules))
            is_read = meaning.is_understood and all(are_kept)
            if not is_read and not (has_rule and RESTATING.match(sentence.shape)):
                self.unread.add(place)
            has_rule = is_read and bool(meaning.rules or meaning.graph) and "guaranteed" in sentence.shape
            floors += meaning.floors
            if meaning.graph:
                graphs[place] = meaning.graph
        self._read_queries_in(story)
        # A size that has an upper bound alone, as in `n*m <= 100`, is taken to be positive.
        counts = {*layout.size_names(), *(it.name for it in layout.counts.values())}
        for floor in floors + [f"1 <= {name}" for name in sorted(counts)]:
            value = next((it for it in layout.fields if floor.endswith(f" {it.name}")), None)
            if value and not has_lower_bound(value, self.constraints):
                self.add(floor, Source.STATEMENT if floor in floors else Source.GUESS)
        text = " ".join(it.shape for it in (*self.said, *story))
        is_directed = bool(re.search(r"(?<!-)\bdirected|\bone-way|\bdag\b|\bunidirectional|\bdependenc", text))
        is_directed &= not any(re.search(r"\bundirected|\bbi-?directional", it.shape) for it in self.said)
        for place, meanings in graphs.items():
            layout.anchor = place
            self._add_graph(meanings, is_directed)
        self.add_each(tree_hints([*self.said, *story], layout, self.constraints), Source.STATEMENT)

    def _add_stated(self, rule: str) -> bool:
        shape = self.said[self.layout.anchor].shape
        if rule.startswith("distinct") and re.search(r"(?<!strictly )\b\w+(?:cending|creasing) order", shape):
            # An ascending order may have ties.
            return self.add(rule) or not re.search("distinct|different|R\\d", shape)
        # A sample may prove that `2k` in plain text was 2^k, or that a permutation starts at 0.
        other = re.sub(r"(?<=[<=] )2\*(?=[a-z]\b)", "2^", rule)
        other = re.sub(r"^(permutation\(\w+), 1\.\.(\w+)\)", r"\1, 0..\2-1)", other)
        return (other != rule and (self.add(rule) or self.add(other))) or self.add(rule, is_stated=True)

    def _read_queries_in(self, story: Sequence[Sentence]) -> None:
        """Some statements bound a query's values only in the story, where that type of query is introduced."""
        queries = self.layout.queries
        values = [it for fields in queries.kinds.values() for it in fields] if queries else []
        if not all(has_upper_bound(it, self.constraints) for it in values):
            for sentence in filter(form_in, story):
                self.add_each(meaning_of(sentence, self.layout, is_constraint=False).rules, Source.STATEMENT)

    def _name_lengths(self) -> None:
        for sentence in self.said:
            if found := _LENGTH_NAME.search(sentence.shape):
                name, strings = sentence.part(found[1]), self.layout.find(Symbol(sentence.part(found[2])))
                if len(strings) == 1 and strings[0].is_text:
                    self.layout.lengths[name] = strings[0]

    def _add_graph(self, meanings: set[str], is_directed: bool) -> None:
        graph = Meaning()
        graph.take(graph_rules(meanings, is_directed, self.layout, self.constraints))
        for rule in graph.rules:
            # The edges of a bipartite graph may join two vertices that have the same number.
            weaker = rule.replace("simple(", "distinct(") if meanings == {"no repeats"} else rule
            graph.is_understood &= self.add(rule) or self.add(weaker, is_stated=True)
        if not graph.is_understood:
            self.unread.add(self.layout.anchor)

    def complete(self, story: Sequence[Sentence]) -> None:
        """Completes the strings, and counts a sentence as unread if it brings in a value that nothing bounds."""
        layout = self.layout
        has_total = any(isinstance(it.value, Comparison) and "total" in str(it.value) for it in self.constraints.rules)
        for value in layout.fields:
            is_tag = layout.queries and value is layout.queries.tag
            if is_tag or has_property(value, self.constraints, Kind.ONE_OF):
                continue
            if value.is_text:
                self._complete_string(value, story)
                has_alphabet = has_property(value, self.constraints, Kind.LETTERS, Kind.BALANCED)
                is_known = has_alphabet and has_upper_bound(value, self.constraints)
            elif value is layout.tests and has_total:
                is_known = True
            else:
                if self.samples and not has_upper_bound(value, self.constraints):
                    self._add_first(choice_hints(value, self.said, layout))
                is_known = has_upper_bound(value, self.constraints) and has_lower_bound(value, self.constraints)
            if not is_known and (value.place != PICTURE or not self.unread):
                self.unread.add(value.place)
            if value.is_text and not has_upper_bound(value, self.constraints, of_one_test=True):
                words = [word for sample in self.samples for word in leaves(sample.words[value.name])]
                if len(words) > 2:
                    self.add(f"len({value.name}) = {len(words[0])}", Source.GUESS)
        self._complete_queries()

    def _complete_queries(self) -> None:
        """A value may be bounded for one type of query alone. The other types then get those bounds as guesses."""
        comparisons = [fact.value for fact in self.constraints.rules if isinstance(fact.value, Comparison)]
        queries, fields = self.layout.queries, {it.name: it for it in self.layout.fields}
        for rule in comparisons:
            if not rule.only_if:
                continue
            tag = rule.only_if[0]
            seen = {word for sample in self.samples for word in leaves(sample.words[tag])}
            for word in queries.kinds if queries else sorted(seen):
                own = (it for it in comparisons if it.only_if in (None, (tag, word)))
                known = replace(self.constraints, rules=tuple(map(Fact, own)))
                values = [fields[name] for name in rule.names if not queries or fields[name] in queries.kinds[word]]
                for value in (it for it in values if it.is_list and not has_upper_bound(it, known)):
                    self.unread.add(value.place)
                    self.add(rule_text(replace(rule, only_if=(tag, word))), Source.GUESS)

    def _complete_string(self, value: Field, story: Sequence[Sentence]) -> None:
        if not has_property(value, self.constraints, Kind.LETTERS):
            self._add_first(alphabet_hints(value, self.said, story, self.layout))
        if self.samples and not has_upper_bound(value, self.constraints, of_one_test=True):
            self._add_first([f"len({value.name}) = 1", *length_hints(value, self.layout)])
