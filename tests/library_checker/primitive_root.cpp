#include "math/primitive_root.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  for (int cases = in.read(); cases--;) out << smallest_primitive_root(in.read<long long>()) << '\n';
}
