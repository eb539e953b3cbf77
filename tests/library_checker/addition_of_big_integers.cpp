#include "math/big_integer.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  for (int cases = in.read(); cases--;) {
    BigInteger a(in.read<std::string>()), b(in.read<std::string>());
    out << (a + b).str() << '\n';
  }
}
