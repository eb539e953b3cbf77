// The determinant modulo a number that need not be prime, by Euclid's algorithm on the rows.
// Also: det_any_mod, determinant_composite_mod, matrix_det_arbitrary_mod
// Complexity: O(n^3 + n^2 log m)
// Rare: yes
//
// determinant_any_mod(a): the determinant of a square a, a vector of rows of modints.
//
// Example:
//   std::vector<std::vector<ModInt<12>>> a{{4, 3}, {6, 2}};
//   assert(determinant_any_mod(a) == 8 - 18);
#pragma once
#include <cassert>
#include <cstddef>
#include <vector>

#include "../math/modint.hpp"

template <class Mint> Mint determinant_any_mod(std::vector<std::vector<Mint>> a) {
  size_t n = a.size();
  Mint determinant = 1;
  for (size_t top = 0; top < n; ++top) {
    for (size_t i = top; i < n; ++i) {
      assert(a[i].size() == n);
      while (i != top && a[i][top] != 0) {
        if (a[top][top] != 0) {
          Mint quotient = a[i][top].val() / a[top][top].val();
          for (size_t j = top; j < n; ++j) a[i][j] -= quotient * a[top][j];
          if (a[i][top] == 0) break;
        }
        a[i].swap(a[top]);
        determinant = -determinant;
      }
    }
    determinant *= a[top][top];
  }
  return determinant;
}
