// The cheapest flow of each amount, negative costs included (successive shortest paths).
// Also: mincostflow, mcf, mcmf, mcf_graph, min_cost_max_flow, primal_dual
// Complexity: O(flow * (n + m log m)); up to O(n m) more with negative costs, or for a later call
//
// MinCostFlow<Capacity = long long, Cost = long long>(n): a directed network with integer capacities, without
//   a cycle of negative cost. The totals must fit, and so must 4 n * |cost|.
//   add_edge(from, to, capacity, cost): returns the edge's index, counting from 0.
//   flow(source, sink, limit = the largest): sends as much more as it can, up to the limit, and returns
//     (amount, least cost). An edge added later must not make the earlier flow cheaper.
//   slope(source, sink, limit = the largest): sends the same, and returns the corners (amount, least cost) of
//     that convex function, from (0, 0). If the amount is free, the answer is the cheapest corner.
//   edge(i), edges(): with from, to, capacity, flow and cost.
//
// Example:
//   MinCostFlow<int, int> network(2);
//   network.add_edge(0, 1, 2, -1);
//   network.add_edge(0, 1, 5, 10);
//   auto [amount, cost] = network.flow(0, 1, 3);
//   assert(amount == 3 && cost == 8 && network.edge(1).flow == 1);
#pragma once
#include <algorithm>
#include <cassert>
#include <cstdint>
#include <limits>
#include <queue>
#include <utility>
#include <vector>

template <class Capacity = long long, class Cost = long long> class MinCostFlow {
 public:
  struct Edge {
    int from, to;
    Capacity capacity, flow;
    Cost cost;
  };
  using Corner = std::pair<Capacity, Cost>;

  explicit MinCostFlow(int vertices) : n(vertices), open(n), arrival(n) {}
  int add_edge(int from, int to, Capacity capacity, Cost cost) {
    assert(0 <= from && from < n && 0 <= to && to < n && capacity >= 0);
    arcs.push_back({(int32_t)to, 0, 0, cost});
    arcs.push_back({(int32_t)from, 0, 0, (Cost)-cost});
    if (capacity > 0) widen(arcs.size() - 2, capacity);
    return arcs.size() / 2 - 1;
  }
  Corner flow(int source, int sink, Capacity limit = std::numeric_limits<Capacity>::max()) {
    return slope(source, sink, limit).back();
  }
  std::vector<Corner> slope(int source, int sink, Capacity limit = std::numeric_limits<Capacity>::max()) {
    assert(0 <= source && source < n && 0 <= sink && sink < n && source != sink);
    find_potentials();
    std::vector<Corner> corners(1);
    for (Cost last_price = 0; corners.back().first < limit && find_path(source, sink);) {
      auto [sent, paid] = corners.back();
      Cost price = potential[sink] - potential[source];
      Capacity amount = fill_path(source, sink, limit - sent);
      if (sent > 0 && price == last_price) corners.pop_back();
      corners.emplace_back(sent + amount, paid + price * amount);
      last_price = price;
    }
    return corners;
  }
  Edge edge(int i) const {
    assert(0 <= i && i < (int)arcs.size() / 2);
    const Arc &forward = arcs[2 * i], &backward = arcs[2 * i + 1];
    Capacity capacity = forward.residual + backward.residual;
    return {backward.to, forward.to, capacity, backward.residual, forward.cost};
  }
  std::vector<Edge> edges() const {
    std::vector<Edge> found(arcs.size() / 2);
    for (int i = 0; i < (int)found.size(); ++i) found[i] = edge(i);
    return found;
  }

 private:
  struct Arc {
    int32_t to, slot;
    Capacity residual;
    Cost cost;
  };
  struct OpenArc {
    int32_t to, id;
    Cost cost;
  };
  struct Visit {
    Cost length;
    int32_t v;
    bool operator<(const Visit& other) const { return length > other.length; }
  };
  int32_t n;
  std::vector<Arc> arcs;  // Arc id ^ 1 is the reverse of arc id.
  // Only arcs with room are listed, each at its `slot`. With the short cuts in find_path, that takes about half of
  // the textbook form's time on Library Checker's assignment.
  std::vector<std::vector<OpenArc>> open;
  std::vector<int32_t> arrival;
  std::vector<Cost> potential, distance;  // Every open arc has cost + potential[from] - potential[to] >= 0.

  void widen(int32_t id, Capacity amount) {
    auto& list = open[arcs[id ^ 1].to];
    if (arcs[id].residual == 0) {
      arcs[id].slot = list.size();
      list.push_back({arcs[id].to, id, arcs[id].cost});
    }
    arcs[id].residual += amount;
  }
  void send(int32_t id, Capacity amount) {
    widen(id ^ 1, amount);
    if ((arcs[id].residual -= amount) > 0) return;
    auto& list = open[arcs[id ^ 1].to];
    arcs[list.back().id].slot = arcs[id].slot;
    list[arcs[id].slot] = list.back();
    list.pop_back();
  }
  Capacity fill_path(int32_t source, int32_t sink, Capacity amount) {
    for (int32_t v = sink; v != source; v = arcs[arrival[v] ^ 1].to)
      amount = std::min(amount, arcs[arrival[v]].residual);
    for (int32_t v = sink; v != source; v = arcs[arrival[v] ^ 1].to) send(arrival[v], amount);
    return amount;
  }
  // Bellman-Ford from all vertices at once: one pass if no cost is negative.
  void find_potentials() {
    potential.assign(n, 0);
    std::vector<int32_t> steps(n), queued(n, true);
    std::queue<int32_t> queue;
    for (int32_t v = 0; v < n; ++v) queue.push(v);
    for (; !queue.empty(); queue.pop()) {
      int32_t v = queue.front();
      queued[v] = false;
      for (const OpenArc& arc : open[v]) {
        if (potential[v] + arc.cost >= potential[arc.to]) continue;
        potential[arc.to] = potential[v] + arc.cost;
        steps[arc.to] = steps[v] + 1;
        assert(steps[arc.to] < n && "a cycle has negative cost");
        if (!std::exchange(queued[arc.to], true)) queue.push(arc.to);
      }
    }
  }
  // Dijkstra on the reduced costs, as far as the sink. Vertices as near as the current one bypass the heap.
  bool find_path(int32_t source, int32_t sink) {
    distance.assign(n, std::numeric_limits<Cost>::max());
    std::priority_queue<Visit> heap;
    std::vector<Visit> farther;  // Many of these are outdated before the heap is needed again.
    std::vector<int32_t> nearest = {source};
    Cost length = distance[source] = 0;
    while (length < distance[sink]) {
      if (nearest.empty()) {
        for (Visit visit : farther)
          if (visit.length == distance[visit.v]) heap.push(visit);
        farther.clear();
        if (heap.empty()) return false;
        length = heap.top().length;
        if (length == distance[heap.top().v]) nearest.push_back(heap.top().v);
        heap.pop();
        continue;
      }
      int32_t v = nearest.back();
      nearest.pop_back();
      Cost base = length + potential[v];
      for (const OpenArc& arc : open[v]) {
        Cost reach = base + arc.cost - potential[arc.to];
        if constexpr (!std::numeric_limits<Cost>::is_exact) reach = std::max(reach, length);
        if (reach >= distance[arc.to] || reach >= distance[sink]) continue;
        distance[arc.to] = reach;
        arrival[arc.to] = arc.id;
        if (reach == length) nearest.push_back(arc.to);
        else farther.push_back({reach, arc.to});
      }
    }
    for (int32_t v = 0; v < n; ++v) potential[v] += std::min(distance[v], length) - length;
    return true;
  }
};
