// For each suffix of a sequence, the length of its common prefix with the whole (Z algorithm).
// Also: z_algorithm, zalgorithm, z_array, zfunc
// Complexity: O(n)
//
// z_function(s): for each i, the length of the common prefix of s and s[i..n). The first is n.
//
// Example:
//   assert(z_function("abacaba") == std::vector<int>({7, 0, 1, 0, 3, 0, 1}));
#pragma once
#include <algorithm>
#include <string_view>
#include <vector>

template <class Seq, class = typename Seq::value_type> std::vector<int> z_function(const Seq& s) {
  int n = (int)s.size();
  std::vector<int> z(n);
  if (n > 0) z[0] = n;
  for (int i = 1, l = 0, r = 0; i < n; ++i) {  // s[l..r) is the match that reaches furthest.
    int k = i < r ? std::min(z[i - l], r - i) : 0;
    while (i + k < n && s[k] == s[i + k]) ++k;
    if (i + k > r) l = i, r = i + k;
    z[i] = k;
  }
  return z;
}

inline std::vector<int> z_function(const char* s) { return z_function(std::string_view(s)); }
