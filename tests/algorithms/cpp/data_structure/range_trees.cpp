#include "../../foreign_modint.hpp"

void run() {
  for (int n = 0; n <= 20; ++n) {
    auto start = draw_vector<int32_t>(n, INT32_MIN, INT32_MAX);
    std::vector<long long> values(start.begin(), start.end());
    RangeMinTree<long long> lowest(start);
    RangeMaxTree<long long> highest(start);
    RangeSumTree<long long> sums(start);
    for (int step = 0; step < 100; ++step) {
      int l = draw(0, n), r = draw(l, n), kind = draw(0, 2);
      long long x = draw(-1, 1) * draw(0, 1e15), low = LLONG_MAX, high = LLONG_MIN, total = 0;
      if (kind == 0) lowest.add(l, r, x), highest.add(l, r, x), sums.add(l, r, x);
      if (kind == 1) lowest.assign(l, r, x), highest.assign(l, r, x), sums.assign(l, r, x);
      for (int i = l; i < r; ++i) {
        values[i] = kind == 0 ? values[i] + x : kind == 1 ? x : values[i];
        low = std::min(low, values[i]), high = std::max(high, values[i]), total += values[i];
      }
      CHECK(lowest.prod(l, r) == low && highest.prod(l, r) == high && sums.prod(l, r) == total);
    }
  }
  RangeMinTree<long long> extremes(3);
  extremes.assign(0, 3, LLONG_MAX), extremes.assign(2, 3, LLONG_MIN), extremes.add(0, 2, -1);
  CHECK(extremes.prod(0, 2) == LLONG_MAX - 1 && extremes.all_prod() == LLONG_MIN);
  std::vector<int32_t> large(3, 1000000000);
  RangeMaxTree raised(large);
  RangeMinTree zeros(large.size());
  raised.add(0, 1, 10000000000), zeros.add(1, 2, -10000000000);
  CHECK(RangeSumTree(large).prod(0, 3) == 3000000000 && raised.all_prod() == 11000000000);
  CHECK(zeros.all_prod() == -10000000000 && RangeSumTree(std::vector<double>{0.5}).all_prod() == 0.5);
  RangeSumTree residues(std::vector<ForeignModInt<7>>(3, 1));
  residues.add(0, 2, 4);
  CHECK(residues.all_prod().val() == 4);
}
