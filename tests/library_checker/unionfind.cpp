#include "data_structure/dsu.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), queries = in.read();
  Dsu sets(n);
  while (queries--) {
    int kind = in.read(), a = in.read(), b = in.read();
    if (kind == 0) sets.merge(a, b);
    else out << sets.same(a, b) << '\n';
  }
}
