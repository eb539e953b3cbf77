#include "linear_algebra/gauss.hpp"
#include "linear_algebra/matrix.hpp"
#include "math/modint.hpp"

using Bit = ModInt<2>;
using Rows = std::vector<std::vector<Bit>>;

BitMatrix packed(const Rows& a) {
  std::vector<std::string> rows(a.size());
  for (size_t i = 0; i < a.size(); ++i)
    for (Bit x : a[i]) rows[i] += "01"[x.val()];
  return BitMatrix(rows);
}

void compare_with_gauss(int n, int m) {
  Rows a(n), b(m);
  for (auto& row : a) row = draw_vector<Bit>(m, 0, 1);
  for (auto& row : b) row = draw_vector<Bit>(n, 0, 1);
  BitMatrix bits = packed(a);
  CHECK(bits.rank() == matrix_rank(a) && bits * packed(b) == packed(matrix_product(a, b)));
  auto found = bits.solve(b[0]);
  auto known = solve_linear_system(a, b[0]);
  CHECK(found.has_value() == known.has_value());
  if (found) CHECK(std::vector<Bit>(found->solution.begin(), found->solution.end()) == known->solution);
  if (found) CHECK(known->kernel.empty() ? found->kernel.height() == 0 : found->kernel == packed(known->kernel));
  if (n != m) return;
  auto inverse = bits.inverse();
  CHECK(inverse ? *inverse * bits == bits.pow(0) : bits.rank() < n);
  CHECK(bits.pow(3) == bits * bits * bits);
}

void run() {
  for (int round = 0; round < 150; ++round) compare_with_gauss(draw(1, 4), draw(1, 4));
  for (int n : {5, 64, 65, 131})
    for (int m : {64, 65}) compare_with_gauss(n, m);
  CHECK(BitMatrix(0, 5).rank() == 0 && BitMatrix(5, 0).rank() == 0 && BitMatrix(0, 3).solve({})->kernel.rank() == 3);
}
