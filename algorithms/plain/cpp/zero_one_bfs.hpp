// Shortest paths with weights 0 and 1 as a textbook loop, to read and change.
//
// plain_zero_one_bfs(graph, source): graph[v] lists (to, weight), with weights 0 and 1. Returns the distances,
//   with INT_MAX where there is no path.
#pragma once
#include <climits>
#include <deque>
#include <utility>
#include <vector>

std::vector<int> plain_zero_one_bfs(const std::vector<std::vector<std::pair<int, int>>>& graph, int source) {
  int n = graph.size();
  std::vector<int> dist(n, INT_MAX);
  std::deque<std::pair<int, int>> todo;  // Distances and their vertices, the nearest first.
  dist[source] = 0;
  todo.emplace_back(0, source);
  while (!todo.empty()) {
    auto [d, v] = todo.front();
    todo.pop_front();
    if (d > dist[v]) continue;
    for (auto [to, weight] : graph[v]) {
      if (d + weight < dist[to]) {
        dist[to] = d + weight;
        if (weight == 0) todo.emplace_front(dist[to], to);
        else todo.emplace_back(dist[to], to);
      }
    }
  }
  return dist;
}
