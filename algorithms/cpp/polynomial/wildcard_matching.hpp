// Finds a pattern in a text, where both may hold wildcards that match any one character.
// Also: wildcard, wildcard_pattern_matching, fft_string_matching
// Complexity: O(n log n)
// Rare: yes
//
// wildcard_matches(text, pattern, wildcard = '?'): each i where the pattern fits the text from i on, ascending.
//   The sums are exact, so no input can cause a false match.
//
// Example:
//   assert(wildcard_matches("ab?ba", "a?a") == std::vector<int>({0, 2}));
#pragma once
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "convolution_exact.hpp"

inline std::vector<int> wildcard_matches(const std::string& text, const std::string& pattern, char wildcard = '?') {
  if (pattern.size() > text.size()) return {};
  auto powers = [&](const std::string& s, size_t e) {  // of the characters' codes; 0 for a wildcard
    std::vector<long long> result;
    for (char c : s) {
      long long code = (uint8_t)c, power[] = {1, code, code * code};
      result.push_back(c == wildcard ? 0 : power[e]);
    }
    return result;
  };
  // The sum of (t - p)^2 = t^2 - 2tp + p^2 over the pairs that have no wildcard.
  std::vector<long long> distance(text.size() - pattern.size() + 1);
  std::string reversed(pattern.rbegin(), pattern.rend());
  for (size_t e = 0; e <= 2 && !pattern.empty(); ++e) {
    std::vector<long long> sums = convolve_exact(powers(text, e), powers(reversed, 2 - e));
    for (size_t i = 0; i < distance.size(); ++i) distance[i] += (e == 1 ? -2 : 1) * sums[i + pattern.size() - 1];
  }
  std::vector<int> starts;
  for (size_t i = 0; i < distance.size(); ++i)
    if (distance[i] == 0) starts.push_back((int)i);
  return starts;
}
