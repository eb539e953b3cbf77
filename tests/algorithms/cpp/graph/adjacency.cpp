#include "graph/bellman_ford.hpp"
#include "graph/bfs.hpp"
#include "graph/components.hpp"
#include "graph/csr.hpp"
#include "graph/dijkstra.hpp"
#include "graph/eulerian_trail.hpp"
#include "graph/find_cycle.hpp"
#include "graph/floyd_warshall.hpp"
#include "graph/general_matching.hpp"
#include "graph/lowlink.hpp"
#include "graph/minimum_spanning_tree.hpp"
#include "graph/scc.hpp"
#include "graph/topological_sort.hpp"
#include "graph/zero_one_bfs.hpp"
#include "small_graphs.hpp"

struct Plain {
  int v;
  long long d;
};
struct Named {
  int from, to;
  long long cost;
  operator int() const { return to; }
};
struct Numbered {
  int to, id, w;
};
struct WideTarget {
  long long to;
  int length;
};
struct Foreign {
  int length, id, head;
};
std::pair<int, int> unpack_edge(const Foreign& edge) { return {edge.head, edge.length}; }

// `given` has the same 16 vertices, and weights of 0 or 1.
template <class Graph> void check_entries(const Graph& graph, const SmallGraph& given) {
  auto expected = given.distances({0});
  given.check_paths(dijkstra(graph, std::vector<long long>{0}), {0});
  given.check_paths(bellman_ford(graph, 0), {0});
  given.check_paths(zero_one_bfs(graph, {0, 1}), {0, 1});
  CHECK(floyd_warshall(graph)[0] == expected);
  CHECK(breadth_first_search(graph, 0).distance == breadth_first_search(given.lists, 0).distance);
  CHECK(topological_sort(graph) == topological_sort(given.lists));
  auto parts = strongly_connected_components(graph);
  CHECK(parts.id == strongly_connected_components(given.lists).id);
  CHECK(condensation(graph, parts) == condensation(given.lists, parts));
  CHECK(find_cycle(graph, given.directed).edges.empty() == find_cycle(16, given.edges, given.directed).edges.empty());
  CHECK(!eulerian_trail(graph, given.directed) == !eulerian_trail(16, given.edges, given.directed));
  if (given.directed) return;
  CHECK(connected_components(graph).id == connected_components(given.lists).id);
  CHECK(bipartite_coloring(graph) == bipartite_coloring(given.lists));
  CHECK(general_matching(graph) == general_matching(given.lists));
  CHECK(LowLink(graph).bridge_ends() == LowLink(16, given.edges).bridge_ends());
  CHECK(minimum_spanning_tree(graph).first == minimum_spanning_tree(16, triples_of(given)).first);
}

void run() {
  CHECK(target_of_edge(Plain{4, 7}) == 4 && weight_of_edge(Plain{4, 7}) == 7);
  CHECK(target_of_edge(Named{1, 4, 7}) == 4 && weight_of_edge(Named{1, 4, 7}) == 7);
  CHECK(target_of_edge(Numbered{4, 1, 7}) == 4 && weight_of_edge(Numbered{4, 1, 7}) == 7);
  CHECK(target_of_edge(std::array<long long, 2>{4, 7}) == 4 && weight_of_edge(std::tuple(4LL, 7.5)) == 7.5);
  CHECK(target_of_edge(WideTarget{4, 7}) == 4 && weight_of_edge(WideTarget{4, 7}) == 7);
  CHECK(target_of_edge(std::pair(4LL, true)) == 4 && target_of_edge((size_t)4) == 4);
  CHECK(dijkstra(std::vector<std::vector<Foreign>>{{{7, 0, 1}}, {}}, 0).distance[1] == 7);
  CHECK(dijkstra(std::vector<std::map<int, int>>{{{1, 7}}, {}}, 0).distance[1] == 7);
  for (int round = 0; round < 40; ++round) {
    SmallGraph drawn = draw_graph(draw(2, 6), round % 2, 0, 1), weighted(16, round % 2), unit = weighted;
    for (auto [a, b, weight] : triples_of(drawn)) weighted.add(a, b, weight), unit.add(a, b);
    std::vector<long long> wide[16];
    for (int v = 0; v < 16; ++v) wide[v].assign(unit.lists[v].begin(), unit.lists[v].end());
    check_entries(wide, unit);
    check_entries(weighted.weighted, weighted);
    check_entries(ArrayGraph(weighted).lists, weighted);
    check_entries(csr_graph(16, unit.edges, unit.directed), unit);
  }
}
