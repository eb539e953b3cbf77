// The place of a permutation in lexicographic order, and the permutation at a place.
// Also: kth_permutation, lehmer_code, cantor_expansion, factoradic, permutation_index, unrank
// Complexity: O(n log n)
//
// permutation_rank(p): how many permutations of 0..n-1 come before p. That must fit in a long long, as it does for
//   n <= 20. permutation_rank<Mint>(p) counts with a modint, for any n.
// kth_permutation(n, k): the permutation of 0..n-1 that has rank k, for 0 <= k < n!.
//
// Example:
//   assert(permutation_rank({1, 2, 0}) == 3 && kth_permutation(3, 3) == std::vector<int>({1, 2, 0}));
#pragma once
#include <algorithm>
#include <cassert>
#include <cstddef>
#include <numeric>
#include <type_traits>
#include <vector>

#include "../data_structure/fenwick.hpp"

template <class Count = long long, class T = int> Count permutation_rank(const std::vector<T>& p) {
  int n = (int)p.size();
  Fenwick<int> used(n);
  Count rank = 0;
  for (int i = 0; i < n; ++i) {
    assert((size_t)p[i] < p.size() && !used.get((int)p[i]) && "not a permutation of 0..n-1");
    int smaller = (int)p[i] - used.prefix((int)p[i]);
    used.add((int)p[i], 1);
    if constexpr (std::is_integral_v<Count>) {
      [[maybe_unused]] bool overflows =
          __builtin_mul_overflow(rank, n - i, &rank) || __builtin_add_overflow(rank, smaller, &rank);
      assert(!overflows && "count with a modint");
    } else {
      rank = rank * (n - i) + smaller;
    }
  }
  return rank;
}

inline std::vector<int> kth_permutation(int n, long long k) {
  assert(n >= 0 && k >= 0);
  std::vector<int> p(n), digits;  // k in the factorial number system, lowest first
  std::iota(p.begin(), p.end(), 0);
  for (int base = 1; k; k /= base++) digits.push_back((int)(k % base));
  assert((int)digits.size() <= n && "k is not below n!");
  for (int i = (int)digits.size(); i--;) {
    auto place = p.end() - 1 - i;
    std::rotate(place, place + digits[i], place + digits[i] + 1);
  }
  return p;
}
