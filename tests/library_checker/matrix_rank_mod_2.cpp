#include "linear_algebra/bit_matrix.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read(), m = in.read();
  BitMatrix a(n, m);
  for (int i = 0; i < n; ++i)
    for (int j = 0; j < m; ++j) a.set(i, j, in.read<char>() == '1');
  out << a.rank() << '\n';
}
