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
//
// Example:
//   ShortestPaths<long long> paths(3, {0});
//   paths.distance[2] = 7;
//   paths.parent[2] = 0;
//   assert(paths.path_to(2) == std::vector<int>({0, 2}) && !paths.reached(1));
#pragma once
#include <cassert>
#include <limits>
#include <type_traits>
#include <vector>

template <class Distance> struct ShortestPaths {
  static constexpr Distance unreachable = std::numeric_limits<Distance>::max();
  static constexpr Distance unbounded = std::is_unsigned_v<Distance> ? unreachable - 1 : -unreachable - 1;
  std::vector<Distance> distance;
  std::vector<int> parent;

  ShortestPaths(int n, const std::vector<int>& sources) : distance(n, unreachable), parent(n, -1) {
    for (int source : sources) distance.at(source) = 0;
  }
  bool reached(int v) const { return distance.at(v) != unreachable; }
  std::vector<int> path_to(int v) const {
    assert(distance.at(v) != unbounded);
    std::vector<int> backwards;
    for (; v != -1 && reached(v); v = parent[v]) backwards.push_back(v);
    return std::vector<int>(backwards.rbegin(), backwards.rend());
  }
};
