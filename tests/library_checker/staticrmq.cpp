#include "data_structure/range_minimum.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), queries = in.read();
  std::vector<int> values(n);
  in >> values;
  RangeMinimum lowest(std::move(values));
  while (queries--) {
    int l = in.read(), r = in.read();
    out << lowest.prod(l, r) << '\n';
  }
}
