#include "data_structure/fenwick.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), queries = in.read();
  std::vector<long long> values(n);
  in >> values;
  Fenwick sums(std::move(values));
  while (queries--) {
    int kind = in.read(), a = in.read(), b = in.read();
    if (kind == 0) sums.add(a, b);
    else out << sums.sum(a, b) << '\n';
  }
}
