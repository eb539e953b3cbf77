// Random test data that is the same for a seed on every compiler and platform, and in Python.
// Also: random, rng, generator, testgen, random_tree, random_graph, splitmix
// Complexity: linear in what is returned, expected; split sorts
//
// RandomGen(seed): a SplitMix64 stream. Draw once a statement: compilers differ in the order of a call's arguments.
//   Give no seed in a solution: it then changes from run to run, so no test can be prepared against it.
//   next(): 64 random bits.
//   range(low, high): an integer in [low, high), uniformly.
//   real(): a double in [0, 1).
//   values<T>(n, low, high): n integers in [low, high). T is int by default.
//   distinct<T>(n, low, high): the same, all different.
//   interval(n): a pair l, r with 0 <= l < r <= n.
//   split<T>(total, n): n positive integers that add up to total.
//   choice(items): one of them.
//   shuffle(items): shuffles in place.
//   permutation(n): 0..n-1, shuffled.
//   string(n, alphabet): n characters, by default lower-case letters.
//   tree(n): the edges of a uniformly random tree on 0..n-1. Its depth is about sqrt(n).
//   deep_tree(n, reach): each vertex hangs from one of the `reach` made before it. 1 gives a path.
//   graph(n, m): m undirected edges, with no loop and no repeat.
//   connected_graph(n, m): the same, and connected.
//   digraph(n, m): m directed edges, with no loop and no repeat.
//   dag(n, m): the same, with no cycle.
//
// Example:
//   RandomGen gen(123456);
//   int n = gen.range(2, 10);
//   assert((int)gen.tree(n).size() == n - 1);
#pragma once
#include <algorithm>
#include <cassert>
#include <chrono>
#include <cstdint>
#include <iterator>
#include <numeric>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

class RandomGen {
  using Edges = std::vector<std::pair<int, int>>;
  uint64_t state;

  template <class T> static bool fits(long long x) { return (long long)T(x) == x; }
  uint64_t below(uint64_t bound) {
    for (;;)
      if (uint64_t bits = next(); bits >= (0 - bound) % bound) return bits % bound;
  }
  // Hides the order in which the edges were made, and which end came first.
  Edges scrambled(Edges edges) {
    for (auto& edge : edges)
      if (below(2)) std::swap(edge.first, edge.second);
    shuffle(edges);
    return edges;
  }
  // Numbers the ordered pairs by their distance round a circle, so the first half holds each unordered pair once.
  Edges pairs(long long n, long long m, long long available) {
    Edges edges;
    for (long long i : distinct<long long>(m, 0, available)) edges.emplace_back(i % n, (i + i / n + 1) % n);
    return edges;
  }

 public:
  RandomGen() : state(std::chrono::steady_clock::now().time_since_epoch().count()) {}
  explicit RandomGen(uint64_t seed) : state(seed) {}

  uint64_t next() {
    uint64_t x = state += 0x9e3779b97f4a7c15;
    x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9;
    x = (x ^ x >> 27) * 0x94d049bb133111eb;
    return x ^ x >> 31;
  }
  long long range(long long low, long long high) {
    assert(low < high);
    return (long long)((uint64_t)low + below((uint64_t)high - (uint64_t)low));
  }
  double real() { return (double)(next() >> 11) / (double)((uint64_t)1 << 53); }

  template <class T = int> std::vector<T> values(int n, long long low, long long high) {
    assert(n == 0 || (n > 0 && fits<T>(low) && fits<T>(high - 1)));
    std::vector<T> result(n);
    for (T& value : result) value = T(range(low, high));
    return result;
  }
  template <class T = int> std::vector<T> distinct(int n, long long low, long long high) {
    assert(n == 0 || (n > 0 && fits<T>(low) && fits<T>(high - 1)));
    std::unordered_map<long long, long long> moved(n);  // a shuffle that stores only what has moved
    auto at = [&](long long i) -> long long& { return moved.try_emplace(i, i).first->second; };
    std::vector<T> result(n);
    for (int i = 0; i < n; ++i) {
      long long& picked = at(range(low + i, high));
      result[i] = T(picked);
      picked = at(low + i);
    }
    return result;
  }
  std::pair<int, int> interval(int n) {
    std::vector<int> ends = distinct(2, 0, n + 1LL);
    return std::minmax(ends[0], ends[1]);
  }
  template <class T = int> std::vector<T> split(long long total, int n) {
    assert(1 <= n && n <= total && fits<T>(total));
    std::vector<T> parts = distinct<T>(n - 1, 1, total);
    std::sort(parts.begin(), parts.end());
    parts.push_back(T(total));
    std::adjacent_difference(parts.begin(), parts.end(), parts.begin());
    return parts;
  }

  template <class Items> typename Items::value_type choice(const Items& items) { return items[range(0, items.size())]; }
  template <class Items> void shuffle(Items& items) {
    auto first = std::begin(items);
    for (std::size_t i = 1; i < std::size(items); ++i) std::iter_swap(first + i, first + below(i + 1));
  }
  std::vector<int> permutation(int n) {
    assert(n >= 0);
    std::vector<int> order(n);
    std::iota(order.begin(), order.end(), 0);
    shuffle(order);
    return order;
  }
  std::string string(int n, const std::string& alphabet = "abcdefghijklmnopqrstuvwxyz") {
    assert(n >= 0);
    std::string text(n, ' ');
    for (char& letter : text) letter = choice(alphabet);
    return text;
  }

  Edges tree(int n) {
    assert(n >= 1);
    // Aldous's construction: after the labels are shuffled, every tree is as likely as any other.
    std::vector<int> label = permutation(n);
    Edges edges;
    for (int v = 1; v < n; ++v) edges.emplace_back(label[std::min<long long>(range(0, n), v - 1)], label[v]);
    return scrambled(edges);
  }
  Edges deep_tree(int n, int reach) {
    assert(n >= 1 && reach >= 1);
    std::vector<int> label = permutation(n);
    Edges edges;
    for (int v = 1; v < n; ++v) edges.emplace_back(label[range(std::max<int>(v - reach, 0), v)], label[v]);
    return scrambled(edges);
  }
  Edges graph(int n, int m) { return scrambled(pairs(n, m, n * (n - 1LL) / 2)); }
  Edges digraph(int n, int m) { return pairs(n, m, n * (n - 1LL)); }
  Edges connected_graph(int n, int m) {
    assert(m >= n - 1);
    Edges edges = tree(n);
    auto key = [n](int u, int v) { return 1LL * std::min(u, v) * n + std::max(u, v); };
    std::unordered_set<long long> in_tree;
    for (auto [u, v] : edges) in_tree.insert(key(u, v));
    for (auto [u, v] : graph(n, m))
      if ((int)edges.size() < m && !in_tree.count(key(u, v))) edges.emplace_back(u, v);
    return scrambled(edges);
  }
  Edges dag(int n, int m) {
    std::vector<int> label = permutation(n);
    Edges edges = graph(n, m);
    for (auto& edge : edges) {
      auto [u, v] = edge;
      edge = {label[std::min(u, v)], label[std::max(u, v)]};
    }
    return edges;
  }
};
