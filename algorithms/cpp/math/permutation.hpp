// Cycles, inverse, product, power and sign of a permutation.
// Also: perm, cycle_decomposition, inverse_permutation, permutation_parity, perm_pow
// Complexity: O(n)
//
// permutation_cycles(p): the cycles {i, p[i], p[p[i]], ...}, each from its least member, in the order of those.
//   Here and below p is a vector that holds each of 0..n-1 once.
// permutation_inverse(p): the q with q[p[i]] = i.
// permutation_product(p, q): the r with r[i] = p[q[i]].
// permutation_power(p, e): p applied e times. A negative e inverts.
// permutation_sign(p): 1 if an even number of swaps sorts p, else -1.
//
// Example:
//   std::vector<int> p{1, 2, 0, 3};
//   assert(permutation_cycles(p) == std::vector<std::vector<int>>({{0, 1, 2}, {3}}) && permutation_sign(p) == 1);
//   assert(permutation_power(p, 1000000000001) == permutation_inverse(p));
#pragma once
#include <cassert>
#include <cstddef>
#include <vector>

template <class T = int> std::vector<std::vector<T>> permutation_cycles(const std::vector<T>& p) {
  std::vector<std::vector<T>> cycles;
  std::vector<bool> seen(p.size());
  for (size_t start = 0; start < p.size(); ++start) {
    if (seen[start]) continue;
    cycles.emplace_back();
    size_t i = start;
    for (; i < p.size() && !seen[i]; i = p[i]) {
      seen[i] = true;
      cycles.back().push_back(T(i));
    }
    assert(i == start && "not a permutation of 0..n-1");
  }
  return cycles;
}

template <class T = int> std::vector<T> permutation_inverse(const std::vector<T>& p) {
  std::vector<T> q(p.size(), T(-1));
  for (size_t i = 0; i < p.size(); ++i) {
    assert((size_t)p[i] < p.size() && q[p[i]] == T(-1) && "not a permutation of 0..n-1");
    q[p[i]] = T(i);
  }
  return q;
}

template <class T = int, class U = int>
std::vector<T> permutation_product(const std::vector<T>& p, const std::vector<U>& q) {
  assert(p.size() == q.size());
  std::vector<T> r;
  for (U i : q) r.push_back(p.at(i));
  return r;
}

template <class T = int> std::vector<T> permutation_power(const std::vector<T>& p, long long e) {
  std::vector<T> q(p.size());
  for (auto& cycle : permutation_cycles(p)) {
    long long length = cycle.size(), shift = e % length + length;
    for (long long i = 0; i < length; ++i) q[cycle[i]] = cycle[(i + shift) % length];
  }
  return q;
}

template <class T = int> int permutation_sign(const std::vector<T>& p) {
  return (p.size() - permutation_cycles(p).size()) % 2 ? -1 : 1;
}
