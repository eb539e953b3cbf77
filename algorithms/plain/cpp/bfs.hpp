// Breadth-first search as a textbook loop, to read and change.
//
// plain_bfs(graph, source): the number of edges on a shortest path to each vertex, or -1 where there is none.
#pragma once
#include <queue>
#include <vector>

std::vector<int> plain_bfs(const std::vector<std::vector<int>>& graph, int source) {
  int n = graph.size();
  std::vector<int> dist(n, -1);
  std::queue<int> todo;
  dist[source] = 0;
  todo.push(source);
  while (!todo.empty()) {
    int v = todo.front();
    todo.pop();
    for (int to : graph[v]) {
      if (dist[to] == -1) {
        dist[to] = dist[v] + 1;
        todo.push(to);
      }
    }
  }
  return dist;
}
