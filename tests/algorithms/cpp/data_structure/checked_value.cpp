void run() {
  CHECK(checked_value<int32_t>(-5LL) == -5 && checked_value<int32_t>(2.5) == 2);
  CHECK(checked_value<int32_t>(std::size_t(7)) == 7 && checked_value<std::string>("a") == "a");
}
