// Prints any values to stderr: numbers, strings, containers, pairs and tuples, however nested.
// Also: debug, dbg, dump, pretty_print
// Complexity: O(the size of the output)
//
// debug_print(values...): writes them on one line to stderr. That takes time, also on a judge.
// debug_string(values...): the same line as a string. Stacks and queues are shown in the order in which
//   they pop. Other types need <<, or val() as a modint has.
//
// Example:
//   std::vector<std::pair<int, std::string>> names = {{1, "one"}, {2, "two"}};
//   assert(debug_string(names, 'x', true) == "[(1, \"one\"), (2, \"two\")] 'x' true");
#pragma once
#include <cstdio>
#include <iterator>
#include <sstream>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>

namespace debug_print_detail {
template <template <class> class Use, class T, class = void> constexpr bool has = false;
template <template <class> class Use, class T> constexpr bool has<Use, T, std::void_t<Use<T>>> = true;
template <class T> using Begin = decltype(std::begin(std::declval<const T&>()));
template <class T> using Fields = decltype(std::tuple_size<T>::value);
template <class T> using Pop = decltype(std::declval<T&>().pop(), std::declval<typename T::container_type>());
template <class T> using Top = decltype(std::declval<T&>().top());
template <class T> using Optional = decltype(std::declval<T&>().has_value());
template <class T> using Val = decltype(std::declval<const T&>().val());

template <class T> void show(std::ostream& out, const T& x) {
  [[maybe_unused]] auto item = [&out, gap = ""](const auto& y) mutable { show(out << std::exchange(gap, ", "), y); };
  if constexpr (std::is_same_v<T, char>) {
    out << '\'' << x << '\'';
  } else if constexpr (std::is_convertible_v<const T&, std::string_view> && !std::is_null_pointer_v<T>) {
    out << '"' << x << '"';
  } else if constexpr (has<Begin, T>) {
    out << '[';
    for (const auto& y : x) item(y);
    out << ']';
  } else if constexpr (has<Pop, T>) {
    out << '[';
    for (T rest = x; !rest.empty(); rest.pop()) {
      if constexpr (has<Top, T>) item(rest.top());
      else item(rest.front());
    }
    out << ']';
  } else if constexpr (has<Fields, T>) {
    out << '(';
    std::apply([&](const auto&... fields) { (item(fields), ...); }, x);
    out << ')';
  } else if constexpr (has<Optional, T>) {
    if (x.has_value()) show(out, *x);
    else out << "none";
  } else if constexpr (has<Val, T>) {
    out << x.val();
  } else if constexpr (std::is_enum_v<T> || std::is_same_v<T, signed char> || std::is_same_v<T, unsigned char>) {
    out << (long long)x;
  } else if constexpr (sizeof(T) > 8 && !std::is_class_v<T> && !std::is_floating_point_v<T>) {
    // Streams cannot write 128-bit integers.
    int digit = (int)(x % 10);
    if (x / 10) show(out, x / 10), out << (digit < 0 ? -digit : digit);
    else out << digit;
  } else {
    out << x;
  }
}
}  // namespace debug_print_detail

template <class... Values> std::string debug_string(const Values&... values) {
  std::ostringstream out;
  out.precision(12), out << std::boolalpha;
  [[maybe_unused]] const char* gap = "";
  (debug_print_detail::show(out << std::exchange(gap, " "), values), ...);
  return out.str();
}

template <class... Values> void debug_print(const Values&... values) {
  std::string line = debug_string(values...) + '\n';
  std::fwrite(line.data(), 1, line.size(), stderr);
}
