// Bridges, articulation points, and two-edge-connected and biconnected components.
// Also: bridges, articulation_points, cut_vertices, biconnected_components, two_edge_connected_components, bcc
// Complexity: O(n + m) for each call
//
// LowLink(n, edges), LowLink(graph): an undirected graph. It may have loops, parallel edges and several
//   components. The edges of adjacency lists are numbered as in edge_triples.
//   bridges(): the indices of the edges whose removal splits a component, ascending.
//   bridge_ends(): the same edges as pairs (a, b) with a < b, ascending.
//   articulation_points(): the vertices whose removal splits a component, ascending.
//   two_edge_components(): what stays connected without the bridges. Has count, id[v] and groups().
//   biconnected_components(): the vertices of each block. An isolated vertex is a block.
//
// Example:
//   LowLink graph(4, {{0, 1}, {1, 2}, {2, 0}, {2, 3}});
//   assert(graph.bridges() == std::vector<int>({3}) && graph.articulation_points() == std::vector<int>({2}));
//   assert(graph.two_edge_components().count == 2 && graph.biconnected_components().size() == 2);
#pragma once
#include <algorithm>
#include <utility>
#include <vector>

#include "edge_list.hpp"
#include "unseen_edges.hpp"
#include "vertex_partition.hpp"

class LowLink {
 public:
  template <class Graph> explicit LowLink(const Graph& graph) : LowLink(std::size(graph), edge_triples(graph, false)) {}
  template <class Edge = std::pair<int, int>>
  LowLink(int vertices, const std::vector<Edge>& edges)
      : n(vertices), m(edges.size()), parent(n, -1), parent_edge(n, -1), depth(n, -1), low(n) {
    UnseenEdges unseen(n, edges, false);
    for (int root = 0; root < n; ++root) {
      if (depth[root] != -1) continue;
      depth[root] = 0;
      order.push_back(root);
      for (int v = root; v != -1;) {
        if (unseen.empty(v)) {
          if (v != root) low[parent[v]] = std::min(low[parent[v]], low[v]);
          v = parent[v];
          continue;
        }
        auto [to, e] = unseen.take(v);
        if (depth[to] == -1) {
          parent[to] = v;
          parent_edge[to] = e;
          low[to] = depth[to] = depth[v] + 1;
          order.push_back(to);
          v = to;
        } else if (e != parent_edge[v]) {
          low[v] = std::min(low[v], depth[to]);
        }
      }
    }
  }
  std::vector<int> bridges() const {
    std::vector<int> is_bridge(m), found;
    for (int v : order)
      if (parent[v] != -1 && low[v] == depth[v]) is_bridge[parent_edge[v]] = true;
    for (int e = 0; e < m; ++e)
      if (is_bridge[e]) found.push_back(e);
    return found;
  }
  std::vector<std::pair<int, int>> bridge_ends() const {
    std::vector<std::pair<int, int>> found;
    for (int v : order)
      if (parent[v] != -1 && low[v] == depth[v]) found.push_back(std::minmax(v, parent[v]));
    std::sort(found.begin(), found.end());
    return found;
  }
  std::vector<int> articulation_points() const {
    std::vector<int> blocks_below(n), found;
    for (int v : order)
      if (parent[v] != -1 && low[v] >= depth[v] - 1) ++blocks_below[parent[v]];
    for (int v = 0; v < n; ++v)
      if (blocks_below[v] + (parent[v] != -1) >= 2) found.push_back(v);
    return found;
  }
  GraphComponents two_edge_components() const {
    GraphComponents parts{0, std::vector<int>(n)};
    for (int v : order) parts.id[v] = low[v] == depth[v] ? parts.count++ : parts.id[parent[v]];
    return parts;
  }
  std::vector<std::vector<int>> biconnected_components() const {
    std::vector<std::vector<int>> blocks;
    std::vector<int> block_of(n);
    for (int i = 0; i < n; ++i) {
      int v = order[i];
      if (parent[v] == -1) {
        if (i + 1 == n || parent[order[i + 1]] != v) blocks.push_back({v});
      } else if (low[v] >= depth[v] - 1) {
        block_of[v] = blocks.size();
        blocks.push_back({parent[v], v});
      } else {
        blocks[block_of[v] = block_of[parent[v]]].push_back(v);
      }
    }
    return blocks;
  }

 private:
  int n, m;
  // Of a depth-first forest. low[v] is the least depth that v's subtree reaches by one edge outside the forest.
  std::vector<int> order, parent, parent_edge, depth, low;
};
