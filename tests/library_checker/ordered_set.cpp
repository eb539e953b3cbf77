#include "data_structure/sorted_list.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), queries = in.read();
  std::vector<int> values(n);
  in >> values;
  SortedList items(values);
  while (queries--) {
    int kind = in.read(), x = in.read();
    if (kind == 0 && !items.contains(x)) items.add(x);
    if (kind == 1) items.discard(x);
    if (kind == 2) out << (x <= items.size() ? items[x - 1] : -1) << '\n';
    if (kind == 3) out << items.bisect_right(x) << '\n';
    if (kind == 4) out << items.at_most(x).value_or(-1) << '\n';
    if (kind == 5) out << items.at_least(x).value_or(-1) << '\n';
  }
}
