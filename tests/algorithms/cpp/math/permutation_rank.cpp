#include "math/modint.hpp"

void run() {
  for (int n = 0; n <= 5; ++n) {
    std::vector<int> p(n);
    std::iota(p.begin(), p.end(), 0);
    long long rank = 0;
    do CHECK(permutation_rank(p) == rank && kth_permutation(n, rank++) == p);
    while (std::next_permutation(p.begin(), p.end()));
  }
  CHECK(permutation_rank(kth_permutation(100, LLONG_MAX)) == LLONG_MAX);
  std::vector<long long> last(100);
  std::iota(last.rbegin(), last.rend(), 0);
  CHECK(permutation_rank<ModInt<101>>(last) == -2);  // 100! - 1, by Wilson's theorem
}
