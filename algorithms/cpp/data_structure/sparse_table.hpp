// Range minimum, maximum, gcd, and, or: any idempotent operation on a fixed array, in O(1).
// Also: rmq, static_rmq, range_minimum_query
// Complexity: O(n log n) time and memory to build, O(1) per query
//
// SparseTable(values, op): op is associative and op(x, x) == x, so not a sum or xor. By default it is
//   the minimum. Numbers are kept in the wider of their own type and the one that op returns.
//   prod(l, r): op over [l, r), which is not empty.
//   size(): the number of items.
//
// Example:
//   std::vector<int> values = {12, 18, 8, 4};
//   assert(SparseTable(values).prod(0, 3) == 8);
//   assert(SparseTable(values, [](int a, int b) { return a | b; }).prod(2, 4) == 12);
#pragma once
#include <cassert>
#include <cstddef>
#include <type_traits>
#include <utility>
#include <vector>

namespace sparse_table_detail {
struct Minimum {
  template <class T> T operator()(const T& a, const T& b) const { return b < a ? b : a; }
};

template <class T, class Op, class Result = std::invoke_result_t<Op&, const T&, const T&>>
using Kept = typename std::conditional_t<std::is_arithmetic_v<T>, std::common_type<T, Result>, std::decay<T>>::type;
}  // namespace sparse_table_detail

template <class T, class Op = sparse_table_detail::Minimum> class SparseTable {
  static_assert(!std::is_null_pointer_v<T>, "write SparseTable(values, op), with no identity");
  static_assert(std::is_same_v<T, bool> || !std::is_same_v<std::invoke_result_t<Op&, const T&, const T&>, bool>,
                "op(a, b) must return a value, as max(a, b) does, and not compare");

 public:
  explicit SparseTable(std::vector<T> values, Op operation = Op()) : op(operation) {
    if constexpr (std::is_integral_v<T>) {
      for (const T x : values) {
        [[maybe_unused]] const T twice = op(x, x), thrice = op(twice, x);
        assert(twice == thrice && "op must be idempotent");
      }
    }
    rows.push_back(std::move(values));
    for (int half = 1; half < (int)rows.back().size(); half *= 2) {
      const std::vector<T>& below = rows.back();
      std::vector<T> row(below.begin() + half, below.end());
      for (int i = 0; i < (int)row.size(); ++i) row[i] = op(below[i], below[i + half]);
      rows.push_back(std::move(row));
    }
  }
  template <class Item> explicit SparseTable(const std::vector<Item>& values, Op operation = Op())
      : SparseTable(std::vector<T>(values.begin(), values.end()), operation) {}

  int size() const { return (int)rows[0].size(); }

  T prod(int l, int r) const {
    assert(0 <= l && l < r && r <= size());
    int level = 31 - __builtin_clz(r - l);
    return op(rows[level][l], rows[level][r - (1 << level)]);
  }

 private:
  Op op;
  std::vector<std::vector<T>> rows;  // rows[k][i] is op over [i, i + 2^k).
};

template <class T, class Op> SparseTable(std::vector<T>, Op) -> SparseTable<sparse_table_detail::Kept<T, Op>, Op>;
template <class T, class A, class B> SparseTable(std::vector<T>, A, B) -> SparseTable<std::nullptr_t>;
