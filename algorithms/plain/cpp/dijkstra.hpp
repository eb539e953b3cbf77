// Dijkstra's shortest paths as a textbook loop, to read and change.
//
// plain_dijkstra(graph, source): graph[v] lists (to, weight), with no weight below 0. Returns the distances,
//   with LLONG_MAX where there is no path.
#pragma once
#include <climits>
#include <functional>
#include <queue>
#include <utility>
#include <vector>

std::vector<long long> plain_dijkstra(const std::vector<std::vector<std::pair<int, long long>>>& graph, int source) {
  int n = graph.size();
  std::vector<long long> dist(n, LLONG_MAX);
  using Item = std::pair<long long, int>;  // A distance and its vertex.
  std::priority_queue<Item, std::vector<Item>, std::greater<Item>> heap;
  dist[source] = 0;
  heap.emplace(0, source);
  while (!heap.empty()) {
    auto [d, v] = heap.top();
    heap.pop();
    if (d > dist[v]) continue;
    for (auto [to, weight] : graph[v]) {
      if (d + weight < dist[to]) {
        dist[to] = d + weight;
        heap.emplace(dist[to], to);
      }
    }
  }
  return dist;
}
