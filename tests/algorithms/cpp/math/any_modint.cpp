#include "../../foreign_modint.hpp"
#include "classics/permutations_with_ascents.hpp"
#include "classics/shift_colourings.hpp"
#include "linear_algebra/characteristic_polynomial.hpp"
#include "linear_algebra/determinant_any_mod.hpp"
#include "linear_algebra/matrix.hpp"
#include "linear_algebra/matrix_tree.hpp"
#include "math/counting_tables.hpp"
#include "math/divisor_transform.hpp"
#include "math/hook_length.hpp"
#include "math/necklaces.hpp"
#include "math/permutation_rank.hpp"
#include "polynomial/berlekamp_massey.hpp"
#include "polynomial/bitwise_convolution.hpp"
#include "polynomial/chirp_z.hpp"
#include "polynomial/counting_series.hpp"
#include "polynomial/lagrange.hpp"
#include "polynomial/linear_recurrence.hpp"
#include "polynomial/multipoint.hpp"
#include "polynomial/recurrence_range.hpp"
#include "polynomial/sample_shift.hpp"
#include "polynomial/series_sqrt.hpp"
#include "polynomial/stirling.hpp"
#include "polynomial/subset_convolution.hpp"

// Every entry that takes a modint, checked against a known value or against another entry.
template <class Mint> void use_every_entry(long long modulus) {
  static_assert(is_word_modint<Mint>);
  CHECK(modulus_of<Mint>() == modulus);
  CHECK(Binomial<Mint>().choose(10, 3) == 120 && pascal_table<Mint>(10)[10][3] == 120);
  CHECK(hook_length<Mint>({3, 2}) == 5 && necklaces<Mint>(6, 2) == 14 && permutation_rank<Mint>({1, 2, 0}) == 3);
  CHECK(permutations_with_ascents<Mint>(4, {1}).val() == permutations_with_ascents<ModInt<101>>(4, {1}).val());
  CHECK(shift_colourings<Mint>(4, 2, 2).val() == shift_colourings<ModInt<101>>(4, 2, 2).val());
  CHECK(stirling_first_row<Mint>(4)[2] == 11 && stirling_second_row<Mint>(4)[2] == 7);
  CHECK(stirling_first_column<Mint>(4, 2)[4] == 11 && count_subset_sums<Mint>({1, 2, 3}, 3)[3] == 2);
  CHECK(bell_numbers<Mint>(4)[4] == 15 && partition_numbers<Mint>(5)[5] == 7);
  CHECK(bernoulli_numbers<Mint>(1)[1] * -2 == 1 && count_spanning_trees<Mint>(2, {{0, 1}, {1, 0}}) == 2);

  std::vector<Mint> f = draw_vector<Mint>(32, 1, 1e18), xs, one(32), fibonacci{0, 1, 1, 2, 3, 5};
  for (int i = 0; i < 32; ++i) xs.push_back(i);
  one[0] = 1;
  auto square = convolve(f, f), ys = evaluate_at_points(f, xs);
  CHECK(polynomial_value(square, 7) == ys[7] * ys[7] && convolve_any_mod(f, f) == square);
  CHECK(interpolate_points(xs, ys) == f && lagrange_coefficients(xs, ys) == f && taylor_shift(f, 3)[0] == ys[3]);
  CHECK(lagrange_value(ys, 99) == shift_samples(ys, 99, 1)[0] && chirp_z(f, 2, 3, 3)[2] == ys[18]);
  CHECK(series_power(*series_sqrt(square, 63), 2, 63) == square);
  CHECK(convolve_xor(f, one) == f && convolve_or(f, one) == f && convolve_subsets(f, one) == f);
  CHECK(convolve_lcm(f, xs)[1] == f[1]);
  auto rule = berlekamp_massey(fibonacci);
  CHECK(recurrence_term(fibonacci, rule, 10) == 55 && recurrence_range(fibonacci, rule, 10, 1)[0] == 55);

  std::vector<std::vector<Mint>> a(10);
  for (auto& row : a) row = draw_vector<Mint>(10, 0, 1e18);
  CHECK(matrix_product(matrix_power(a, 2), *matrix_inverse(a)) == a);
  CHECK(matrix_determinant(a) == determinant_any_mod(a) && matrix_determinant(a) == characteristic_polynomial(a)[0]);
  CHECK(matrix_apply(a, solve_linear_system(a, a[0])->solution) == a[0]);
}

void run() {
  using Mint = ForeignModInt<-1>;
  for (int32_t modulus : {998244353, 1000000007}) {
    Mint::set_mod(modulus);
    use_every_entry<Mint>(modulus);
  }
  CHECK(modulus_of<ModInt<1>>() == 1 && modulus_of<ModInt<2147483647>>() == 2147483647);
}
