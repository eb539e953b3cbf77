#include "data_structure/dsu.hpp"
#include "misc/fast_io.hpp"
#include "tree/link_cut_tree.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), m = in.read();
  // Node n + i stands for the edge in slot i. Its value is the weight, with the slot in the low half.
  LinkCutTree forest(std::vector<long long>(2 * n), 0, [](long long a, long long b) { return std::max(a, b); });
  Dsu components(n);
  std::vector<std::array<int, 3>> slots(n);
  for (int e = 0; e < m; ++e) {
    int a = in.read(), b = in.read(), slot = n - components.count(), removed = -1;
    long long weight = in.read();
    if (!components.merge(a, b)) {
      long long heaviest = forest.prod(a, b);
      if (heaviest >> 32 < weight) {
        out << e << ' ';
        continue;
      }
      slot = uint32_t(heaviest);
      forest.cut(n + slot, slots[slot][0]);
      forest.cut(n + slot, slots[slot][1]);
      removed = slots[slot][2];
    }
    slots[slot] = {a, b, e};
    forest.set(n + slot, weight << 32 | slot);
    forest.link(n + slot, a);
    forest.link(b, n + slot);
    out << removed << ' ';
  }
  out << '\n';
}
