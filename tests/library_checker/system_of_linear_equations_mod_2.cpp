#include "linear_algebra/bit_matrix.hpp"
#include "misc/fast_io.hpp"

int main() {
  FastInput in;
  FastOutput out;
  int n = in.read();
  in.read();
  std::vector<std::string> rows(n);
  in >> rows;
  std::vector<int> b(n);
  for (int& bit : b) bit = in.read<char>() - '0';
  auto found = BitMatrix(rows).solve(b);
  if (!found) return out << "-1\n", 0;
  out << found->kernel.height() << '\n';
  for (int bit : found->solution) out << bit;
  out << '\n';
  for (int i = 0; i < found->kernel.height(); ++i) out << found->kernel.row(i) << '\n';
}
