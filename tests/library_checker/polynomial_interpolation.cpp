#include "math/modint.hpp"
#include "misc/fast_io.hpp"
#include "polynomial/multipoint.hpp"

using Mint = ModInt<998244353>;

int main() {
  FastInput in;
  FastOutput out;
  std::vector<Mint> xs(in.read()), ys = xs;
  in >> xs >> ys;
  out << interpolate_points(xs, ys) << '\n';
}
