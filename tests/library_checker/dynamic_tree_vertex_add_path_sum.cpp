#include "misc/fast_io.hpp"
#include "tree/link_cut_tree.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), q = in.read();
  std::vector<int> values(n);
  in >> values;
  LinkCutTree forest(values, 0, std::plus<>());
  for (int e = 0; e < n - 1; ++e) forest.link(in.read(), in.read());
  while (q--) {
    int kind = in.read(), a = in.read(), b = in.read();
    if (kind == 0) {
      forest.cut(a, b);
      forest.link(in.read(), in.read());
    } else if (kind == 1) {
      forest.set(a, forest.get(a) + b);
    } else {
      out << forest.prod(a, b) << '\n';
    }
  }
}
