// Counts the permutations that rise at exactly the given positions and fall at the others.
// Also: ascent_set, descent_set, up_down_permutations
// Complexity: O(n + m^2) for m positions
// Rare: yes
//
// permutations_with_ascents<Mint>(n, ascents): the permutations p of n items where p[i] < p[i + 1] for just the i in
//   ascents. Those are different, in [0, n - 1), in any order. The modulus is a prime above n.
//
// Example:
//   assert(permutations_with_ascents<ModInt<998244353>>(4, {0, 2}) == 5);
#pragma once
#include <algorithm>
#include <cassert>
#include <vector>

#include "../math/binomial.hpp"

template <class Mint> Mint permutations_with_ascents(int n, std::vector<int> ascents) {
  Binomial<Mint> binomial(n);
  if (n == 0 && ascents.empty()) return 1;
  // A multinomial counts the permutations that rise at most at some of these cuts; each unused cut flips the sign.
  std::vector<int> cuts = {0};
  std::sort(ascents.begin(), ascents.end());
  for (int ascent : ascents) cuts.push_back(ascent + 1);
  cuts.push_back(n);
  std::vector<Mint> ways(cuts.size());  // up to each cut, over the factorial of that length, with alternating signs
  ways[0] = 1;
  for (std::size_t end = 1; end < cuts.size(); ++end) {
    assert(cuts[end - 1] < cuts[end]);
    Mint sum = 0;
    for (std::size_t i = 0; i < end; ++i) sum += ways[i] * binomial.inverse_factorial(cuts[end] - cuts[i]);
    ways[end] = -sum;
  }
  return (ascents.size() % 2 ? ways.back() : -ways.back()) * binomial.factorial(n);
}
