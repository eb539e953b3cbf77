#include "data_structure/li_chao_tree.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), queries = in.read();
  LiChaoTree<long long> lines(-1000000000, 1000000001);
  for (int i = 0; i < n + queries; ++i) {
    if (i < n || in.read() == 0) {
      long long a = in.read(), b = in.read<long long>();
      lines.add_line(a, b);
    } else {
      out << lines.lowest(in.read()) << '\n';
    }
  }
}
