#include "data_structure/segment_tree.hpp"
#include "data_structure/sorted_list.hpp"
#include "misc/fast_io.hpp"

// Unequal votes cancel in pairs, so only the value that is left can have a majority.
struct Lead {
  int value, margin;
};

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), queries = in.read();
  std::vector<int> values(n);
  in >> values;
  SortedList<std::pair<int, int>> places;
  for (int i = 0; i < n; ++i) places.add({values[i], i});
  SegmentTree votes(n, Lead{0, 0}, [](Lead a, Lead b) {
    if (a.value == b.value) return Lead{a.value, a.margin + b.margin};
    return a.margin > b.margin ? Lead{a.value, a.margin - b.margin} : Lead{b.value, b.margin - a.margin};
  });
  for (int i = 0; i < n; ++i) votes.set(i, {values[i], 1});
  while (queries--) {
    if (in.read() == 0) {
      int i = in.read();
      places.discard({values[i], i});
      in >> values[i];
      places.add({values[i], i});
      votes.set(i, {values[i], 1});
    } else {
      int l = in.read(), r = in.read(), x = votes.prod(l, r).value;
      out << (2 * (places.bisect_left({x, r}) - places.bisect_left({x, l})) > r - l ? x : -1) << '\n';
    }
  }
}
