// Every maximal stretch of a sequence that repeats its shortest period at least twice.
// Also: runenumerate, run_enumerate, maximal_repetitions, tandem_repeats
// Complexity: O(n log n)
// Rare: yes
//
// periodic_runs(s): the tuples (period, l, r) of those s[l..r), sorted. There are fewer than n.
//
// Example:
//   auto runs = periodic_runs("aababa");
//   assert(runs.size() == 2 && runs[0] == std::make_tuple(1, 0, 2) && runs[1] == std::make_tuple(2, 1, 6));
#pragma once
#include <algorithm>
#include <tuple>
#include <vector>

#include "as_sequence.hpp"
#include "suffix_index.hpp"

template <class Seq> std::vector<std::tuple<int, int, int>> periodic_runs(const Seq& s) {
  int n = (int)as_sequence(s).size();
  SuffixIndex<Seq> forward(s);
  SuffixIndex<OwnedSequence<Seq>> backward(OwnedSequence<Seq>(as_sequence(s).rbegin(), as_sequence(s).rend()));
  std::vector<std::tuple<int, int, int>> runs;
  // Some period of each run reaches from a suffix to the next smaller one, or to the next greater one.
  for (bool smaller : {true, false}) {
    std::vector<int> later;
    for (int i = n - 1; i >= 0; later.push_back(i--)) {
      while (!later.empty() && (forward.rank[later.back()] < forward.rank[i]) != smaller) later.pop_back();
      int j = later.empty() ? n : later.back();
      int l = i - backward.common_prefix(n - i, n - j), r = j + forward.common_prefix(i, j);
      if (r - l >= 2 * (j - i) && (j < n || smaller)) runs.emplace_back(j - i, l, r);
    }
  }
  std::sort(runs.begin(), runs.end());
  runs.erase(std::unique(runs.begin(), runs.end()), runs.end());
  return runs;
}
