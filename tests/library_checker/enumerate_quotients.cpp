#include "math/quotients.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  std::vector<long long> quotients;
  for_each_quotient(in.read<long long>(), [&](long long q, long long, long long) { quotients.push_back(q); });
  out << quotients.size() << '\n' << std::vector(quotients.rbegin(), quotients.rend()) << '\n';
}
