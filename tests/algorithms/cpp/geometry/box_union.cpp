#include "math/modint.hpp"

void run() {
  for (int round = 0; round < 300; ++round) {
    int side = draw(1, 9);
    std::vector<std::array<int, 3>> corners(draw(0, 14));
    std::vector<int> tallest(side * side);
    for (auto& corner : corners) {
      for (int& length : corner) length = draw(0, side);
      for (int x = 0; x < corner[0]; ++x)
        for (int y = 0; y < corner[1]; ++y) tallest[x * side + y] = std::max(tallest[x * side + y], corner[2]);
    }
    CHECK(box_union(corners) == std::accumulate(tallest.begin(), tallest.end(), 0LL));
  }
  using Mint = ModInt<998244353>;
  long long huge = 1000000000000000000;
  CHECK(box_union<Mint>({{huge, huge, huge}, {1, 1, huge + 5}}) == Mint(huge).pow(3) + 5);
  CHECK(box_union({{huge, huge, 0}, {0, huge, huge}, {huge, 1, 1}}) == huge);
  CHECK(box_union(std::vector<std::array<double, 3>>{{0.5, 0.5, 3}}) == 0.75);
}
