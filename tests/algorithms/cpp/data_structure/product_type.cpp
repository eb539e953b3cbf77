template <class Expected, class Item, class Identity, class Op> constexpr bool deduces(Item, Identity, Op) {
  return std::is_same_v<ProductType<Item, Identity, Op>, Expected>;
}

void run() {
  auto add = [](auto a, auto b) { return a + b; };
  auto least = [](auto a, auto b) { return std::min(a, b); };
  auto narrow = [](int32_t a, int32_t b) { return std::min(a, b); };
  CHECK(deduces<long long>(1, 0, add) && deduces<long long>(1, 0, std::plus<>()) && deduces<long long>('a', 0, add));
  CHECK(deduces<long long>(1, LLONG_MAX, least) && deduces<long long>(1LL, 0, least));
  CHECK(deduces<long long>(1, 1e18, least) && deduces<long long>(1LL, 1e18, least));
  CHECK(deduces<double>(1, 1.0, std::multiplies<>()) && deduces<double>(0.5, 0, add) && deduces<double>(0.5, 0, least));
  CHECK(deduces<int32_t>(1, 0, least) && deduces<int32_t>(1, 1e9, narrow));
  CHECK(deduces<int64_t>(int64_t(1), 0, add) && deduces<uint64_t>(uint64_t(1), 0, add));
  CHECK(deduces<bool>(true, false, std::logical_or<>()) && deduces<char>('a', 'z', least));
  CHECK(deduces<std::string>(std::string(), "", add) && deduces<std::complex<double>>(1, std::complex<double>(), add));
  auto capped = [](auto a, auto b) { return std::min(a + b, 1LL << 60); };  // It does not compile for narrow integers.
  CHECK(deduces<long long>(1LL, 0, capped) && deduces<long long>(1, 0LL, capped) && deduces<long long>(1LL, 0, narrow));
}
