#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  for (int cases = in.read(); cases--;) out << in.read<__int128>() + in.read<__int128>() << '\n';
}
