// Orders a tree's vertices, parents first, for the least weighted waiting time ("01 on tree").
// Also: 01_on_tree, zero_one_on_tree, horn_scheduling, minimum_inversions_order
// Complexity: O(n log n)
// Rare: yes
//
// tree_scheduling(graph, duration, weight, root = the first vertex with an edge): the pair of the least sum of
//   duration[a] * weight[b] over all a before b, and that order. Both are integers >= 0, and the product of their
//   sums fits in 64 bits. For the fewest inversions of 0s and 1s, they are each vertex's numbers of 1s and of 0s.
//
// Example:
//   std::vector<std::vector<int>> graph = {{1, 2}, {}, {}};
//   auto [cost, order] = tree_scheduling(graph, {1, 1, 0}, {0, 0, 1});
//   assert(cost == 1 && order == std::vector<int>({0, 2, 1}));
#pragma once
#include <cassert>
#include <queue>
#include <type_traits>
#include <utility>
#include <vector>

#include "../data_structure/dsu.hpp"
#include "rooted_tree.hpp"

template <class Graph, class Duration = long long, class Weight = long long>
std::pair<long long, std::vector<int>> tree_scheduling(const Graph& graph, const std::vector<Duration>& duration,
                                                       const std::vector<Weight>& weight, int root = -1) {
  static_assert(std::is_integral_v<Duration> && std::is_integral_v<Weight>);
  // A run of vertices that stay together. The most urgent one goes straight after the run of its parent.
  struct Run {
    long long duration, weight;
    int first, last;
    bool operator<(const Run& other) const {
      if (duration == 0 || other.duration == 0) return duration != 0;
      return weight * other.duration < other.weight * duration;
    }
  };
  RootedTree tree(graph, root);
  int n = std::size(graph);
  std::vector<Run> runs(n);  // At each leader.
  std::priority_queue<Run> heap;
  for (int v : tree.order) {
    runs[v] = {(long long)duration[v], (long long)weight[v], v, v};
    assert(runs[v].duration >= 0 && runs[v].weight >= 0);
    heap.push(runs[v]);
  }
  Dsu together(n);
  std::vector<int> next(n, -1), order;
  long long cost = 0;
  while (!heap.empty()) {
    Run run = heap.top();
    heap.pop();
    const Run& current = runs[together.find(run.first)];
    if (current.first != run.first || current.last != run.last || tree.parent[run.first] == -1) continue;
    Run before = runs[together.find(tree.parent[run.first])];
    cost += before.duration * run.weight;
    next[before.last] = run.first;
    together.merge(before.first, run.first);
    Run joined{before.duration + run.duration, before.weight + run.weight, before.first, run.last};
    runs[together.find(run.first)] = joined;
    heap.push(joined);
  }
  for (int v = tree.order[0]; v != -1; v = next[v]) order.push_back(v);
  return {cost, order};
}
