// A value for every integer, kept as runs of equal values, with range assign (Chtholly tree).
// Also: chtholly, chtholly_tree, odt, range_map, interval_assign, paint_intervals
// Complexity: O(log n) amortized per operation, for n runs, and O(1) per run returned
//
// IntervalMap<Value>(fill = Value()): every integer below LLONG_MAX has the value `fill`. Values need ==.
//   Value is long long by default. A run has the fields l, r and value, and covers [l, r).
//   assign(l, r, value): gives that value to [l, r).
//   get(x): the value at x.
//   run_at(x): the longest run around x. The outermost ones reach LLONG_MIN and LLONG_MAX.
//   runs(l, r): the runs that make up [l, r), cut to fit. Read them before an assign to see what it replaces.
//
// Example:
//   IntervalMap<char> colours('.');
//   colours.assign(0, 9, 'a'), colours.assign(3, 5, 'b');
//   assert(colours.get(4) == 'b' && colours.run_at(6).l == 5 && colours.runs(2, 20).size() == 4);
#pragma once
#include <algorithm>
#include <cassert>
#include <climits>
#include <iterator>
#include <map>
#include <vector>

#include "sum_type.hpp"

template <class Value = long long> class IntervalMap {
 public:
  struct Run {
    long long l, r;
    Value value;
  };

  explicit IntervalMap(Value fill = Value()) : starts{{LLONG_MIN, fill}, {LLONG_MAX, fill}} {}

  Value get(long long x) const { return run_at(x).value; }

  Run run_at(long long x) const {
    assert(x < LLONG_MAX);
    auto after = starts.upper_bound(x), at = std::prev(after);
    return {at->first, after->first, at->second};
  }

  std::vector<Run> runs(long long l, long long r) const {
    assert(l <= r);
    std::vector<Run> result;
    for (auto at = std::prev(starts.upper_bound(l)); l < r; l = at->first) {
      const Value& value = at->second;
      ++at;
      result.push_back({l, std::min(r, at->first), value});
    }
    return result;
  }

  void assign(long long l, long long r, Value value) {
    assert(l <= r);
    if (l == r) return;
    auto after = split(r), at = split(l);
    starts.erase(std::next(at), after);
    at->second = value;
    if (r < LLONG_MAX && after->second == value) starts.erase(after);
    if (l > LLONG_MIN && std::prev(at)->second == value) starts.erase(at);
  }

 private:
  std::map<long long, Value> starts;

  // Makes a run start at x.
  auto split(long long x) {
    auto after = starts.upper_bound(x);
    return starts.try_emplace(after, x, std::prev(after)->second);
  }
};

template <class Value> IntervalMap(Value) -> IntervalMap<SumType<Value>>;
IntervalMap(char) -> IntervalMap<char>;
