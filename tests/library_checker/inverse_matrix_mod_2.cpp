#include "linear_algebra/bit_matrix.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read();
  std::vector<std::string> rows(n);
  in >> rows;
  auto inverse = BitMatrix(rows).inverse();
  if (!inverse) return out << "-1\n", 0;
  for (int i = 0; i < n; ++i) out << inverse->row(i) << '\n';
}
