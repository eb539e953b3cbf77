#include "math/modint.hpp"

void run() {
  auto step = [](long long state, int digit) { return (state * 3 + digit + 1) % 7 + 10000000000; };
  for (int base : {2, 10, 16}) {
    std::map<long long, long long> expected;
    CHECK(digit_dp(-1, 0, step, base).empty());
    for (int limit = 0; limit < 300; ++limit) {
      auto state_of = [&](auto& self, int x) -> long long { return step(x < base ? 0 : self(self, x / base), x % base); };
      ++expected[state_of(state_of, limit)];
      CHECK(digit_dp(limit, 0, step, base) == expected);
      if (base == 10) CHECK(digit_dp("0" + std::to_string(limit), 0, step) == expected);
    }
  }
  using Mint = ModInt<998244353>;
  auto has_seven = digit_dp<Mint>(std::string(50, '9'), false, [](bool seen, int digit) { return seen || digit == 7; });
  CHECK(has_seven[false] == Mint(9).pow(50));
}
