// The k-th successor, and a sum, maximum or other product along the way (doubling).
// Also: doubling, kth_successor, jump_pointers, binary_jumping
// Complexity: O(n log k) time and memory for the largest k asked, O(log k) per query
//
// BinaryLifting(next), BinaryLifting(next, values, identity, op): a step leads from v to next[v], or nowhere for
//   -1, and has the value values[v]. op is associative and need not commute.
//   jump(v, k): the vertex after k steps, or -1.
//   prod(v, k): op over the values of the first k steps, in order. A step to -1 counts, and is the last.
//   max_steps(v, limit, ok): the largest k <= limit for which jump(v, k) is a vertex and
//     ok(jump(v, k), prod(v, k)) holds. ok is taken to hold for k = 0, and stays false once it is false.
//
// Example:
//   std::vector<int> next = {1, 2, 1}, values = {5, 1, 10};
//   assert(BinaryLifting(next).jump(0, 1000000000000000000) == 2);
//   BinaryLifting walk(next, values, 0, std::plus<>());
//   assert(walk.prod(0, 4) == 17 && walk.max_steps(0, 100, [](int, long long sum) { return sum < 17; }) == 3);
#pragma once
#include <cassert>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

#include "../data_structure/checked_value.hpp"
#include "../data_structure/wide_product_type.hpp"

template <class T = long long, class Op = std::plus<>> class BinaryLifting {
 public:
  template <class Vertex = int>
  explicit BinaryLifting(const std::vector<Vertex>& next) : BinaryLifting(next, std::vector<T>(), T(), Op()) {}
  template <class Vertex = int, class Item = T, class Identity = T>
  BinaryLifting(const std::vector<Vertex>& next, const std::vector<Item>& values, Identity neutral, Op operation)
      : n(next.size()), identity(checked_value<T>(neutral)), op(operation) {
    assert(values.empty() || values.size() == next.size());
    target.emplace_back(next.begin(), next.end());
    product.emplace_back(values.begin(), values.end());
    for ([[maybe_unused]] int to : target[0]) assert(-1 <= to && to < n);
  }
  int jump(int v, long long k) const {
    assert(0 <= v && v < n && k >= 0);
    for (int level = 0; k > 0 && v != -1; ++level, k /= 2)
      if (k % 2) v = targets(level)[v];
    return v;
  }
  T prod(int v, long long k) const {
    assert(0 <= v && v < n && k >= 0 && !product[0].empty());
    T total = identity;
    for (int level = 0; k > 0 && v != -1; ++level, k /= 2) {
      if (k % 2 == 0) continue;
      total = op(total, products(level)[v]);
      v = targets(level)[v];
    }
    return total;
  }
  template <class Ok> long long max_steps(int v, long long limit, Ok ok) const {
    assert(0 <= v && v < n && limit >= 0);
    T total = identity;
    long long steps = 0;
    auto advance = [&](int level) {
      if ((limit - steps) >> level == 0 || targets(level)[v] == -1) return false;
      T longer = product[0].empty() ? total : T(op(total, products(level)[v]));
      if (!ok(targets(level)[v], longer)) return false;
      total = std::move(longer);
      v = targets(level)[v];
      steps += 1LL << level;
      return true;
    };
    int level = 0;  // Growing the steps first leaves the levels above the answer unbuilt.
    while (advance(level)) ++level;
    while (level-- > 0) advance(level);
    return steps;
  }

 private:
  int n;
  T identity;
  mutable Op op;
  // [level][v] is about 2^level steps from v. A level is built when it is first needed.
  mutable std::vector<std::vector<int32_t>> target;
  mutable std::vector<std::vector<T>> product;

  const std::vector<int32_t>& targets(int level) const {
    while ((int)target.size() <= level) {
      std::vector<int32_t> row = target.back();
      for (int32_t& to : row)
        if (to != -1) to = target.back()[to];
      target.push_back(std::move(row));
    }
    return target[level];
  }
  const std::vector<T>& products(int level) const {
    while ((int)product.size() <= level) {
      const std::vector<int32_t>& halfway = targets(product.size() - 1);
      std::vector<T> row = product.back();
      for (int v = 0; v < n; ++v)
        if (halfway[v] != -1) row[v] = op(product.back()[v], product.back()[halfway[v]]);
      product.push_back(std::move(row));
    }
    return product[level];
  }
};

template <class Vertex = int, class Item, class Identity, class Op>
BinaryLifting(std::vector<Vertex>, std::vector<Item>, Identity, Op)
    -> BinaryLifting<WideProductType<Item, Identity, Op>, Op>;
