template <class Expected, class Item, class Identity, class Op> constexpr bool deduces(Item, Identity, Op) {
  return std::is_same_v<WideProductType<Item, Identity, Op>, Expected>;
}

void run() {
  auto least = [](auto a, auto b) { return std::min(a, b); };
  auto narrow = [](int32_t a, int32_t b) { return std::min(a, b); };
  CHECK(deduces<long long>(1, 0, least) && deduces<long long>(1, 1e18, least) && deduces<double>(0.5, 0, least));
  CHECK(deduces<int32_t>(1, 0, narrow) && deduces<int64_t>(int64_t(1), 0, least));
  CHECK(deduces<bool>(true, false, std::logical_or<>()));
}
