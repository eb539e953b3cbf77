// A double-ended queue that knows the product of its items under any associative operation.
// Also: foldable_deque, swag_deque, min_deque
// Complexity: O(1) amortized per operation
// Rare: yes
//
// MonoidDeque(identity, op): an empty deque. Its items have the type that op returns; see WideProductType.
//   push_front(x), push_back(x), pop_front(), pop_back(), size(): as in std::deque.
//   prod(): op over the items from front to back; the identity if there are none.
//
// Example:
//   MonoidDeque letters(std::string(), std::plus<>{});
//   letters.push_back("b"), letters.push_front("a"), letters.push_back("c"), letters.pop_front();
//   assert(letters.prod() == "bc");
#pragma once
#include <cassert>
#include <deque>
#include <vector>

#include "wide_product_type.hpp"

template <class T, class Op> class MonoidDeque {
 public:
  using Value = typename std::vector<T>::value_type;  // T, but left to the deduction guide below.

  MonoidDeque(Value identity, Op operation) : op(operation), leftward(1, identity), rightward(1, identity) {}

  int size() const { return (int)items.size(); }
  T prod() const { return op(leftward.back(), rightward.back()); }

  void push_front(T x) {
    items.push_front(x);
    leftward.push_back(op(x, leftward.back()));
  }

  void push_back(T x) {
    items.push_back(x);
    rightward.push_back(op(rightward.back(), x));
  }

  void pop_front() {
    assert(size() > 0);
    if (leftward.size() == 1) cut_at((size() + 1) / 2);
    items.pop_front();
    leftward.pop_back();
  }

  void pop_back() {
    assert(size() > 0);
    if (rightward.size() == 1) cut_at(size() / 2);
    items.pop_back();
    rightward.pop_back();
  }

 private:
  Op op;
  std::deque<T> items;
  std::vector<T> leftward, rightward;  // The products of the 0, 1, 2... items on either side of a cut.

  void cut_at(int cut) {
    leftward.erase(leftward.begin() + 1, leftward.end());
    rightward.erase(rightward.begin() + 1, rightward.end());
    for (int i = cut - 1; i >= 0; --i) leftward.push_back(op(items[i], leftward.back()));
    for (int i = cut; i < size(); ++i) rightward.push_back(op(rightward.back(), items[i]));
  }
};

template <class T, class Op> MonoidDeque(T, Op) -> MonoidDeque<WideProductType<T, T, Op>, Op>;
