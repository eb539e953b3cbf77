// Grundy numbers of impartial games, and winning moves in nim.
// Also: nim, sprague_grundy, grundy_number, nimber, game_theory, impartial_game
// Complexity: O(positions + moves)
//
// mex_of(values): the least integer >= 0 that is not among the values.
// grundy_numbers(n, options): the Grundy numbers g of positions 0..n-1, where moves lead to lower positions.
//   options(s, g) returns a vector with the Grundy number after each move from s: g[t] for a move to t, and
//   g[t] ^ g[u] for one that splits the game in two. Whoever cannot move loses.
//   The player to move in several games at once wins just when the XOR of their numbers is not 0.
// dag_grundy(moves): the same, where moves[s] lists the positions that s leads to, in any order but with no cycle.
// nim_move(heaps): {i, size}, where taking heap i down to that size wins; {-1, 0} if every move loses.
//
// Example:
//   auto take_one_or_two = [](int s, auto& g) { return std::vector<int>(g.begin() + (s < 2 ? 0 : s - 2), g.end()); };
//   assert(grundy_numbers(5, take_one_or_two) == std::vector<int>({0, 1, 2, 0, 1}));
//   assert(mex_of({0, 1, 3}) == 2 && nim_move({1, 2, 3}).first == -1 && nim_move({1, 5}).second == 1);
#pragma once
#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

template <class Values = std::vector<long long>> int mex_of(const Values& values) {
  std::vector<bool> seen(values.size() + 1);
  for (auto x : values)
    if ((uint64_t)x < seen.size()) seen[x] = true;
  return (int)(std::find(seen.begin(), seen.end(), false) - seen.begin());
}

template <class Options> std::vector<int> grundy_numbers(int n, Options options) {
  std::vector<int> g;
  for (int s = 0; s < n; ++s) g.push_back(mex_of(options(s, g)));
  return g;
}

template <class T = int> std::vector<int> dag_grundy(const std::vector<std::vector<T>>& moves) {
  std::vector<int> entering(moves.size()), order, g(moves.size());
  for (auto& targets : moves)
    for (T t : targets) ++entering.at(t);
  for (size_t s = 0; s < moves.size(); ++s)
    if (entering[s] == 0) order.push_back((int)s);
  for (size_t i = 0; i < order.size(); ++i)
    for (T t : moves[order[i]])
      if (--entering[t] == 0) order.push_back((int)t);
  assert(order.size() == moves.size() && "the game has a cycle");
  for (size_t i = order.size(); i--;) {
    std::vector<int> options;
    for (T t : moves[order[i]]) options.push_back(g[t]);
    g[order[i]] = mex_of(options);
  }
  return g;
}

template <class T = long long> std::pair<int, T> nim_move(const std::vector<T>& heaps) {
  T total = 0;
  for (T heap : heaps) total ^= heap;
  for (size_t i = 0; i < heaps.size(); ++i)
    if ((heaps[i] ^ total) < heaps[i]) return {(int)i, heaps[i] ^ total};
  return {-1, 0};
}
