// A queue that knows the product of its items under any associative operation.
// Also: swag, sliding_window_aggregation, foldable_queue, min_queue, two_stack_queue
// Complexity: O(1) amortized per operation
//
// MonoidQueue(identity, op): an empty queue. Its items have the type that op returns; see ProductType.
//   push(x): adds x at the back.
//   pop(): removes the front item, which must exist.
//   prod(): op over the items from front to back; the identity if there are none.
//   size(): the number of items.
//
// Example:
//   MonoidQueue window(0, [](int a, int b) { return a | b; });
//   window.push(1), window.push(2), window.push(4), window.pop();
//   assert(window.prod() == 6);
#pragma once
#include <cassert>
#include <cstddef>
#include <functional>
#include <type_traits>
#include <vector>

#include "checked_value.hpp"
#include "product_type.hpp"

template <class T, class Op = std::function<T(T, T)>> class MonoidQueue {
  static_assert(!std::is_null_pointer_v<T>, "write MonoidQueue(identity, op), with e() and not e");

 public:
  using Value = typename std::vector<T>::value_type;  // T, but left to the deduction guide below.

  MonoidQueue(Value identity, Op operation) : op(operation), older(1, identity), newer_product(identity) {}

  int size() const { return (int)(older.size() + newer.size()) - 1; }
  T prod() const { return op(older.back(), newer_product); }

  template <class Item = T> void push(Item x) {
    T item = checked_value<T>(x);
    newer.push_back(item);
    newer_product = op(newer_product, item);
  }

  void pop() {
    assert(size() > 0);
    if (older.size() == 1) {
      for (; !newer.empty(); newer.pop_back()) older.push_back(op(newer.back(), older.back()));
      newer_product = older[0];
    }
    older.pop_back();
  }

 private:
  Op op;
  std::vector<T> older, newer;  // older[k] is the product of the last k of the older items.
  T newer_product;
};

template <class T, class Op> MonoidQueue(T, Op) -> MonoidQueue<ProductType<T, T, Op>, Op>;
MonoidQueue(...) -> MonoidQueue<std::nullptr_t>;  // Other arguments reach the static_assert.
