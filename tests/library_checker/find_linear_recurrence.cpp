#include "misc/fast_io.hpp"
#include "polynomial/berlekamp_massey.hpp"

using Mint = ModInt<998244353>;

int main() {
  FastInput in;
  FastOutput out;
  std::vector<Mint> a(in.read());
  in >> a;
  auto c = berlekamp_massey(a);
  out << c.size() << '\n' << c << '\n';
}
