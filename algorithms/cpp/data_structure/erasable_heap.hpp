// A priority queue from which any item can be erased.
// Also: heap, priority_queue, removable_heap, deletable_heap, lazy_deletion_heap
// Complexity: O(log n) amortized per operation
//
// ErasableMinHeap<T>(), ErasableMaxHeap<T>(): empty, with the smallest or the largest item on top.
//   push(x), top(), pop(), size(), empty(): as in std::priority_queue.
//   erase(x): removes one x, which must be there.
// ErasableHeap<T, Less>(less = Less()): the same for any order, with the largest item on top.
//
// Example:
//   ErasableMinHeap<int> heap;
//   heap.push(5), heap.push(2), heap.push(8), heap.erase(2);
//   assert(heap.top() == 5 && heap.size() == 2);
#pragma once
#include <cassert>
#include <functional>
#include <queue>
#include <vector>

template <class T, class Less = std::less<T>> class ErasableHeap {
 public:
  explicit ErasableHeap(Less order) : less(order), items(order), erased(order) {}
  ErasableHeap() : ErasableHeap(Less()) {}

  int size() const { return (int)(items.size() - erased.size()); }
  bool empty() const { return size() == 0; }
  void push(const T& x) { items.push(x); }

  T top() const {
    assert(size() > 0);
    return items.top();
  }

  void pop() {
    assert(size() > 0);
    items.pop();
    settle();
  }

  void erase(const T& x) {
    assert(size() > 0);
    erased.push(x);
    settle();
  }

 private:
  Less less;
  std::priority_queue<T, std::vector<T>, Less> items, erased;  // An erased item stays until it is on top.

  void settle() {
    while (!erased.empty() && !less(erased.top(), items.top())) {
      assert(!less(items.top(), erased.top()) && "an erased item was not in the heap");
      items.pop();
      erased.pop();
    }
  }
};

template <class T> using ErasableMinHeap = ErasableHeap<T, std::greater<T>>;
template <class T> using ErasableMaxHeap = ErasableHeap<T, std::less<T>>;
