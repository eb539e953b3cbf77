#include "linear_algebra/matrix.hpp"
#include "math/modint.hpp"

using Mint = ModInt<3>;
using Rows = std::vector<std::vector<Mint>>;

template <class T> T by_permutations(const std::vector<std::vector<T>>& a) {
  std::vector<size_t> order(a.size());
  std::iota(order.begin(), order.end(), 0);
  T sum = 0;
  do {
    T term = 1;
    for (size_t i = 0; i < a.size(); ++i) {
      term *= a[i][order[i]];
      for (size_t j = 0; j < i; ++j) term *= order[j] > order[i] ? -1 : 1;
    }
    sum += term;
  } while (std::next_permutation(order.begin(), order.end()));
  return sum;
}

void check_system(const Rows& a, const std::vector<Mint>& b, int width) {
  int solutions = 0, homogeneous = 0;
  std::vector<Mint> x(width), zero(b.size());
  for (int digit = 0; digit < width;) {
    auto image = matrix_apply(a, x);
    solutions += image == b, homogeneous += image == zero;
    for (digit = 0; digit < width && ++x[digit] == 0;) ++digit;
  }
  int freedom = width - matrix_rank(a);
  auto found = solve_linear_system(a, b);
  CHECK(homogeneous == std::lround(std::pow(3, freedom)) && found.has_value() == (solutions > 0));
  if (!found) return;
  CHECK(matrix_apply(a, found->solution) == b);
  CHECK((int)found->kernel.size() == freedom && matrix_rank(found->kernel) == freedom);
  for (auto& v : found->kernel) CHECK(matrix_apply(a, v) == zero);
}

// A matrix of known rank, whose rows and columns are in wildly different units.
template <class T> void check_scaled_rank(int n) {
  int rank = draw(1, n);
  std::vector<std::vector<T>> left(n), right(rank);
  for (auto& row : left) row = draw_vector<T>(rank, -1e6, 1e6);
  for (auto& row : right) row = draw_vector<T>(n, -1e6, 1e6);
  auto a = matrix_product(left, right);
  for (int i = 0; i < n; ++i) {
    T row_unit = std::pow(T(10), draw(-15, 9)), column_unit = std::pow(T(10), draw(-15, 9));
    for (int j = 0; j < n; ++j) a[i][j] *= row_unit, a[j][i] *= column_unit;
  }
  CHECK(matrix_rank(a) == rank && matrix_inverse(a).has_value() == (rank == n));
  CHECK((matrix_determinant(a) == 0) == (rank < n) || n > 8);
  std::vector<T> last_column;
  for (auto& row : a) last_column.push_back(row.back());
  CHECK((int)solve_linear_system(a, last_column).value().kernel.size() == n - rank);
}

void run() {
  for (int round = 0; round < 150; ++round) {
    int n = draw(0, 4), width = draw(1, 4);
    Rows a(n), square(n);
    std::vector<std::vector<double>> real(n);
    for (int i = 0; i < n; ++i) a[i] = draw_vector<Mint>(width, 0, 2), square[i] = draw_vector<Mint>(n, 0, 2);
    for (auto& row : real) row = draw_vector<double>(n, -1, 3);
    if (n) check_system(a, draw_vector<Mint>(n, 0, 2), width);
    auto inverse = matrix_inverse(square);
    CHECK(matrix_determinant(square) == by_permutations(square));
    CHECK(inverse.has_value() == (by_permutations(square) != 0));
    if (inverse) CHECK(matrix_product(square, *inverse) == identity_matrix<Mint>(n));
    CHECK(std::abs(matrix_determinant(real) - by_permutations(real)) < 1e-9);
    CHECK((matrix_rank(real) == n) == (by_permutations(real) != 0));
  }
  auto found = solve_linear_system<double>({{1e-8, 1}, {1, 1}}, {1, 2});  // needs the largest pivot
  CHECK(std::abs(found->solution[0] - 1 / (1 - 1e-8)) < 1e-14);
  CHECK(solve_linear_system<Mint>({}, {})->solution.empty());
  for (int round = 0; round < 300; ++round) check_scaled_rank<double>(draw(1, 8));
  for (int round = 0; round < 100; ++round) check_scaled_rank<long double>(draw(1, 8));
  check_scaled_rank<double>(60);
  CHECK(matrix_rank<long double>({{0.1, 0.2, 0.3}, {0.4, 0.5, 0.6}, {0.7, 0.8, 0.9}}) == 2);
  CHECK(matrix_rank<double>({{1e12, 1e12}, {1e12, 1e12 + 1}}) == 2 && matrix_rank<double>({{1e-30}}) == 1);
  CHECK(matrix_rank<long double>({{1e7, 1e7 + 1}, {1e7 - 1, 1e7}}) == 2);
  CHECK(!solve_linear_system<double>({{1}, {1}}, {1e-20, 2e-20}));
  using Big = ModInt<2147483647>;
  std::vector<std::vector<Big>> wide(20);
  for (auto& row : wide) row = draw_vector<Big>(20, -99, 99);
  CHECK(matrix_product(wide, *matrix_inverse(wide)) == identity_matrix<Big>(20));
}
