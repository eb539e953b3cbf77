#include "math/prime_count.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  out << count_primes(in.read<long long>()) << '\n';
}
