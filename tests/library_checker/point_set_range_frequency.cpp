#include "data_structure/sorted_list.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), queries = in.read();
  std::vector<int> values(n);
  in >> values;
  SortedList<std::pair<int, int>> places;
  for (int i = 0; i < n; ++i) places.add({values[i], i});
  while (queries--) {
    if (in.read() == 0) {
      int i = in.read();
      places.discard({values[i], i});
      in >> values[i];
      places.add({values[i], i});
    } else {
      int l = in.read(), r = in.read(), x = in.read();
      out << places.bisect_left({x, r}) - places.bisect_left({x, l}) << '\n';
    }
  }
}
