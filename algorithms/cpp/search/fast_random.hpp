// A quick random generator for inner loops (SplitMix64).
// Also: fast_rng, xorshift, xoshiro, fast_rand
// Complexity: O(1)
// Rare: yes
//
// FastRandom(seed): with no seed, the numbers differ in each run. It works with std::shuffle and the distributions.
//   random(): 64 random bits.
//   range(low, high): an integer in [low, high), for high - low <= 2^32. Each is as likely, to within 1 / 2^32.
//   real(): a double in [0, 1).
//   seed(x): starts again from that seed.
//
// Example:
//   FastRandom dice(1);
//   int face = dice.range(1, 7);
//   assert(1 <= face && face <= 6 && dice.real() < 1);
#pragma once
#include <cassert>
#include <chrono>
#include <cstdint>

struct FastRandom {
  using result_type = uint64_t;
  uint64_t state;

  FastRandom() : state(std::chrono::steady_clock::now().time_since_epoch().count()) {}
  explicit FastRandom(uint64_t first) : state(first) {}
  void seed(uint64_t first) { state = first; }
  static constexpr uint64_t min() { return 0; }
  static constexpr uint64_t max() { return UINT64_MAX; }

  uint64_t operator()() {
    uint64_t x = state += 0x9e3779b97f4a7c15;
    x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9;
    x = (x ^ x >> 27) * 0x94d049bb133111eb;
    return x ^ x >> 31;
  }
  long long range(long long low, long long high) {
    uint64_t width = (uint64_t)high - (uint64_t)low;
    assert(low < high && width <= 1ULL << 32);
    return low + (long long)(((*this)() >> 32) * width >> 32);
  }
  double real() { return (double)(int64_t)((*this)() >> 11) * 0x1p-53; }
};
