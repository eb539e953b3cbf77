// Random small graphs and trees, and the brute force that their tests share.
#pragma once
#include "../../check.hpp"

struct SmallGraph {
  static constexpr long long none = LLONG_MAX, endless = LLONG_MIN;
  int n;
  bool directed;
  std::vector<std::pair<int, int>> edges;
  std::vector<long long> weights;
  std::vector<std::vector<int>> lists;
  std::vector<std::vector<std::pair<int, long long>>> weighted;

  SmallGraph(int vertices, bool one_way) : n(vertices), directed(one_way), lists(n), weighted(n) {}
  void add(int a, int b, long long weight = 1) {
    edges.push_back({a, b}), weights.push_back(weight);
    lists[a].push_back(b), weighted[a].push_back({b, weight});
    if (!directed) lists[b].push_back(a), weighted[b].push_back({a, weight});
  }
  bool joins(int e, int a, int b) const {
    return edges[e] == std::make_pair(a, b) || (!directed && edges[e] == std::make_pair(b, a));
  }
  // What still improves after n rounds of relaxing lies behind a negative cycle.
  std::vector<long long> distances(const std::vector<int>& sources) const {
    std::vector<long long> distance(n, none);
    for (int source : sources) distance[source] = 0;
    for (int round = 0, changed = true; changed; ++round) {
      changed = false;
      for (int v = 0; v < n; ++v)
        for (auto [to, weight] : weighted[v]) {
          if (distance[v] == none) continue;
          long long length = distance[v] == endless ? endless : distance[v] + weight;
          if (length < distance[to]) distance[to] = round < n ? length : endless, changed = true;
        }
    }
    return distance;
  }
  bool reaches(int a, int b) const { return distances({a})[b] != none; }
  long long length_of(const std::vector<int>& path) const {
    long long total = 0;
    for (int i = 1; i < (int)path.size(); ++i) {
      long long least = none;
      for (auto [to, weight] : weighted[path[i - 1]])
        if (to == path[i]) least = std::min(least, weight);
      CHECK(least != none);
      total += least;
    }
    return total;
  }
  template <class Paths> void check_paths(const Paths& paths, const std::vector<int>& sources) const {
    std::vector<long long> expected = distances(sources);
    for (int v = 0; v < n; ++v) {
      CHECK(paths.reached(v) == (expected[v] != none));
      CHECK((paths.distance[v] == paths.unbounded) == (expected[v] == endless));
      if (expected[v] == endless) continue;
      std::vector<int> path = paths.path_to(v);
      CHECK(path.empty() == (expected[v] == none));
      if (path.empty()) continue;
      CHECK(paths.distance[v] == expected[v] && length_of(path) == expected[v]);
      CHECK(path.back() == v && std::count(sources.begin(), sources.end(), path[0]));
    }
  }
  // The vertices from a to b in a tree.
  std::vector<int> tree_path(int a, int b, int from = -1) const {
    if (a == b) return {a};
    for (int to : lists[a]) {
      std::vector<int> rest = to == from ? std::vector<int>() : tree_path(to, b, a);
      if (!rest.empty()) return rest.insert(rest.begin(), a), rest;
    }
    return {};
  }
};

// With loops and parallel edges.
inline SmallGraph draw_graph(int n, bool directed, long long lightest = 1, long long heaviest = 1) {
  SmallGraph graph(n, directed);
  for (int m = draw(0, 2 * n); m > 0; --m) graph.add(draw(0, n - 1), draw(0, n - 1), draw(lightest, heaviest));
  return graph;
}

inline SmallGraph draw_tree(int n, long long lightest = 1, long long heaviest = 1) {
  SmallGraph tree(n, false);
  std::vector<int> label(n);
  for (int v = 0; v < n; ++v) label[v] = v, std::swap(label[v], label[draw(0, v)]);
  for (int v = 1, reach = draw(1, n); v < n; ++v)
    tree.add(label[v], label[draw(std::max<int>(0, v - reach), v - 1)], draw(lightest, heaviest));
  return tree;
}

// The least convenient adjacency lists: an array that is too long, of structs with the weight first.
struct ArrayGraph {
  struct Arc {
    long long cost, to;
  };
  std::vector<Arc> lists[16];

  explicit ArrayGraph(const SmallGraph& graph, int first = 0) {
    for (int v = 0; v < graph.n; ++v)
      for (auto [to, weight] : graph.weighted[v]) lists[v + first].push_back({weight, to + first});
  }
};

// Whether the edges of this mask connect all these vertices.
inline bool connects(const SmallGraph& graph, int mask, const std::vector<int>& vertices) {
  std::vector<int> label(graph.n);
  std::iota(label.begin(), label.end(), 0);
  for (int e = 0; e < (int)graph.edges.size(); ++e)
    if (auto [a, b] = graph.edges[e]; mask >> e & 1) std::replace(label.begin(), label.end(), +label[a], +label[b]);
  return std::all_of(vertices.begin(), vertices.end(), [&](int v) { return label[v] == label[vertices[0]]; });
}

inline std::vector<std::tuple<int, int, long long>> triples_of(const SmallGraph& graph) {
  std::vector<std::tuple<int, int, long long>> triples;
  for (auto [a, b] : graph.edges) triples.emplace_back(a, b, graph.weights[triples.size()]);
  return triples;
}

// x -> a x + b, which does not commute.
struct SmallMap {
  uint64_t a = 1, b = 0;
  SmallMap operator+(SmallMap next) const { return {a * next.a, b * next.a + next.b}; }
  bool operator==(SmallMap other) const { return a == other.a && b == other.b; }
};

inline SmallMap draw_map() { return {uint64_t(2 * draw(1, 1000) + 1), uint64_t(draw(0, 1000))}; }
