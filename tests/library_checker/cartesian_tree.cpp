#include "data_structure/cartesian_tree.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read();
  std::vector<int> values(n);
  in >> values;
  std::vector<int> parent = cartesian_tree(values);
  for (int i = 0; i < n; ++i) out << (parent[i] < 0 ? i : parent[i]) << " \n"[i + 1 == n];
}
