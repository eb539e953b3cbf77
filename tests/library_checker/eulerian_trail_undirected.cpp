#include "graph/eulerian_trail.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  for (int cases = in.read(); cases--;) {
    int n = in.read();
    std::vector<std::pair<int, int>> edges(in.read());
    in >> edges;
    if (auto trail = eulerian_trail(n, edges, false)) out << "Yes\n" << trail->vertices << '\n' << trail->edges << '\n';
    else out << "No\n";
  }
}
