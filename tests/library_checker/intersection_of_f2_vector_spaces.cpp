#include "linear_algebra/xor_basis.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  for (int t = in.read(); t--;) {
    XorBasis spaces[2];
    for (XorBasis& space : spaces)
      for (int n = in.read(); n--;) space.insert(in.read());
    XorBasis common = spaces[0].intersection(spaces[1]);
    out << common.rank() << ' ' << common.vectors() << '\n';
  }
}
