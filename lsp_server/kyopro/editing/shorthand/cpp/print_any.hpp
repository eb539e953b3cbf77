#include <iterator>
#include <ostream>
#include <tuple>
// Prints a value of any type: one that a stream knows, a container, a pair or tuple, a modint or a 128-bit integer.
template <class T> void print_any(std::ostream& out, const T& value) {
  auto streams = [](const auto& x) -> decltype(void(std::declval<std::ostream&>() << x)) {};
  auto has_items = [](const auto& x) -> decltype(void(std::begin(x))) {};
  auto has_parts = [](const auto& x) -> decltype(void(std::get<0>(x))) {};
  auto has_val = [](const auto& x) -> decltype(void(x.val())) {};
  const char* gap = "";
  if constexpr (std::is_invocable_v<decltype(streams), const T&>) {
    if (std::is_floating_point_v<T> && !(out.flags() & std::ios::fixed)) (out << std::fixed).precision(10);
    out << value;
  } else if constexpr (std::is_invocable_v<decltype(has_items), const T&>) {
    using Item = decltype(*std::begin(value));
    bool is_row = std::is_invocable_v<decltype(has_items), Item> || std::is_invocable_v<decltype(has_parts), Item>;
    for (const auto& item : value) print_any(out << gap, item), gap = is_row ? "\n" : " ";
  } else if constexpr (std::is_invocable_v<decltype(has_parts), const T&>) {
    std::apply([&](const auto&... parts) { ((print_any(out << gap, parts), gap = " "), ...); }, value);
  } else if constexpr (std::is_invocable_v<decltype(has_val), const T&>) {
    out << value.val();
  } else {
    static_assert(std::is_convertible_v<T, long long>, "this type cannot be printed whole; print its members");
    if (value / 10) print_any(out, value / 10);
    else if (value < 0) out << '-';
    out << char('0' + (value < 0 ? -(value % 10) : value % 10));
  }
}
