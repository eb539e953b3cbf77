#include "../../../../algorithms/cpp/math/modint.hpp"

template <class Value, class Tag, class... Arguments> constexpr bool deduces(Arguments...) {
  using Types = LazyTypes<Arguments...>;
  return std::is_same_v<typename Types::Value, Value> && std::is_same_v<typename Types::Tag, Tag>;
}

void run() {
  using Wide = long long;
  using Mint = ModInt<7>;
  std::plus<> add;
  auto most = [](auto a, auto b) { return std::max(a, b); };
  auto narrow = [](int32_t a, int32_t b) { return std::max(a, b); };
  auto assign = [](auto tag, auto x) { return tag == -1e18 ? x : tag; };
  auto add_each = [](auto tag, auto sum, auto length) { return sum + tag * length; };
  CHECK(deduces<Wide, Wide>(1, 0, add, 0, add_each, add) && deduces<Wide, Wide>(1, 0, most, 0, add, add));
  CHECK(deduces<Wide, Wide>(1, 0, most, 0, most, most) && deduces<Wide, Wide>(1LL, 0, most, -1e18, assign, assign));
  CHECK(deduces<int32_t, int32_t>(1, 0, narrow, 0, most, most));
  CHECK(deduces<int64_t, int64_t>(int64_t(1), 0, most, 0, most, most));
  CHECK(deduces<double, double>(0.5, 0, add, 0, add_each, add) && deduces<double, double>(1, 0, most, 0.0, add, add));
  CHECK(deduces<Mint, Mint>(Mint(), 0, add, 1, std::multiplies<>(), std::multiplies<>()));
  CHECK(deduces<Mint, Wide>(Mint(), 0, add, 0, [](Wide e, Mint x) { return x * Mint(2).pow(e); }, add));
  auto later = [](auto newer, auto older) { return newer == -1 ? older : newer; };
  CHECK(deduces<Mint, Wide>(Mint(), 0, add, -1, [](auto tag, auto x) { return tag == -1 ? x : Mint(tag); }, later));
  using Line = std::pair<Wide, Wide>;
  auto apply = [](Line f, auto x) { return f.first * x + f.second; };
  CHECK(deduces<Wide, Line>(1, 0, most, Line(1, 0), apply, [](Line f, Line) { return f; }));
  CHECK(act_on_product(add_each, 2, 3, 4) == 11 && act_on_product(add, 2, 3, 4) == 5);
}
