// A topological order as a textbook loop (Kahn), to read and change.
//
// plain_topological_sort(graph): an order in which every edge points forward. With a cycle it has fewer than n items.
#pragma once
#include <queue>
#include <vector>

std::vector<int> plain_topological_sort(const std::vector<std::vector<int>>& graph) {
  int n = graph.size();
  std::vector<int> indegree(n), order;
  for (int v = 0; v < n; ++v) {
    for (int to : graph[v]) ++indegree[to];
  }
  std::queue<int> ready;
  for (int v = 0; v < n; ++v) {
    if (indegree[v] == 0) ready.push(v);
  }
  while (!ready.empty()) {
    int v = ready.front();
    ready.pop();
    order.push_back(v);
    for (int to : graph[v]) {
      if (--indegree[to] == 0) ready.push(to);
    }
  }
  return order;
}
