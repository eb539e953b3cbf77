#include "data_structure/prefix_sums.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), queries = in.read();
  std::vector<int> values(n);
  in >> values;
  PrefixSums sums(values);
  while (queries--) {
    int l = in.read(), r = in.read();
    out << sums.sum(l, r) << '\n';
  }
}
