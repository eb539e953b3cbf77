# The smallest automaton of all substrings of a text, built one character at a time.
# Also: sam, dawg, longest_common_substring, substring_automaton
# Complexity: O(n) to build for a small alphabet, O(1) per character read
#
# SuffixAutomaton(text=""): a state stands for the substrings that end at the same positions. State 0 is the empty
#   one.
#   extend(c): appends the character c to the text.
#   size(): the number of states, at most 2n + 1.
#   next(state, c), find(pattern): the state after one more character, or of a pattern; -1 if it does not occur.
#   length(state), link(state): its longest substring's length, and the state of the longest suffix outside it.
#   first_end(state): where its first occurrence ends, exclusive.
#   occurrences(): for each state, how often each of its substrings occurs. O(n log n).
#   distinct_substrings(): how many different non-empty ones the text has, in O(1).
#   longest_common(other): (i, j, length) of a longest substring that is at i in the text and at j in other.
#
# Example:
#   automaton = SuffixAutomaton("banana")
#   assert automaton.distinct_substrings() == 15 and automaton.occurrences()[automaton.find("ana")] == 2
#   assert automaton.longest_common("canal") == (1, 1, 3)


class SuffixAutomaton:
    def __init__(self, text: str = "") -> None:
        self.edges: list[dict[str, int]] = [{}]
        self.links, self.lengths, self.first_ends = [-1], [0], [0]
        self.last = self.distinct = 0
        for c in text:
            self.extend(c)

    def size(self) -> int:
        return len(self.links)

    def length(self, state: int) -> int:
        return self.lengths[state]

    def link(self, state: int) -> int:
        return self.links[state]

    def first_end(self, state: int) -> int:
        return self.first_ends[state]

    def distinct_substrings(self) -> int:
        return self.distinct

    def _add(self, edges: dict[str, int], link: int, length: int, first_end: int) -> int:
        self.edges.append(edges)
        self.links.append(link)
        self.lengths.append(length)
        self.first_ends.append(first_end)
        return len(self.links) - 1

    def extend(self, c: str) -> None:
        edges, links, lengths, state = self.edges, self.links, self.lengths, self.last
        self.last = added = self._add({}, 0, lengths[state] + 1, lengths[state] + 1)
        while state >= 0 and c not in edges[state]:
            edges[state][c] = added
            state = links[state]
        if state >= 0:
            links[added] = longer = edges[state][c]
            if lengths[longer] > lengths[state] + 1:
                # Only the shorter substrings of that state end here too, so they get a state of their own.
                shorter = self._add(edges[longer].copy(), links[longer], lengths[state] + 1, self.first_ends[longer])
                links[added] = links[longer] = shorter
                while state >= 0 and edges[state][c] == longer:
                    edges[state][c] = shorter
                    state = links[state]
        self.distinct += lengths[added] - lengths[links[added]]

    def next(self, state: int, c: str) -> int:
        return self.edges[state].get(c, -1) if state >= 0 else -1

    def find(self, pattern: str) -> int:
        state = 0
        for c in pattern:
            state = self.next(state, c)
        return state

    def occurrences(self) -> list[int]:
        count = [int(length == end) for length, end in zip(self.lengths, self.first_ends)]  # the text's prefixes
        for state in sorted(range(1, len(count)), key=self.lengths.__getitem__, reverse=True):
            count[self.links[state]] += count[state]
        return count

    def longest_common(self, other: str) -> tuple[int, int, int]:
        best, state, matched = (0, 0, 0), 0, 0
        for end, c in enumerate(other, 1):
            while state and c not in self.edges[state]:
                state = self.links[state]
                matched = self.lengths[state]
            if c in self.edges[state]:
                state, matched = self.edges[state][c], matched + 1
                if matched > best[2]:
                    best = self.first_ends[state] - matched, end - matched, matched
        return best
