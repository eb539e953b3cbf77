static_assert(std::is_same_v<SumType<bool>, long long> && std::is_same_v<SumType<uint32_t>, long long>);
static_assert(std::is_same_v<SumType<int64_t>, int64_t> && std::is_same_v<SumType<uint64_t>, uint64_t>);
static_assert(std::is_same_v<SumType<double>, double> && std::is_same_v<SumType<std::string>, std::string>);

void run() { CHECK(SumType<int32_t>(INT32_MAX) + INT32_MAX == 2LL * INT32_MAX); }
