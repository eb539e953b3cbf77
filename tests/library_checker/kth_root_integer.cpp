#include "math/integer_sqrt.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  for (int t = in.read(); t--;) {
    auto n = in.read<uint64_t>();
    out << integer_root(n, in.read()) << '\n';
  }
}
