// A tree DP's answer for every choice of the root.
// Also: reroot, all_direction_tree_dp, zenhoui, rerooting_dp, all_roots_dp
// Complexity: O(n) calls of the operations
//
// reroot(n, edges, identity, merge, add_edge, add_vertex): the value of the whole tree for each root, where
//   value(v) = add_vertex(the merge over v's children c of add_edge(value(c), index of the edge, c), v).
//   merge(a, b) is associative and commutative. `identity` is its neutral element. Values are never narrower
//   than it or than what an operation returns; reroot<Value>(...) sets their type. Unused vertices get the identity.
// reroot(graph, identity, merge, add_edge, add_vertex): the same for adjacency lists, where add_edge gets the
//   edge's weight in place of its index.
//
// Example:
//   auto deeper = [](int a, int b) { return std::max(a, b); };
//   auto add_edge = [](int height, int /*edge*/, int /*child*/) { return height + 1; };
//   auto add_vertex = [](int height, int /*v*/) { return height; };
//   auto heights = reroot(3, {{0, 1}, {1, 2}}, 0, deeper, add_edge, add_vertex);
//   assert(heights[0] == 2 && heights[1] == 1 && heights[2] == 2);
#pragma once
#include <cassert>
#include <type_traits>
#include <utility>
#include <vector>

#include "../data_structure/product_type.hpp"
#include "../graph/adjacency.hpp"
#include "../graph/csr.hpp"
#include "../graph/edge_list.hpp"
#include "rooted_tree.hpp"

namespace rerooting_detail {
template <class T> constexpr bool is_number = std::is_arithmetic_v<T>;
template <class A, class B>
using Wider = typename std::conditional_t<
    is_number<A> && is_number<B>, std::common_type<A, B>,
    std::conditional<!is_number<B> && (is_number<A> || sizeof(B) > sizeof(A)), B, A>>::type;
template <class T, class Op, class... Rest> using Result = std::decay_t<std::invoke_result_t<Op&, T&, Rest&...>>;
template <class T, class Op, class... Rest> using After = Wider<T, Result<T, Op, Rest...>>;

template <class Value, class Answer, class Graph, class Merge, class AddEdge, class AddVertex>
std::vector<Answer> solve(const Graph& graph, Value identity, Merge merge, AddEdge add_edge, AddVertex add_vertex) {
  RootedTree tree(graph);
  int n = std::size(graph), reached = tree.order.size();
  std::vector<decltype(weight_of_edge(*std::begin(graph[0])))> label(n);  // Of the edge above each vertex.
  for (int v : tree.order)
    for (const auto& edge : graph[v])
      if (target_of_edge(edge) != tree.parent[v]) label[target_of_edge(edge)] = weight_of_edge(edge);
  // What v's subtree gives to its parent, what v's later siblings give, and what v has gathered so far.
  std::vector<Value> upward(n, identity), later(n, identity), gathered(n, identity);
  for (int i = reached - 1; i > 0; --i) {
    int v = tree.order[i], above = tree.parent[v];
    upward[v] = add_edge(Value(add_vertex(gathered[v], v)), label[v], v);
    later[v] = gathered[above];
    gathered[above] = merge(upward[v], later[v]);
  }
  gathered[tree.order[0]] = identity;
  for (int i = 1; i < reached; ++i) {
    int v = tree.order[i], above = tree.parent[v];
    Value rest = merge(gathered[above], later[v]);
    gathered[v] = add_edge(Value(add_vertex(rest, above)), label[v], above);
    gathered[above] = merge(gathered[above], upward[v]);
  }
  std::vector<Answer> answers(n, Answer(identity));
  for (int v : tree.order) answers[v] = add_vertex(gathered[v], v);
  if (reached == 1 && n > 1) answers[1] = add_vertex(gathered[1], 1);  // A lone vertex may be numbered from 1.
  return answers;
}
}  // namespace rerooting_detail

template <class Value = void, class Graph, class Identity = Value, class Merge, class AddEdge, class AddVertex>
auto reroot(const Graph& graph, Identity identity, Merge merge, AddEdge add_edge, AddVertex add_vertex) {
  if constexpr (std::is_void_v<Value>) {
    using rerooting_detail::After;
    using Label = decltype(weight_of_edge(*std::begin(graph[0])));
    using Subtree = After<ProductType<Identity, Identity, Merge>, AddVertex, int>;
    using Widest = After<After<Subtree, AddEdge, Label, int>, AddVertex, int>;
    using Answer = rerooting_detail::Wider<Identity, rerooting_detail::Result<Widest, AddVertex, int>>;
    return rerooting_detail::solve<Widest, Answer>(graph, identity, merge, add_edge, add_vertex);
  } else {
    return rerooting_detail::solve<Value, Value>(graph, identity, merge, add_edge, add_vertex);
  }
}

template <class Value = void, class Edge = std::pair<int, int>, class Identity = Value, class Merge, class AddEdge,
          class AddVertex>
auto reroot(int n, const std::vector<Edge>& edges, Identity identity, Merge merge, AddEdge add_edge,
            AddVertex add_vertex) {
  assert((int)edges.size() >= n - 2 && "only one vertex may be unused");
  // A Csr saves 40% of the time on Library Checker's tree_path_composite_sum.
  return reroot<Value>(csr_incidence(n, edge_triples(edges), false), identity, merge, add_edge, add_vertex);
}
