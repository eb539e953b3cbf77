// The longest palindrome around every centre of a sequence (Manacher's algorithm).
// Also: palindrome, palindromes, enumerate_palindromes, longest_palindrome, is_palindrome
// Complexity: O(n) to build, O(1) for is_palindrome
//
// Manacher(s): for a string or a vector.
//   lengths: for each of the 2n - 1 centres, the length of the longest palindrome. Centre 2i is
//     item i, and centre 2i + 1 is the gap after it.
//   is_palindrome(l, r): whether s[l..r) is one.
//   longest(): the range (l, r) of the first longest palindrome. O(n).
//
// Example:
//   Manacher palindromes("abaa");
//   assert(palindromes.lengths == std::vector<int>({1, 0, 3, 0, 1, 2, 1}));
//   assert(palindromes.is_palindrome(2, 4) && palindromes.longest().second == 3);
#pragma once
#include <algorithm>
#include <cassert>
#include <string_view>
#include <utility>
#include <vector>

struct Manacher {
  std::vector<int> lengths;

  explicit Manacher(const char* s) : Manacher(std::string_view(s)) {}
  template <class Seq, class = typename Seq::value_type> explicit Manacher(const Seq& s) {
    int n = (int)s.size();
    lengths.resize(std::max<int>(2 * n - 1, 0));
    // The palindrome [l, r) has the centre l + r - 1. The one around `best` reaches furthest, to `reach`.
    for (int centre = 0, best = 0, reach = 0; centre < 2 * n - 1; ++centre) {
      int r = centre / 2 + 1;
      if (r < reach) r = std::min(reach, (centre + 1 + lengths[2 * best - centre]) / 2);
      int l = centre + 1 - r;
      while (l > 0 && r < n && s[l - 1] == s[r]) --l, ++r;
      lengths[centre] = r - l;
      if (r > reach) best = centre, reach = r;
    }
  }

  bool is_palindrome(int l, int r) const {
    assert(0 <= l && l <= r && 2 * r <= (int)lengths.size() + 1);
    return l == r || lengths[l + r - 1] >= r - l;
  }

  std::pair<int, int> longest() const {
    if (lengths.empty()) return {0, 0};
    int centre = (int)(std::max_element(lengths.begin(), lengths.end()) - lengths.begin());
    return {(centre + 1 - lengths[centre]) / 2, (centre + 1 + lengths[centre]) / 2};
  }
};
