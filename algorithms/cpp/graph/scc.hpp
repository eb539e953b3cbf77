// Strongly connected components in topological order, and the acyclic graph between them (Tarjan).
// Also: strongly_connected_components, scc_graph, tarjan, kosaraju, condensation
// Complexity: O(n + m)
//
// strongly_connected_components(graph): has count, id[v] and groups(). Every edge has id[from] <= id[to].
// condensation(graph, components): the adjacency lists between those components, without loops or repeats.
// SccGraph(n): quicker where no adjacency lists exist yet.
//   add_edge(from, to): adds a directed edge.
//   components(): its strongly connected components, as above.
//
// Example:
//   std::vector<std::vector<int>> graph = {{1}, {0}, {0, 1}};
//   auto components = strongly_connected_components(graph);
//   assert(components.count == 2 && components.id == std::vector<int>({1, 1, 0}));
//   assert(condensation(graph, components)[0] == std::vector<int>({1}));
#pragma once
#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "adjacency.hpp"
#include "components.hpp"
#include "csr.hpp"

template <class Graph> GraphComponents strongly_connected_components(const Graph& graph) {
  struct Call {
    int32_t v, height;
    decltype(std::begin(graph[0])) next, end;
  };
  int32_t n = std::size(graph), label = INT32_MAX;
  // low[v] is 0 before the visit, then the least height in `open` that v reaches, then its component's label.
  std::vector<int32_t> low(n), open;
  std::vector<Call> calls;
  open.reserve(n);
  calls.reserve(n);
  auto enter = [&](int32_t v) {
    open.push_back(v);
    low[v] = open.size();
    return Call{v, low[v], std::begin(graph[v]), std::end(graph[v])};
  };
  for (int32_t root = 0; root < n; ++root) {
    if (low[root]) continue;
    for (Call call = enter(root);;) {
      if (call.next != call.end) {
        int32_t to = target_of_edge(*call.next);
        if (low[to]) {
          low[call.v] = std::min(low[call.v], low[to]);
          ++call.next;
        } else {
          calls.push_back(call);  // The edge is seen again on the way back.
          call = enter(to);
        }
        continue;
      }
      if (low[call.v] == call.height) {
        --label;
        for (; int32_t(open.size()) >= call.height; open.pop_back()) low[open.back()] = label;
      }
      if (calls.empty()) break;
      call = calls.back();
      calls.pop_back();
    }
  }
  GraphComponents components{INT32_MAX - label, std::vector<int>(n)};
  for (int32_t v = 0; v < n; ++v) components.id[v] = low[v] - label;
  return components;
}

class SccGraph {
 public:
  explicit SccGraph(int vertices) : n(vertices) {}
  void add_edge(int from, int to) { edges.emplace_back(from, to); }
  GraphComponents components() const { return strongly_connected_components(csr_graph(n, edges, true)); }

 private:
  int n;
  std::vector<std::pair<int, int>> edges;
};

template <class Graph>
std::vector<std::vector<int>> condensation(const Graph& graph, const GraphComponents& components) {
  std::vector<std::vector<int>> dag(components.count);
  std::vector<int> last_from(components.count, -1);
  for (const auto& group : components.groups())
    for (int v : group)
      for (const auto& edge : graph[v]) {
        int from = components.id[v], to = components.id[target_of_edge(edge)];
        if (from != to && last_from[to] != from) dag[from].push_back(to);
        last_from[to] = from;
      }
  return dag;
}
