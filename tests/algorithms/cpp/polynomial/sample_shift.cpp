#include "polynomial/lagrange.hpp"

void run() {
  using Mint = ModInt<17>;  // so small that the points often wrap around
  for (int round = 0; round < 200; ++round) {
    auto ys = draw_vector<Mint>(draw(0, 17), 0, 16);
    int c = draw(0, 16), m = draw(0, 17);
    std::vector<Mint> values;
    for (int i = 0; i < m; ++i) values.push_back(lagrange_value(ys, c + i));
    CHECK(shift_samples(ys, c, m) == values);
  }
}
