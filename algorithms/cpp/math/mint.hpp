// The usual short name for integers modulo 998244353.
// Also: mint998244353, using_mint
// Complexity: O(1); pow, inv and division O(log)
//
// mint: ModInt<998244353>. For another modulus, such as 1000000007, change the number below.
//   For a modulus that is read from the input, see dynamic_modint.
//
// Example:
//   mint half = mint(1) / 2;
//   assert(half * 6 == 3 && half.val() == 499122177);
#pragma once
#include "modint.hpp"

using mint = ModInt<998244353>;
