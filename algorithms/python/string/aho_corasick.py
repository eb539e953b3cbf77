# Finds many patterns in a text at once (Aho-Corasick automaton).
# Also: aho, ac_automaton, multi_pattern_search, dictionary_matching
# Complexity: O(letters * total length of the patterns) to build, O(1) per character or reported match
#
# AhoCorasick(patterns): patterns may be empty or repeated. States are the patterns' prefixes, numbered as they
#   appear. State 0 is the empty one.
#   count_each(text): how often each pattern occurs, overlaps included. Also takes O(size()).
#   for_each_match(text, report): calls report(pattern's index, start) for every occurrence, by rising end.
#   next(state, c): the state after reading c: the longest suffix that is a state.
#   matches(state): how many patterns are suffixes of the state.
#   parent(state), link(state): the state without its last character, and its longest proper suffix.
#   state_of(k): the state of pattern k.
#   size(): the number of states.
#
# Example:
#   assert AhoCorasick(["he", "she", "hers"]).count_each("she, hers") == [2, 1, 1]
from collections.abc import Callable, Sequence


class AhoCorasick:
    def __init__(self, patterns: Sequence[str]) -> None:
        # Column 0 of the table is for the characters that no pattern has.
        self.column = {c: k for k, c in enumerate(sorted(set("".join(patterns))), 1)}
        self.width = width = len(self.column) + 1
        self.table, self.parents = table, parents = [0] * width, [0]
        self.states, self.lengths = [], list(map(len, patterns))
        for pattern in patterns:
            state = 0
            for c in pattern:
                at = state * width + self.column[c]
                if not table[at]:
                    table[at] = len(parents)
                    table += [0] * width
                    parents.append(state)
                state = table[at]
            self.states.append(state)
        # The patterns that are suffixes of a state form a list, from its `longest` along `shorter`.
        self.longest, self.shorter = [-1] * len(parents), []
        self.links, self.counts, self.by_depth = [0] * len(parents), [0] * len(parents), [0]
        for k, state in enumerate(self.states):
            self.shorter.append(self.longest[state])
            self.longest[state] = k
            self.counts[state] += 1
        for state in self.by_depth:
            self._complete(state)

    def _complete(self, state: int) -> None:
        # Fills in what a state inherits from its link, which is complete already.
        table, width, link = self.table, self.width, self.links[state]
        for letter in range(1, width):
            child, fallback = table[state * width + letter], table[link * width + letter] if state else 0
            if child:
                self.links[child] = fallback
                self.by_depth.append(child)
            else:
                table[state * width + letter] = fallback
        if state:
            self.counts[state] += self.counts[link]
            holder, at = self.longest, state
            while holder[at] >= 0:
                holder, at = self.shorter, holder[at]
            holder[at] = self.longest[link]

    def size(self) -> int:
        return len(self.parents)

    def state_of(self, k: int) -> int:
        return self.states[k]

    def parent(self, state: int) -> int:
        return self.parents[state]

    def link(self, state: int) -> int:
        return self.links[state]

    def matches(self, state: int) -> int:
        return self.counts[state]

    def next(self, state: int, c: str) -> int:
        return self.table[state * self.width + self.column.get(c, 0)]

    def _walk(self, text: str) -> list[int]:
        states = [0]
        for c in text:
            states.append(self.next(states[-1], c))
        return states

    def count_each(self, text: str) -> list[int]:
        visits = [0] * self.size()
        for state in self._walk(text):
            visits[state] += 1
        for state in self.by_depth[:0:-1]:
            visits[self.links[state]] += visits[state]
        return [visits[state] for state in self.states]

    def for_each_match(self, text: str, report: Callable[[int, int], object]) -> None:
        for end, state in enumerate(self._walk(text)):
            k = self.longest[state]
            while k >= 0:
                report(k, end - self.lengths[k])
                k = self.shorter[k]
