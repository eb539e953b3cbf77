// A maximum matching and a minimum vertex cover of a bipartite graph (Hopcroft-Karp).
// Also: hopcroft_karp, bipartitematching, kuhn, dfs_matching, minimum_vertex_cover, konig
// Complexity: O((n + m) sqrt n)
//
// bipartite_matching(left, right, edges): for pairs (a, b) with a in [0, left) and b in [0, right).
// BipartiteMatching: its result.
//   size: the number of matched pairs.
//   right_of[a], left_of[b]: the partner, or -1.
//   left_cover[a], right_cover[b]: whether it is in a minimum vertex cover. The other vertices are a maximum
//     independent set.
//
// Example:
//   auto matching = bipartite_matching(2, 2, {{0, 0}, {0, 1}, {1, 0}});
//   assert(matching.size == 2 && matching.right_of == std::vector<int>({1, 0}));
#pragma once
#include <cassert>
#include <cstdint>
#include <utility>
#include <vector>

#include "../graph/csr.hpp"

struct BipartiteMatching {
  int size;
  std::vector<int> right_of, left_of;
  std::vector<bool> left_cover, right_cover;
};

template <class Edge = std::pair<int, int>>
BipartiteMatching bipartite_matching(int left, int right, const std::vector<Edge>& edges) {
  // A Csr takes half the time of a vector for each vertex, on Library Checker's bipartitematching.
  Csr<int32_t> graph(left, [&](auto add) {
    for (auto [a, b] : edges) {
      assert(0 <= (int)b && (int)b < right);
      add(a, b);
    }
  });
  std::vector<int> right_of(left, -1), left_of(right, -1);
  std::vector<int32_t> level;
  int size = 0;
  for (int before = -1; before < size;) {
    before = size;
    level.assign(left, -1);
    std::vector<int32_t> cursor(left), queue, path;
    for (int32_t a = 0; a < left; ++a)
      if (right_of[a] == -1) queue.push_back(a);
    for (int32_t a : queue) level[a] = 0;
    for (int32_t i = 0; i < (int)queue.size(); ++i)
      for (int32_t b : graph[queue[i]])
        if (int32_t a = left_of[b]; a != -1 && level[a] == -1) {
          level[a] = level[queue[i]] + 1;
          queue.push_back(a);
        }
    for (int32_t i = 0; i < left - before; ++i) {
      for (path.assign(1, queue[i]); !path.empty();) {
        int32_t a = path.back();
        if (cursor[a] == graph[a].size()) {
          path.pop_back();
        } else if (int32_t next = left_of[graph[a][cursor[a]++]]; next == -1) {
          for (int32_t v : path) left_of[right_of[v] = graph[v][cursor[v] - 1]] = v;
          ++size;
          path.clear();
        } else if (level[next] == level[a] + 1 && cursor[next] == 0) {
          path.push_back(next);
        }
      }
    }
  }
  BipartiteMatching matching{size, right_of, left_of, std::vector<bool>(left), std::vector<bool>(right)};
  for (int a = 0; a < left; ++a) {
    if (level[a] == -1) matching.left_cover[a] = true;
    else if (right_of[a] != -1) matching.right_cover[right_of[a]] = true;
  }
  return matching;
}
