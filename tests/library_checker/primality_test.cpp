#include "math/primality.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  for (int cases = in.read(); cases--;) out << (miller_rabin(in.read<long long>()) ? "Yes\n" : "No\n");
}
