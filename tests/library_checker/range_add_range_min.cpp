#include "data_structure/range_trees.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), queries = in.read();
  std::vector<int> values(n);
  in >> values;
  RangeMinTree tree(values);
  while (queries--) {
    int kind = in.read(), l = in.read(), r = in.read();
    if (kind == 0) tree.add(l, r, in.read());
    else out << tree.prod(l, r) << '\n';
  }
}
