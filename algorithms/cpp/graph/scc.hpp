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
#include <stack>
#include <tuple>
#include <utility>
#include <vector>

#include "adjacency.hpp"
#include "vertex_partition.hpp"

template <class Graph> GraphComponents strongly_connected_components(const Graph& graph) {
  // The stack `open` holds the visited vertices that have no component yet. low[v] is -1 before the visit, then the
  // lowest place in `open` that v reaches, and in the end its component's label. Labels count down from 2 n.
  int n = std::size(graph), label = 2 * n;
  std::vector<int32_t> low(n, -1), open;
  std::stack<std::tuple<int32_t, int32_t, decltype(std::begin(graph[0])), decltype(std::end(graph[0]))>> calls;
  auto enter = [&](int v) {
    low[v] = open.size();
    calls.emplace(v, low[v], std::begin(graph[v]), std::end(graph[v]));
    open.push_back(v);
  };
  for (int root = 0; root < n; ++root) {
    if (low[root] == -1) enter(root);
    while (!calls.empty()) {
      auto& [v, height, edge, end] = calls.top();
      for (; edge != end && low.at(target_of_edge(*edge)) != -1; ++edge)
        low[v] = std::min(low[v], low[target_of_edge(*edge)]);
      if (edge != end) {
        enter(target_of_edge(*edge));  // The edge is seen again on the way back.
        continue;
      }
      if (low[v] == height) {
        --label;
        for (; (int)open.size() > height; open.pop_back()) low[open.back()] = label;
      }
      calls.pop();
    }
  }
  for (int32_t& id : low) id -= label;
  return {2 * n - label, std::vector<int>(low.begin(), low.end())};
}

struct SccGraph {
  explicit SccGraph(int vertices) : n(vertices) {}
  void add_edge(int from, int to) { edges.emplace_back(from, to); }
  // Keeping all rows in one array takes about half the time of a vector for each, on Library Checker's scc.
  GraphComponents components() const {
    std::vector<int32_t> degree(n), targets(edges.size());
    for (auto [from, to] : edges) ++degree.at(from);
    std::vector<Row> graph(n);
    for (int v = 0, used = 0; v < n; used += degree[v++]) graph[v] = {targets.data() + used, targets.data() + used};
    for (auto [from, to] : edges) *graph[from].last++ = to;
    return strongly_connected_components(graph);
  }

 private:
  struct Row {
    int32_t *first, *last;
    const int32_t* begin() const { return first; }
    const int32_t* end() const { return last; }
  };
  int n;
  std::vector<std::pair<int32_t, int32_t>> edges;
};

template <class Graph> auto condensation(const Graph& graph, const GraphComponents& components) {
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
