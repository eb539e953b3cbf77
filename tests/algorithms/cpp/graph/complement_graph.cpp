#include "small_graphs.hpp"

void run() {
  for (int round = 0; round < 150; ++round) {
    int n = draw(1, 9), source = draw(0, n - 1);
    SmallGraph lacking(n, false), given(n, false);
    for (int a = 0; a < n; ++a)
      for (int b = 0; b < a; ++b) (draw(0, 3) ? given : lacking).add(a, b);
    auto parts = complement_components(given.weighted);
    auto found = complement_distances(given.lists, source);
    auto expected = lacking.distances({source});
    CHECK((int)std::set<int>(parts.id.begin(), parts.id.end()).size() == parts.count);
    for (int v = 0; v < n; ++v) {
      CHECK(found[v] == (expected[v] == lacking.none ? -1 : expected[v]));
      CHECK((parts.id[v] == parts.id[source]) == (found[v] != -1));
    }
  }
}
