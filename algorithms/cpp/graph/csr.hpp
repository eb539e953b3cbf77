// Adjacency lists packed into one array: quicker to build and to walk than a vector of vectors.
// Also: compressed_sparse_row, static_graph, adjacency_list
// Complexity: O(n + m)
//
// csr_graph(n, edges, directed): the adjacency lists of pairs (from, to) or tuples (from, to, weight).
//   Every entry that takes an adjacency list takes this too.
// csr_incidence(n, edges, directed): likewise, but listing (neighbour, edge index).
// Csr<Item>(n, fill): n read-only rows. fill(add) runs twice, and must make the same calls add(row, item).
//   size(): n.
//   [row]: its items in the order of adding, with begin(), end(), size() and [i].
//
// Example:
//   auto graph = csr_graph(3, {{0, 1}, {2, 1}}, false);
//   assert(graph[1].size() == 2 && graph[1][1] == 2);
#pragma once
#include <cassert>
#include <cstdint>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

template <class Item> class Csr {
 public:
  struct Row {
    const Item *first, *last;
    const Item* begin() const { return first; }
    const Item* end() const { return last; }
    int size() const { return last - first; }
    const Item& operator[](int i) const { return first[i]; }
  };

  template <class Fill> Csr(int n, Fill fill) : start(n + 2) {
    fill([&](int row, const Item&) {
      assert(0 <= row && row < n);
      ++start[row + 2];
    });
    for (int row = 0; row < n; ++row) start[row + 2] += start[row + 1];
    items.resize(start.back());
    fill([&](int row, const Item& item) { items[start[row + 1]++] = item; });
  }
  int size() const { return start.size() - 2; }
  Row operator[](int row) const { return {items.data() + start[row], items.data() + start[row + 1]}; }

 private:
  std::vector<int32_t> start;
  std::vector<Item> items;
};

template <class Vertex = int>
Csr<int32_t> csr_graph(int n, const std::vector<std::pair<Vertex, Vertex>>& edges, bool directed) {
  return Csr<int32_t>(n, [&](auto add) {
    for (auto [from, to] : edges) {
      assert(0 <= (int)to && (int)to < n);
      add(from, to);
      if (!directed) add(to, from);
    }
  });
}

template <class Weight, class From = int, class To = From>
auto csr_graph(int n, const std::vector<std::tuple<From, To, Weight>>& edges, bool directed) {
  static_assert(std::is_same_v<From, To>, "write edges as (from, to, weight)");
  return Csr<std::pair<int32_t, Weight>>(n, [&](auto add) {
    for (auto [from, to, weight] : edges) {
      assert(0 <= (int)to && (int)to < n);
      add(from, {to, weight});
      if (!directed) add(to, {from, weight});
    }
  });
}

template <class Edge = std::pair<int, int>> auto csr_incidence(int n, const std::vector<Edge>& edges, bool directed) {
  return Csr<std::pair<int32_t, int32_t>>(n, [&](auto add) {
    for (int e = 0; e < (int)edges.size(); ++e) {
      int from = std::get<0>(edges[e]), to = std::get<1>(edges[e]);
      assert(0 <= to && to < n);
      add(from, {to, e});
      if (!directed) add(to, {from, e});
    }
  });
}
