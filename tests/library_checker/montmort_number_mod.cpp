#include "math/counting_tables.hpp"
#include "math/dynamic_modint.hpp"
#include "misc/fast_io.hpp"

using Mint = DynamicModInt<>;

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read();
  Mint::set_mod(in.read());
  auto counts = derangement_numbers<Mint>(n);
  counts.erase(counts.begin());
  out << counts << '\n';
}
