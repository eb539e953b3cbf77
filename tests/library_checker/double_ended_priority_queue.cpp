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
    int kind = in.read();
    if (kind == 0) items.add(in.read());
    else out << items.pop(kind == 1 ? 0 : items.size() - 1) << '\n';
  }
}
