#include "flow/bipartite_matching.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int left = in.read(), right = in.read();
  std::vector<std::pair<int, int>> edges(in.read());
  in >> edges;
  auto matching = bipartite_matching(left, right, edges);
  out << matching.size << '\n';
  for (int a = 0; a < left; ++a)
    if (matching.right_of[a] != -1) out << a << ' ' << matching.right_of[a] << '\n';
}
