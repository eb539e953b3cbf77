// Maximum flow and minimum cut (Dinic).
// Also: maxflow, mf_graph, dinic, min_cut, push_relabel, edmonds_karp, ford_fulkerson, mincut, maximum_flow
// Complexity: O(n^2 m), and usually far less; O(m sqrt m) with unit capacities
//
// MaxFlow<Capacity = long long>(n): a directed network with integer capacities. The total flow must fit.
//   add_edge(from, to, capacity): returns the edge's index, counting from 0.
//   flow(source, sink, limit = the largest): sends as much more as it can, up to the limit, and returns that
//     amount. Edges may be added or changed between calls.
//   min_cut(source): for each vertex, whether more could be sent to it. After a flow without a limit, that is
//     the smallest source side of a minimum cut.
//   edge(i), edges(): with from, to, capacity and flow.
//   change_edge(i, capacity, flow): sets both, and leaves the other edges alone.
//
// Example:
//   MaxFlow<int> network(3);
//   network.add_edge(0, 1, 5);
//   network.add_edge(1, 2, 3);
//   assert(network.flow(0, 2) == 3 && network.edge(0).flow == 3);
//   assert(network.min_cut(0) == std::vector<bool>({true, true, false}));
#pragma once
#include <algorithm>
#include <cassert>
#include <cstdint>
#include <limits>
#include <vector>

template <class Capacity = long long> class MaxFlow {
 public:
  struct Edge {
    int from, to;
    Capacity capacity, flow;
  };

  explicit MaxFlow(int vertices) : n(vertices), start(n + 1), queue(n + 1) {}
  int add_edge(int from, int to, Capacity capacity) {
    assert(0 <= from && from < n && 0 <= to && to < n && capacity >= 0);
    added.push_back({from, to, capacity, 0});
    return added.size() - 1;
  }
  Capacity flow(int source, int sink, Capacity limit = std::numeric_limits<Capacity>::max()) {
    assert(0 <= sink && sink < n && source != sink);
    Capacity total = 0;
    while (total < limit && find_levels(source, sink)) total += blocking_flow(source, sink, limit - total);
    return total;
  }
  std::vector<bool> min_cut(int source) {
    find_levels(source, -1);
    std::vector<bool> reached(n);
    for (int v = 0; v < n; ++v) reached[v] = level[v] != -1;
    return reached;
  }
  Edge edge(int i) const {
    assert(0 <= i && i < (int)added.size());
    Edge found = added[i];
    if (i < (int)arc_of.size()) found.flow = found.capacity - arcs[arc_of[i]].residual;
    return found;
  }
  std::vector<Edge> edges() const {
    std::vector<Edge> found(added.size());
    for (int i = 0; i < (int)added.size(); ++i) found[i] = edge(i);
    return found;
  }
  void change_edge(int i, Capacity capacity, Capacity amount) {
    assert(0 <= i && i < (int)added.size() && 0 <= amount && amount <= capacity);
    added[i].capacity = capacity;
    added[i].flow = amount;
    if (i >= (int)arc_of.size()) return;
    Arc& arc = arcs[arc_of[i]];
    arc.residual = capacity - amount;
    arcs[arc.reverse].residual = amount;
  }

 private:
  struct Arc {
    int32_t to, reverse;
    Capacity residual;
  };
  struct Call {
    int32_t v;
    Capacity wanted, got;
  };
  int32_t n;
  std::vector<Edge> added;
  // The arcs that leave v are [start[v], start[v + 1]). The textbook form, with a vector for each vertex, takes 70%
  // longer on Library Checker's bipartitematching.
  std::vector<Arc> arcs;
  std::vector<int32_t> start, queue, arc_of, level, cursor;

  void pack_arcs() {
    for (int i = 0; i < (int)arc_of.size(); ++i) added[i] = edge(i);
    start.assign(n + 1, 0);
    arc_of.resize(added.size());
    arcs.resize(2 * added.size());
    for (const Edge& e : added) {
      ++start[e.from + 1];
      ++start[e.to + 1];
    }
    for (int32_t v = 0; v < n; ++v) start[v + 1] += start[v];
    cursor = start;
    auto place = arc_of.begin();
    for (const Edge& e : added) {
      int32_t forward = *place++ = cursor[e.from]++, backward = cursor[e.to]++;
      arcs[forward] = {(int32_t)e.to, backward, (Capacity)(e.capacity - e.flow)};
      arcs[backward] = {(int32_t)e.from, forward, e.flow};
    }
  }
  bool find_levels(int32_t source, int32_t sink) {
    assert(0 <= source && source < n);
    if (arc_of.size() < added.size()) pack_arcs();
    level.assign(n, -1);
    level[source] = 0;
    queue[0] = source;
    for (int32_t head = 0, tail = 1; head < tail; ++head) {
      int32_t v = queue[head], next_level = level[v] + 1;
      for (int32_t i = start[v], end = start[v + 1]; i < end; ++i) {
        int32_t to = arcs[i].to;
        if (arcs[i].residual == 0 || level[to] != -1) continue;
        level[to] = next_level;
        queue[tail++] = to;
        if (to == sink) return true;
      }
    }
    return false;
  }
  // Searches back from the sink, since every vertex with a level has a way to the source.
  Capacity blocking_flow(int32_t source, int32_t sink, Capacity limit) {
    cursor = start;
    std::vector<Call> calls;
    for (Call call{sink, limit, 0};;) {
      if (call.v == source) call.got = call.wanted;
      if (call.got < call.wanted) {
        int32_t i = cursor[call.v], end = start[call.v + 1], below = level[call.v] - 1;
        while (i < end && (level[arcs[i].to] != below || arcs[arcs[i].reverse].residual == 0)) ++i;
        cursor[call.v] = i;
        if (i < end) {
          calls.push_back(call);
          call = {arcs[i].to, std::min<Capacity>(call.wanted - call.got, arcs[arcs[i].reverse].residual), 0};
          continue;
        }
        level[call.v] = -1;
      }
      Capacity got = call.got;
      if (calls.empty()) return got;
      call = calls.back();
      calls.pop_back();
      Arc& arc = arcs[cursor[call.v]];
      if (got == 0) continue;
      arc.residual += got;
      arcs[arc.reverse].residual -= got;
      call.got += got;
    }
  }
};
