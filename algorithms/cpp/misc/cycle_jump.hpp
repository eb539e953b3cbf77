// Step n of a process that repeats sooner or later, for huge n (Brent's cycle finding).
// Also: brent, floyd_cycle, tortoise_and_hare, eventually_periodic, kth_step, find_period
// Complexity: O(min(n, tail + period)) steps, O(1) states of memory
//
// cycle_jump(start, step, n): the state after n >= 0 uses of step(state). States need only ==.
// cycle_jump_sum(start, step, n, value): the sum of value(state) over the first n states, start included.
//   Its type is the one that value returns, widened to long long if that is a smaller integer.
// cycle_shape(start, step): {tail, period}, the least pair where state tail + period equals state tail.
//
// Example:
//   auto twice = [](int x) { return 2 * x % 100; };
//   assert(cycle_jump(1, twice, 1000000000000000000) == 76);
//   assert(cycle_shape(1, twice) == std::make_pair(2LL, 20LL));
#pragma once
#include <cassert>
#include <type_traits>
#include <utility>

namespace cycle_jump_detail {
// What step returns, so that a start of 1 does not cut long long states down to int.
template <class Start, class Step>
using State = std::common_type_t<std::invoke_result_t<Step&, Start&>, Start>;

// Moves on until a state comes again, and returns the period; or 0 if the steps run out first.
template <class T, class Step, class Visit> long long find_period(T& state, Step& step, long long& steps, Visit visit) {
  assert(steps >= 0);
  T mark = state;
  for (long long since = 1, patience = 1; steps > 0; ++since) {
    visit(state), state = step(state), --steps;
    if (state == mark) return since;
    if (since == patience) mark = state, since = 0, patience *= 2;
  }
  return 0;
}
}  // namespace cycle_jump_detail

template <class Start, class Step> auto cycle_jump(Start start, Step step, long long n) {
  cycle_jump_detail::State<Start, Step> state = start;
  if (long long period = cycle_jump_detail::find_period(state, step, n, [](auto&) {})) n %= period;
  for (; n > 0; --n) state = step(state);
  return state;
}

template <class Start, class Step, class Value> auto cycle_jump_sum(Start start, Step step, long long n, Value value) {
  cycle_jump_detail::State<Start, Step> state = start;
  decltype(value(state) * 1LL) total{}, lap{};
  long long period = cycle_jump_detail::find_period(state, step, n, [&](auto& seen) { total += value(seen); });
  if (period && n >= period) {
    for (long long i = 0; i < period; ++i) lap += value(state), state = step(state);
    total += lap * (n / period), n %= period;
  }
  for (; n > 0; --n) total += value(state), state = step(state);
  return total;
}

template <class Start, class Step> std::pair<long long, long long> cycle_shape(Start start, Step step) {
  cycle_jump_detail::State<Start, Step> behind = start, ahead = start;
  long long steps = 1LL << 62, period = cycle_jump_detail::find_period(ahead, step, steps, [](auto&) {}), tail = 0;
  for (ahead = cycle_jump(behind, step, period); !(behind == ahead); ++tail) behind = step(behind), ahead = step(ahead);
  return {tail, period};
}
