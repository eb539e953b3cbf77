// Products and powers of matrices, held as vectors of rows.
// Also: matrix_product, matrix_power, matpow, matmul, matrix_exponentiation, mat_pow, mat_mul
// Complexity: O(n^3) for a product; O(n^3 log e) for a power
//
// matrix_product(a, b): a * b, for numbers or modints. Each row of a is as long as b is high.
//   Here and below, items of int give items of long long. Modints use AVX2 where the processor has it.
// matrix_power(a, e): a^e, for a square a and e >= 0.
// matrix_apply(a, v): a * v, for a column vector v.
// identity_matrix<T>(n): the n by n identity.
//
// Example:
//   std::vector<std::vector<long long>> step{{1, 1}, {1, 0}};
//   assert(matrix_power(step, 10)[0][1] == 55 && matrix_apply(step, {5, 3})[0] == 8);
#pragma once
#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>
#include <vector>

#include "../math/any_modint.hpp"
#include "../math/wide_sums.hpp"

namespace matrix_detail {
template <class T> using Rows = std::vector<std::vector<T>>;

template <class Item, class T> T dot(const std::vector<Item>& a, const std::vector<T>& b) {
  assert(a.size() == b.size());
  if constexpr (is_word_modint<T>) {  // Sums in 96 bits and reduces once.
    uint64_t low = 0, carries = 0;
    for (size_t i = 0; i < a.size(); ++i)
      carries += __builtin_add_overflow(low, (uint64_t)(uint32_t)T(a[i]).val() * (uint32_t)b[i].val(), &low);
    return T(low) + T(carries << 32) * T(1ULL << 32);
  } else {
    T sum{};
    for (size_t i = 0; i < a.size(); ++i) sum += a[i] * b[i];
    return sum;
  }
}

// With AVX2, Library Checker's matrix_product takes a fifth of the time of the plain loop in `multiply`.
#if defined(__x86_64__) || defined(__i386__)
inline bool use_avx2 = (__builtin_cpu_init(), __builtin_cpu_supports("avx2"));

// Eight sums of 64 bits. The builtin stands for _mm256_mul_epu32, whose header is slow to compile.
struct EightSums {
  typedef uint32_t Word __attribute__((vector_size(32)));
  typedef int32_t Signed __attribute__((vector_size(32)));
  typedef uint64_t Wide __attribute__((vector_size(32)));
  Wide even, odd;

  [[gnu::target("avx2"), gnu::always_inline]] void add(uint32_t factor, const uint32_t* items) {
    Wide x;
    std::memcpy(&x, items, 32);
    even += Wide(__builtin_ia32_pmuludq256(Signed(x), Signed(Word{} + factor)));
    odd += Wide(__builtin_ia32_pmuludq256(Signed(x >> 32), Signed(Word{} + factor)));
  }
  [[gnu::target("avx2"), gnu::always_inline]] void shrink(uint64_t bound) {  // from below 2 * bound to below bound
    Word x = Word(even), y = Word(odd), less_x = x - Word(Wide{} + bound), less_y = y - Word(Wide{} + bound);
    even = Wide(less_x < x ? less_x : x);
    odd = Wide(less_y < y ? less_y : y);
  }
};

// Four rows times eight columns, of n items each. Eight more products fit in a sum while m <= 2^30.
[[gnu::target("avx2")]] inline void multiply_tile(const uint32_t* a, const uint32_t* b, size_t n, uint32_t m,
                                                  uint64_t (&tile)[4][8]) {
  uint64_t bound = (uint64_t)((1u << 31) / m * m) << 32;
  EightSums s0{}, s1{}, s2{}, s3{};
  for (size_t k = 0; k < n;) {
    for (size_t end = k + 8 < n ? k + 8 : n; k < end; ++k, a += 4, b += 8)
      s0.add(a[0], b), s1.add(a[1], b), s2.add(a[2], b), s3.add(a[3], b);
    s0.shrink(bound), s1.shrink(bound), s2.shrink(bound), s3.shrink(bound);
  }
  EightSums sums[] = {s0, s1, s2, s3};
  for (size_t i = 0; i < 4; ++i)
    for (size_t j = 0; j < 8; ++j) tile[i][j] = j % 2 ? sums[i].odd[j / 2] : sums[i].even[j / 2];
}

template <class Mint> void multiply_by_tiles(const Rows<Mint>& a, const Rows<Mint>& b, Rows<Mint>& c) {
  size_t height = a.size(), n = b.size(), width = b[0].size();
  std::vector<uint32_t> rows(32 * n), columns((width + 7) * n);  // in the order in which a tile reads them
  for (size_t k = 0; k < n; ++k)
    for (size_t j = 0; j < width; ++j) columns[j / 8 * 8 * n + 8 * k + j % 8] = b[k][j].val();
  uint32_t m = (uint32_t)modulus_of<Mint>();
  for (size_t band = 0; band < height; band += 32) {  // rows that stay in the cache while all the columns pass
    for (size_t i = 0; i < 32 && band + i < height; ++i)
      for (size_t k = 0; k < n; ++k) rows[i / 4 * 4 * n + 4 * k + i % 4] = a[band + i][k].val();
    for (size_t left = 0; left < width; left += 8)
      for (size_t top = band; top < band + 32 && top < height; top += 4) {
        uint64_t tile[4][8];
        multiply_tile(&rows[(top - band) * n], &columns[left * n], n, m, tile);
        for (size_t i = 0; i < 4 && top + i < height; ++i)
          for (size_t j = 0; j < 8 && left + j < width; ++j) c[top + i][left + j] = tile[i][j];
      }
  }
}
#endif

template <class T> Rows<T> multiply(const Rows<T>& a, const Rows<T>& b) {
  size_t width = b.empty() ? 0 : b[0].size();
  assert(std::all_of(a.begin(), a.end(), [&](auto& row) { return row.size() == b.size() || width == 0; }));
  assert(std::all_of(b.begin(), b.end(), [&](auto& row) { return row.size() == width; }));
  Rows<T> c(a.size(), std::vector<T>(width));
#if defined(__x86_64__) || defined(__i386__)
  if constexpr (is_word_modint<T>) {
    if (use_avx2 && width >= 8 && b.size() >= 8 && modulus_of<T>() <= 1 << 30) {
      multiply_by_tiles(a, b, c);
      return c;
    }
  }
#endif
  std::vector<T> column(b.size());
  for (size_t j = 0; j < width; ++j) {
    for (size_t k = 0; k < b.size(); ++k) column[k] = b[k][j];
    for (size_t i = 0; i < a.size(); ++i) c[i][j] = dot(a[i], column);
  }
  return c;
}
}  // namespace matrix_detail

template <class T> std::vector<std::vector<T>> identity_matrix(int n) {
  std::vector<std::vector<T>> a(n, std::vector<T>(n));
  for (int i = 0; i < n; ++i) a[i][i] = 1;
  return a;
}

template <class T = void, class Item = T, class Vector = std::vector<Item>>
auto matrix_apply(const std::vector<std::vector<Item>>& a, const Vector& v) {
  auto column = widened<T>(v), result = column;
  using Sum = typename decltype(column)::value_type;
  static_assert(std::is_same_v<std::common_type_t<Item, Sum>, Sum>, "the matrix has wider items than the vector");
  result.resize(a.size());
  for (size_t i = 0; i < a.size(); ++i) result[i] = matrix_detail::dot(a[i], column);
  return result;
}

template <class T = void, class A = matrix_detail::Rows<T>, class B = A> auto matrix_product(const A& a, const B& b) {
  using Result = decltype(widened<T>(a));
  if constexpr (std::is_same_v<A, Result> && std::is_same_v<B, Result>) return Result(matrix_detail::multiply(a, b));
  else return Result(matrix_detail::multiply(widened<T>(a), widened<T>(b)));
}

template <class T = void, class A = matrix_detail::Rows<T>, class... Modulus>
auto matrix_power(const A& a, long long e, Modulus...) {
  static_assert(sizeof...(Modulus) == 0, "write matrix_power<mint>(a, e): the modulus comes from the items' type");
  assert(e >= 0 && (a.empty() || a[0].size() == a.size()));
  auto base = widened<T>(a), result = base;
  result = identity_matrix<typename decltype(base)::value_type::value_type>((int)a.size());
  for (; e; e >>= 1) {
    if (e & 1) result = matrix_detail::multiply(result, base);
    if (e > 1) base = matrix_detail::multiply(base, base);  // A last, unused square could overflow.
  }
  return result;
}
