#include "math/prime_list.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), stride = in.read(), next = in.read(), count = 0;
  std::vector<long long> chosen;
  for_each_prime(0, n + 1, [&](long long p) {
    if (count++ == next) chosen.push_back(p), next += stride;
  });
  out << count << ' ' << chosen.size() << '\n' << chosen << '\n';
}
