// The result of a shortest-path search: distances, parents and the paths themselves.
// Also: restore_path, shortest_path_tree
// Complexity: O(length) for a path
// Rare: yes
//
// ShortestPaths<Distance>(n, sources): the state before a search, with the sources at distance 0.
//   distance[v]: from the nearest source; `unreachable`, the type's largest value, without a path.
//   parent[v]: the vertex before v on a shortest path, or -1.
//   reached(v): whether a path to v exists.
//   path_to(v): the vertices from a source to v, or none. The distance must not be `unbounded`, a signed
//     type's lowest value, which stands behind a negative cycle.
//   relax(from, to, length): records a path to `to` if it is shorter, and says whether it was.
// ShortestPathsOf<Graph>: that type for these adjacency lists. Integer weights are summed in 64 bits.
//
// Example:
//   ShortestPaths<long long> paths(3, {0});
//   paths.relax(0, 2, 7);
//   assert(paths.path_to(2) == std::vector<int>({0, 2}) && !paths.reached(1));
#pragma once
#include <algorithm>
#include <cassert>
#include <limits>
#include <vector>

#include "adjacency.hpp"

template <class Distance> struct ShortestPaths {
  static constexpr Distance unreachable = std::numeric_limits<Distance>::max();
  static constexpr Distance unbounded =
      std::numeric_limits<Distance>::is_signed ? std::numeric_limits<Distance>::lowest() : unreachable - 1;
  std::vector<Distance> distance;
  std::vector<int> parent;

  ShortestPaths(int n, const std::vector<int>& sources) : distance(n, unreachable), parent(n, -1) {
    for (int source : sources) {
      assert(0 <= source && source < n);
      distance[source] = 0;
    }
  }
  bool reached(int v) const { return distance[v] != unreachable; }
  bool relax(int from, int to, Distance length) {
    assert(0 <= to && to < (int)distance.size());
    if (length >= distance[to]) return false;
    distance[to] = length;
    parent[to] = from;
    return true;
  }
  std::vector<int> path_to(int v) const {
    assert(distance[v] != unbounded);
    std::vector<int> path;
    for (; v != -1 && reached(v); v = parent[v]) path.push_back(v);
    std::reverse(path.begin(), path.end());
    return path;
  }
};

template <class Graph> using ShortestPathsOf = ShortestPaths<DistanceInGraph<Graph>>;
