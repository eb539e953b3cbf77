#include "data_structure/li_chao_tree.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), queries = in.read();
  LiChaoTree lines(-1000000000, 1000000001);
  for (int i = 0; i < n + queries; ++i) {
    if (i < n || in.read() == 0) {
      int l = in.read(), r = in.read(), a = in.read();
      lines.add_segment(l, r, a, in.read<long long>());
    } else if (long long y = lines.lowest(in.read()); y == lines.none) {
      out << "INFINITY\n";
    } else {
      out << y << '\n';
    }
  }
}
