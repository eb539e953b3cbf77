// Groups equal neighbours into pairs of an item and a count, and back.
// Also: rle, run_length_encoding, groupby, compress_runs
// Complexity: O(n)
//
// run_length_encode(s): the pairs (item, count), for a string or a vector.
// run_length_decode(runs): the string, or the vector.
//
// Example:
//   auto runs = run_length_encode("aaabc");
//   assert(runs.size() == 3 && runs[0].first == 'a' && runs[0].second == 3 && run_length_decode(runs) == "aaabc");
#pragma once
#include <cassert>
#include <utility>
#include <vector>

#include "as_sequence.hpp"

// Counts have 64 bits, so that count * (count + 1) / 2 does not overflow.
template <class Seq> std::vector<std::pair<SequenceItem<Seq>, long long>> run_length_encode(const Seq& s) {
  std::vector<std::pair<SequenceItem<Seq>, long long>> runs;
  for (const auto& item : as_sequence(s)) {
    if (runs.empty() || !(runs.back().first == item)) runs.emplace_back(item, 0);
    ++runs.back().second;
  }
  return runs;
}

template <class Item, class Count> auto run_length_decode(const std::vector<std::pair<Item, Count>>& runs) {
  OwnedSequence<std::vector<Item>> s;
  for (const auto& [item, count] : runs) {
    assert(count >= 0);
    s.resize(s.size() + count, item);
  }
  return s;
}
