// A wavelet matrix that also adds up the items below a bound, or the k smallest, in any range.
// Also: weighted_wavelet_matrix, range_sum_with_upper_bound, range_k_smallest_sum, online_rectangle_sum
// Complexity: O(n log n) time and memory to build, O(log n) per query
//
// WaveletSums(values), WaveletSums(values, weights): has all that WaveletMatrix has. Sums are of the weights,
//   which by default are the values. Sums of integers have 64 bits.
//   sum_less(l, r, x): the sum over the items of [l, r) that are below x.
//   sum_between(l, r, low, high): the sum over those in [low, high); low <= high.
//   sum_smallest(l, r, k): the sum over the k smallest, the leftmost first among equals; 0 <= k <= r - l.
//
// Example:
//   WaveletSums items(std::vector<int>{5, -1, 9, 5, 2});
//   assert(items.sum_less(0, 4, 9) == 9 && items.sum_smallest(1, 5, 3) == 6 && items.count_less(0, 4, 9) == 3);
#pragma once
#include <cassert>
#include <vector>

#include "prefix_sums.hpp"
#include "wavelet_matrix.hpp"

template <class T, class Weight = T> class WaveletSums : public WaveletMatrix<T> {
  using Key = SumType<T>;
  using Sum = SumType<Weight>;

 public:
  explicit WaveletSums(const std::vector<T>& values) : WaveletSums(values, values) {}
  WaveletSums(const std::vector<T>& values, std::vector<Weight> weights) : WaveletMatrix<T>(values) {
    assert(values.size() == weights.size());
    std::vector<Weight> moved = weights;
    for (int bit = (int)this->rows.size(); bit--;) {
      for (int i = 0; i < this->n; ++i) {
        bool one = this->zeros_before(bit, i + 1) == this->zeros_before(bit, i);
        moved[this->follow(bit, one, i)] = weights[i];
      }
      weights.swap(moved);
      sums.emplace_back(weights);
    }
  }

  Sum sum_less(int l, int r, const Key& x) const { return sum_smallest(l, r, this->count_less(l, r, x)); }

  Sum sum_between(int l, int r, const Key& low, const Key& high) const {
    assert(!(high < low));
    return sum_less(l, r, high) - sum_less(l, r, low);
  }

  Sum sum_smallest(int l, int r, int k) const {
    assert(0 <= l && r <= this->n && 0 <= k && k <= r - l);
    Sum total = Sum();
    for (int depth = 0; k > 0; ++depth) {
      int bit = (int)sums.size() - 1 - depth;
      if (bit < 0) return total + sums.back().sum(l, l + k);
      int zeros_l = this->zeros_before(bit, l), zeros_r = this->zeros_before(bit, r);
      bool one = k >= zeros_r - zeros_l;
      if (one) {
        total += sums[depth].sum(zeros_l, zeros_r);
        k -= zeros_r - zeros_l;
      }
      l = this->follow(bit, one, l);
      r = this->follow(bit, one, r);
    }
    return total;
  }

 private:
  std::vector<PrefixSums<Sum>> sums;  // Of the weights, in their order after each row has moved them.
};
