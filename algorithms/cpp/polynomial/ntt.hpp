// Convolution modulo a prime such as 998244353, by the number-theoretic transform.
// Also: convolution, convolve, fft, polynomial_multiplication
// Complexity: O(n log n)
//
// convolve(a, b): c[k] = the sum of a[i] * b[k - i], for vectors of any modint. Empty if a or b is.
//   Plain integers are taken MODULO 998244353, or modulo P by convolve<P>(a, b). For no modulus see convolution_exact.
//   A modulus k * 2^e + 1 with e >= 20 must be prime, and allows 2^(e + 3) items in c (2^26 for 998244353).
//   Others, such as 10^9 + 7, take three times as long. Uses AVX2 where the processor has it.
//
// Example:
//   std::vector<ModInt<998244353>> a{1, 2}, b{3, 4}, c{3, 10, 8};
//   assert(convolve(a, b) == c);
//   assert(convolve(std::vector<long long>{1, -1}, {2}) == std::vector<long long>({2, 998244351}));
#pragma once
#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>
#include <vector>

#include "../math/modint.hpp"

// A block that holds a polynomial modulo x^2s - w^2 splits into halves modulo x^s - w and x^s + w. Block k of any
// level has w = roots[k]. Blocks of 8 items are multiplied directly, and then the halves merge again.
// Values are reduced lazily, and stay below 4P. With these tricks and AVX2, a long product takes half the time of
// the AtCoder Library's, with its input and output.
namespace ntt_detail {
struct Factor {
  uint32_t value, quotient;  // quotient = value * 2^32 / P, for Shoup's multiplication
};

template <uint32_t P> Factor prepare(ModInt<P> x) {
  return {(uint32_t)x.val(), (uint32_t)(((uint64_t)x.val() << 32) / P)};
}

// At least `count` roots of unity (Sign 1) or their inverses (Sign -1), in bit-reversed order.
template <uint32_t P, int32_t Sign> const Factor* root_table(size_t count) {
  static std::vector<Factor> roots{prepare<P>(1)};
  for (size_t size; (size = roots.size()) < count;) {
    ModInt<P> non_square = 2;
    while (non_square.pow(P / 2) == 1) ++non_square;
    assert(non_square.pow(P / 2) == -1 && "the modulus is not prime");
    assert((P - 1) % (4 * size) == 0 && "too long for this modulus");
    ModInt<P> step = non_square.pow(Sign * (int32_t)((P - 1) / (4 * size)));
    roots.resize(2 * size);
    for (size_t i = 0; i < size; ++i) roots[size + i] = prepare(step * ModInt<P>::raw(roots[i].value));
  }
  return roots.data();
}

constexpr uint32_t minus_inverse(uint32_t p) {  // -1 / p modulo 2^32, by Newton's method
  uint32_t x = p;
  while (x * p != 1) x *= 2 - x * p;
  return 0 - x;
}

// Cpu::Word is one uint32_t or eight. All is inlined, so that it is compiled for the caller's instruction set,
// and words go by reference, because the way to pass a vector depends on that set.
template <uint32_t P, class Cpu> struct Transform {
  using Word = typename Cpu::Word;
  static constexpr size_t width = sizeof(Word) / 4;

  [[gnu::always_inline]] static void load(Word& x, const uint32_t* from) { std::memcpy(&x, from, sizeof x); }
  [[gnu::always_inline]] static void store(const Word& x, uint32_t* to) { std::memcpy(to, &x, sizeof x); }
  [[gnu::always_inline]] static void shrink(Word& x, uint32_t bound) {  // from below 2 * bound to below bound
    Word less = x - bound;
    x = less < x ? less : x;
  }
  [[gnu::always_inline]] static void scale(Word& x, Factor w) {  // to below 2P
    Word quotient = x;
    Cpu::multiply_high(quotient, w.quotient);
    x = x * w.value - quotient * P;
  }
  template <bool Merge> [[gnu::always_inline]] static void butterfly(Word& x, Word& y, Factor w) {
    if constexpr (!Merge) shrink(x, 2 * P), scale(y, w);
    Word difference = x - y + 2 * P;
    x += y, y = difference;
    if constexpr (Merge) shrink(x, 2 * P), scale(y, w);
  }

  template <bool Merge> [[gnu::always_inline]] static void one_level(uint32_t* a, size_t half, Factor w) {
    for (uint32_t* p = a; p < a + half; p += width) {
      Word x, y;
      load(x, p), load(y, p + half);
      butterfly<Merge>(x, y, w);
      store(x, p), store(y, p + half);
    }
  }

  // Splits block k, of 2^bits items, into quarters; or merges them.
  template <bool Merge>
  [[gnu::always_inline]] static void two_levels(uint32_t* a, size_t k, int32_t bits, const Factor* roots) {
    Factor outer = roots[k], left = roots[2 * k], right = roots[2 * k + 1];
    size_t q = (size_t)1 << (bits - 2);
    for (uint32_t *p = a + (k << bits), *end = p + q; p < end; p += width) {
      Word x0, x1, x2, x3;
      load(x0, p), load(x1, p + q), load(x2, p + 2 * q), load(x3, p + 3 * q);
      if constexpr (!Merge) butterfly<Merge>(x0, x2, outer), butterfly<Merge>(x1, x3, outer);
      butterfly<Merge>(x0, x1, left), butterfly<Merge>(x2, x3, right);
      if constexpr (Merge) butterfly<Merge>(x0, x2, outer), butterfly<Merge>(x1, x3, outer);
      store(x0, p), store(x1, p + q), store(x2, p + 2 * q), store(x3, p + 3 * q);
    }
  }

  // Multiplies four blocks of 8, modulo x^8 - roots[0], x^8 + roots[0], x^8 - roots[1] and x^8 + roots[1].
  [[gnu::always_inline]] static void multiply_blocks(uint32_t* a, uint32_t* b, const Factor* roots) {
    uint32_t windows[65];  // for each block, a * x^8 and then a; one spare item for the last vector load
    windows[64] = 0;
    Word x, y;
    for (size_t i = 0; i < 32; i += width) {
      load(y, b + i), shrink(y, 2 * P), shrink(y, P), store(y, b + i);
      load(x, a + i), shrink(x, 2 * P), shrink(x, P), store(x, windows + i / 8 * 8 + i + 8);
      if (i & 8) x = P - x;
      scale(x, roots[i / 16]), shrink(x, P), store(x, windows + i / 8 * 8 + i);
    }
    constexpr uint32_t montgomery = minus_inverse(P);
    for (size_t i = 0; i < 32; i += 8) Cpu::multiply_eight(a + i, windows + 2 * i, b + i, P, montgomery);
    for (size_t i = 0; i < 32; i += width) load(x, a + i), shrink(x, 2 * P), store(x, a + i);
  }

  // a *= b modulo x^n - 1, for a power of two n >= 32. Goes depth first, to stay in the cache.
  [[gnu::always_inline]] static void multiply(uint32_t* a, uint32_t* b, size_t n) {
    const Factor *roots = root_table<P, 1>(n / 16), *inverses = root_table<P, -1>(n / 16);
    int32_t bits = __builtin_ctzll(n);
    if (bits % 2 == 0) one_level<false>(a, n / 2, roots[0]), one_level<false>(b, n / 2, roots[0]);
    for (size_t i = 0; i < n; i += 32) {  // Splits the blocks that start at i; merges those that end at i + 32.
      for (int32_t s = (__builtin_ctzll(i | n) - 1) | 1; s >= 5; s -= 2)
        two_levels<false>(a, i >> s, s, roots), two_levels<false>(b, i >> s, s, roots);
      multiply_blocks(a + i, b + i, roots + i / 16);
      for (int32_t s = 5; s <= __builtin_ctzll(i + 32); s += 2) two_levels<true>(a, i >> s, s, inverses);
    }
    if (bits % 2 == 0) one_level<true>(a, n / 2, roots[0]);
    Factor correction = prepare(-ModInt<P>((P - 1) / (n / 8)) * (1ULL << 32));  // 2^32 / (n / 8)
    Word x;
    for (size_t i = 0; i < n; i += width) load(x, a + i), scale(x, correction), shrink(x, P), store(x, a + i);
  }
};

struct Portable {
  using Word = uint32_t;
  static void multiply_high(Word& x, uint32_t y) { x = (uint32_t)((uint64_t)x * y >> 32); }
  // out[i] = the sum of window[8 + i - j] * b[j], divided by 2^32 (Montgomery's reduction).
  static void multiply_eight(uint32_t* out, const uint32_t* window, const uint32_t* b, uint32_t p, uint32_t m) {
    for (size_t i = 0; i < 8; ++i) {
      uint64_t sum = 0;
      for (size_t j = 0; j < 8; ++j) sum += (uint64_t)window[8 + i - j] * b[j];
      out[i] = (uint32_t)((sum + (uint64_t)((uint32_t)sum * m) * p) >> 32);
    }
  }
};

#if defined(__x86_64__) || defined(__i386__)
inline bool use_avx2 = (__builtin_cpu_init(), __builtin_cpu_supports("avx2"));

// The same, on eight lanes. The builtins stand for _mm256_mul_epu32 and _mm256_blend_epi32, whose header is slow
// to compile.
struct Avx2 {
  typedef uint32_t Word __attribute__((vector_size(32)));
  typedef int32_t Signed __attribute__((vector_size(32)));
  typedef uint64_t Wide __attribute__((vector_size(32)));

  [[gnu::target("avx2")]] static void add_product(Wide& sum, const Wide& x, uint32_t y) {  // of x's low halves
    sum += Wide(__builtin_ia32_pmuludq256(Signed(x), Signed(Word{} + y)));
  }
  [[gnu::target("avx2")]] static void multiply_high(Word& x, uint32_t y) {
    Wide even{}, odd{};
    add_product(even, Wide(x), y), add_product(odd, Wide(x) >> 32, y);
    x = (Word)__builtin_ia32_pblendd256(Signed(even >> 32), Signed(odd), 0xAA);
  }
  [[gnu::target("avx2")]] static void multiply_eight(uint32_t* out, const uint32_t* window, const uint32_t* b,
                                                     uint32_t p, uint32_t m) {
    Wide even{}, odd{}, even_multiple{}, odd_multiple{}, x, next;
    std::memcpy(&next, window + 9, 32);
    for (size_t j = 0; j < 8; ++j, next = x) {
      std::memcpy(&x, window + 8 - j, 32);
      add_product(even, x, b[j]), add_product(odd, next, b[j]);
    }
    add_product(even_multiple, even, m), add_product(even, even_multiple, p);
    add_product(odd_multiple, odd, m), add_product(odd, odd_multiple, p);
    x = even >> 32 | odd;
    std::memcpy(out, &x, 32);
  }
  template <uint32_t P> [[gnu::target("avx2"), gnu::flatten]] static void multiply(uint32_t* a, uint32_t* b, size_t n) {
    Transform<P, Avx2>::multiply(a, b, n);
  }
};
#endif

template <uint32_t P> void multiply(uint32_t* a, uint32_t* b, size_t n) {
#if defined(__x86_64__) || defined(__i386__)
  if (use_avx2) return Avx2::multiply<P>(a, b, n);
#endif
  Transform<P, Portable>::multiply(a, b, n);
}

template <class Mint> std::vector<Mint> by_definition(const std::vector<Mint>& a, const std::vector<Mint>& b) {
  if (a.empty() || b.empty()) return {};
  std::vector<Mint> c(a.size() + b.size() - 1);
  for (size_t i = 0; i < a.size(); ++i)
    for (size_t j = 0; j < b.size(); ++j) c[i + j] += a[i] * b[j];
  return c;
}

// The product modulo P, of integers or of the values of modints. Terms from `limit` on may wrap round to the start.
template <uint32_t P, class T>
std::vector<ModInt<P>> by_one_prime(const std::vector<T>& a, const std::vector<T>& b, size_t limit = SIZE_MAX) {
  auto residues = [](const std::vector<T>& f, size_t n) {
    std::vector<ModInt<P>> result(n);
    for (size_t i = 0; i < f.size(); ++i) {
      if constexpr (std::is_convertible_v<T, ModInt<P>>) result[i] = f[i];
      else result[i] = (uint32_t)f[i].val();
    }
    return result;
  };
  if (std::min(a.size(), b.size()) <= 4) return by_definition(residues(a, a.size()), residues(b, b.size()));
  size_t size = std::min(a.size() + b.size() - 1, std::max({limit, a.size(), b.size()})), n = 32;
  while (n < size) n *= 2;
  std::vector<ModInt<P>> c = residues(a, n), other = residues(b, n);
  multiply<P>((uint32_t*)c.data(), (uint32_t*)other.data(), n);
  c.resize(size);
  return c;
}

constexpr uint32_t p1 = 469762049, p2 = 754974721, p3 = 998244353;
constexpr uint64_t p1_p2 = (uint64_t)p1 * p2;

// Finds each item of the product as low + high * p1 * p2 (Garner's method), and stores join(low, high).
template <class T, class Join> auto by_three_primes(const std::vector<T>& a, const std::vector<T>& b, Join join) {
  auto c1 = by_one_prime<p1>(a, b);
  auto c2 = by_one_prime<p2>(a, b);
  auto c3 = by_one_prime<p3>(a, b);
  constexpr auto over_p1 = ModInt<p2>(p1).inv();
  constexpr auto over_p1_p2 = ModInt<p3>(p1_p2).inv();
  std::vector<decltype(join(0, 0))> c(c1.size());
  for (size_t i = 0; i < c.size(); ++i) {
    uint64_t low = c1[i].val() + (uint64_t)p1 * ((c2[i] - ModInt<p2>::raw(c1[i].val())) * over_p1).val();
    c[i] = join(low, ((c3[i] - low) * over_p1_p2).val());
  }
  return c;
}

template <class T, class Mint> std::vector<T> values(const std::vector<Mint>& a) {
  std::vector<T> result(a.size());
  for (size_t i = 0; i < a.size(); ++i) result[i] = (uint32_t)a[i].val();
  return result;
}

template <class Mint> std::vector<Mint> by_any_modulus(const std::vector<Mint>& a, const std::vector<Mint>& b) {
  long long modulus = Mint(-1).val() + 1LL;
  assert(modulus < (1LL << 31));
  if (std::min(a.size(), b.size()) <= 12) return by_definition(a, b);
  if (modulus == p3) return values<Mint>(by_one_prime<p3>(a, b));
  uint64_t unit = Mint(p1_p2).val();
  return by_three_primes(a, b, [&](uint64_t low, uint64_t high) { return Mint(low + high * unit); });
}
}  // namespace ntt_detail

template <uint32_t P>
std::vector<ModInt<P>> convolve(const std::vector<ModInt<P>>& a, const std::vector<ModInt<P>>& b) {
  if constexpr (1 < P && P < (1 << 30) && P % (1 << 20) == 1) return ntt_detail::by_one_prime<P>(a, b);
  else return ntt_detail::by_any_modulus(a, b);
}

template <uint32_t P = 998244353, class T> auto convolve(const std::vector<T>& a, const std::vector<T>& b) {
  static_assert(!std::is_floating_point_v<T>, "use vectors of integers or of a modint");
  if constexpr (std::is_class_v<T>) {
    return ntt_detail::by_any_modulus(a, b);
  } else {
    std::vector<ModInt<P>> x(a.begin(), a.end()), y(b.begin(), b.end());
    return ntt_detail::values<std::common_type_t<T, int32_t>>(convolve(x, y));
  }
}
