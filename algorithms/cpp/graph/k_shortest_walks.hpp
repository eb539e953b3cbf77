// The lengths of the k shortest walks between two vertices, which may repeat edges (Eppstein).
// Also: k_shortest_walk, eppstein, kth_shortest_walk
// Complexity: O(n + m log m + k log k)
// Rare: yes
//
// k_shortest_walks(graph, source, target, k): the lengths, ascending, and fewer if there are no more walks. No
//   weight is negative. Integers are summed in 64 bits.
//
// Example:
//   std::vector<std::vector<std::pair<int, int>>> graph = {{{1, 2}}, {{0, 3}}};
//   assert(k_shortest_walks(graph, 0, 1, 3) == std::vector<long long>({2, 7, 12}));
#pragma once
#include <cassert>
#include <functional>
#include <queue>
#include <utility>
#include <vector>

#include "adjacency.hpp"
#include "dijkstra.hpp"

template <class Graph>
std::vector<DistanceInGraph<Graph>> k_shortest_walks(const Graph& graph, int source, int target, int k) {
  using Distance = DistanceInGraph<Graph>;
  int n = std::size(graph);
  assert(0 <= source && source < n && k >= 0);
  std::vector<std::vector<std::pair<int, Distance>>> reversed(n);
  for (int v = 0; v < n; ++v)
    for (const auto& edge : graph[v]) reversed.at(target_of_edge(edge)).emplace_back(v, weight_of_edge(edge));
  auto paths = dijkstra(reversed, target);
  if (!paths.reached(source) || k == 0) return {};
  // Persistent leftist heaps of the detours along the shortest path from each vertex. Node 0 is the empty heap.
  struct Node {
    Distance extra;
    int to, rank, left, right;
  };
  std::vector<Node> nodes(1);
  auto insert = [&](auto& self, int heap, Distance extra, int to) -> int {
    Node node{extra, to, 1, heap, 0};
    if (heap != 0 && nodes[heap].extra < extra) {
      node = nodes[heap];
      node.right = self(self, node.right, extra, to);
      if (nodes[node.right].rank > nodes[node.left].rank) std::swap(node.left, node.right);
      node.rank = nodes[node.right].rank + 1;
    }
    nodes.push_back(node);
    return nodes.size() - 1;
  };
  std::vector<int> detours(n, -1), order = {target};
  for (int i = 0; i < (int)order.size(); ++i) {
    int v = order[i], next = paths.parent[v], heap = next == -1 ? 0 : detours[next];
    for (const auto& edge : graph[v]) {
      auto [to, weight] = unpack_edge(edge);
      if (!paths.reached(to)) continue;
      Distance length = paths.distance[to] + weight;
      if (to == next && length == paths.distance[v]) next = -1;  // One such edge is the path itself.
      else heap = insert(insert, heap, length - paths.distance[v], to);
    }
    detours[v] = heap;
    for (auto [from, weight] : reversed[v]) {
      if (paths.parent[from] != v || detours[from] != -1) continue;
      detours[from] = 0;
      order.push_back(from);
    }
  }
  std::priority_queue<std::pair<Distance, int>, std::vector<std::pair<Distance, int>>, std::greater<>> walks;
  auto offer = [&](Distance length, int heap) {
    if (heap != 0) walks.emplace(length + nodes[heap].extra, heap);
  };
  std::vector<Distance> lengths = {paths.distance[source]};
  offer(lengths[0], detours[source]);
  while ((int)lengths.size() < k && !walks.empty()) {
    auto [length, heap] = walks.top();
    walks.pop();
    lengths.push_back(length);
    const Node& last = nodes[heap];  // Either exchange the last detour for a longer one, or take one more.
    offer(length - last.extra, last.left);
    offer(length - last.extra, last.right);
    offer(length, detours[last.to]);
  }
  return lengths;
}
