#include "math/modint.hpp"
#include "misc/fast_io.hpp"
#include "polynomial/series_sqrt.hpp"

using Mint = ModInt<998244353>;

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read();
  std::vector<Mint> f(n);
  in >> f;
  if (auto root = series_sqrt(f, n)) out << *root << '\n';
  else out << "-1\n";
}
