#include "math/modint.hpp"

void run() {
  for (int n = 0; n <= 6; ++n) {
    std::vector<long long> subsets(n + 1), by_cycles(n + 1), splits(n + 1), partitions(n + 1);
    for (int s = 0; s < 1 << n; ++s) ++subsets[__builtin_popcount(s)];
    std::vector<int> p(n);
    std::iota(p.begin(), p.end(), 0);
    std::set<std::vector<int>> leaders;
    std::set<std::multiset<int>> shapes;
    long long deranged = 0;
    do {  // The cycles of a permutation split the things into groups, whose sizes are a partition.
      std::vector<int> leader(n, n);
      std::multiset<int> shape;
      for (int i = 0; i < n; ++i) {
        int size = 0;
        for (int j = i; leader[j] == n; j = p[j]) leader[j] = i, ++size;
        if (size) shape.insert(size);
      }
      ++by_cycles[shape.size()], deranged += !shape.count(1);
      splits[shape.size()] += leaders.insert(leader).second, partitions[shape.size()] += shapes.insert(shape).second;
    } while (std::next_permutation(p.begin(), p.end()));
    CHECK(pascal_table(n)[n] == subsets && stirling_first_table(n)[n] == by_cycles);
    CHECK(stirling_second_table(n)[n] == splits && partition_table(n)[n] == partitions);
    CHECK(derangement_numbers(n)[n] == deranged);
  }
  auto big = pascal_table(100);
  CHECK(big[66][33] == 7219428434016265740 && big[67][33] == -1 && big[100][50] == -1 && big[100][98] == 4950);
  CHECK(pascal_table<ModInt<100>>(66)[66][33] == 40 && derangement_numbers(30)[30] == -1);
}
