#include "data_structure/segment_tree_beats.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), queries = in.read();
  std::vector<long long> values(n);
  in >> values;
  SegmentTreeBeats tree(values);
  while (queries--) {
    int kind = in.read(), l = in.read(), r = in.read();
    if (kind == 0) tree.apply_min(l, r, in.read<long long>());
    if (kind == 1) tree.apply_max(l, r, in.read<long long>());
    if (kind == 2) tree.add(l, r, in.read<long long>());
    if (kind == 3) out << tree.sum(l, r) << '\n';
  }
}
