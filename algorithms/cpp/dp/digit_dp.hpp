// Counts the numbers from 0 to a limit by a state that is built from their digits.
// Also: keta_dp, digits_dp, count_by_digits
// Complexity: O(digits * base * states * log states)
//
// digit_dp<Count>(limit, start, step, base = 10): a map from each final state to how many of 0..limit, limit
//   included, end in it. A number's state begins as start, and each digit, the highest first, makes it
//   step(state, digit). There are no leading zeros, but 0 has the digit 0. States need <. The limit is an integer,
//   or a string of digits 0..9. Count is long long by default; name a ModInt for a longer limit.
//
// Example:
//   auto by_digit_sum = digit_dp(30, 0, [](int sum, int digit) { return (sum + digit) % 4; });
//   assert(by_digit_sum[0] == 7);  // 0, 4, 8, 13, 17, 22, 26
#pragma once
#include <algorithm>
#include <cassert>
#include <limits>
#include <map>
#include <string_view>
#include <type_traits>
#include <vector>

namespace digit_dp_detail {
template <class Count, class Start, class Step>
auto count(const std::vector<int>& digits, Start start, Step& step, int base) {
  using State = std::common_type_t<Start, std::invoke_result_t<Step&, Start&, int>>;
  std::map<State, Count> below;  // the prefixes that are already smaller than the limit's
  State empty = start, tight = start;
  for (std::size_t i = 0; i < digits.size(); ++i) {
    std::map<State, Count> next;
    for (const auto& [state, ways] : below)
      for (int digit = 0; digit < base; ++digit) next[step(state, digit)] += ways;
    for (int digit = i == 0 ? 1 : 0; digit < digits[i]; ++digit) next[step(tight, digit)] += 1;
    for (int digit = 1; i > 0 && digit < base; ++digit) next[step(empty, digit)] += 1;  // Shorter numbers begin.
    tight = step(tight, digits[i]);
    below.swap(next);
  }
  if (!digits.empty()) below[tight] += 1;
  below[step(empty, 0)] += 1;
  return below;
}
}  // namespace digit_dp_detail

template <class Count = long long, class Start, class Step>
auto digit_dp(std::string_view limit, Start start, Step step, int base = 10) {
  std::vector<int> digits;
  [[maybe_unused]] long double value = 0;
  for (char c : limit) {
    assert('0' <= c && c - '0' < std::min<int>(base, 10));
    if (c != '0' || !digits.empty()) digits.push_back(c - '0');
    value = value * base + (c - '0');
  }
  if constexpr (std::is_integral_v<Count>) assert(value < std::numeric_limits<Count>::max() && "name a ModInt");
  return digit_dp_detail::count<Count>(digits, start, step, base);
}

template <class Count = long long, class Start, class Step>
auto digit_dp(long long limit, Start start, Step step, int base = 10) {
  assert(base >= 2);
  std::vector<int> digits;
  for (long long rest = limit; rest > 0; rest /= base) digits.insert(digits.begin(), (int)(rest % base));
  auto counts = digit_dp_detail::count<Count>(digits, start, step, base);
  if (limit < 0) counts.clear();
  return counts;
}
