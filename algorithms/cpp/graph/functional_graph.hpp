// The cycles and tails of a graph where each vertex has one successor, and jumps along it.
// Also: successor_graph, rho_graph, namori
// Complexity: O(n) to build, O(log n) per query
//
// FunctionalGraph(next): v leads to next[v], in [0, n).
//   cycles: the vertices of each cycle, in the order of walking.
//   cycle_of[v]: the index of the cycle that v runs into, which also names its component.
//   tail[v], entry[v]: the number of steps from v to its cycle, and the vertex where it arrives.
//   order: the vertices on cycles, then each other one after its successor. Go backwards for a DP on the trees.
//   on_cycle(v): whether tail[v] is 0.
//   jump(v, k): the vertex after k steps.
//   distance(a, b): the fewest steps from a to b, or -1.
//
// Example:
//   FunctionalGraph graph({1, 2, 1});
//   assert(graph.cycles.size() == 1 && graph.tail[0] == 1 && graph.jump(0, 1000000000000000000) == 2);
//   assert(graph.distance(0, 2) == 2 && graph.distance(2, 0) == -1);
#pragma once
#include <cassert>
#include <vector>

class FunctionalGraph {
 public:
  std::vector<std::vector<int>> cycles;
  std::vector<int> cycle_of, tail, entry, order;

  template <class Vertex = int>
  explicit FunctionalGraph(const std::vector<Vertex>& successors) : next(successors.begin(), successors.end()) {
    int n = next.size();
    cycle_of = tail = entry = place = skip = std::vector<int>(n);
    std::vector<int> indegree(n), peeled;
    for (int to : next) {
      assert(0 <= to && to < n);
      ++indegree[to];
    }
    for (int v = 0; v < n; ++v)
      if (indegree[v] == 0) peeled.push_back(v);
    for (int i = 0; i < (int)peeled.size(); ++i)
      if (--indegree[next[peeled[i]]] == 0) peeled.push_back(next[peeled[i]]);
    for (int start = 0; start < n; ++start) {
      if (indegree[start] > 0) cycles.emplace_back();
      for (int v = start; indegree[v] > 0; v = next[v]) {
        indegree[v] = 0;
        cycle_of[v] = cycles.size() - 1;
        place[v] = cycles.back().size();
        entry[v] = skip[v] = v;
        cycles.back().push_back(v);
        order.push_back(v);
      }
    }
    for (int i = (int)peeled.size() - 1; i >= 0; --i) {
      int v = peeled[i], to = next[v], once = skip[to], twice = skip[once];
      cycle_of[v] = cycle_of[to];
      tail[v] = tail[to] + 1;
      entry[v] = entry[to];
      skip[v] = tail[to] - tail[once] == tail[once] - tail[twice] ? twice : to;
      order.push_back(v);
    }
  }
  bool on_cycle(int v) const { return tail[v] == 0; }
  int jump(int v, long long k) const {
    assert(0 <= v && v < (int)next.size() && k >= 0);
    const std::vector<int>& cycle = cycles[cycle_of[v]];
    if (k >= tail[v]) return cycle[((k - tail[v]) % cycle.size() + place[entry[v]]) % cycle.size()];
    for (int wanted = tail[v] - k; tail[v] > wanted;) v = tail[skip[v]] >= wanted ? skip[v] : next[v];
    return v;
  }
  int distance(int a, int b) const {
    if (cycle_of[a] != cycle_of[b] || tail[a] < tail[b]) return -1;
    if (!on_cycle(b)) return jump(a, tail[a] - tail[b]) == b ? tail[a] - tail[b] : -1;
    int length = cycles[cycle_of[a]].size();
    return tail[a] + (place[b] - place[entry[a]] + length) % length;
  }

 private:
  // place[v] is the index in its cycle. skip[v] leads down the tail, joining two equal skips into one.
  std::vector<int> next, place, skip;
};
