#include "small_shapes.hpp"

void run() {
  for (int round = 0; round < 500; ++round) {
    IntPoint a = draw_point(), b = draw_point(), c = a, read;
    auto product = std::conj(std::complex<double>(a.x, a.y)) * std::complex<double>(b.x, b.y);
    CHECK(a.dot(b) == product.real() && a.cross(b) == product.imag());
    CHECK(turn_direction({0, 0}, a, b) == (product.imag() > 0) - (product.imag() < 0));
    CHECK((c += b) == a - -b && (c -= a) == b && a * 3 / 3 == a);
    CHECK((a < b) == (std::make_pair(a.x, a.y) < std::make_pair(b.x, b.y)));
    CHECK(about(a.rotated(std::acos(0.0L)), a.perpendicular().real()));
    if (a != IntPoint{}) CHECK(about(IntPoint{1, 0}.rotated(a.angle()), a.unit()));
    CHECK(about(a.length(), std::hypot(a.x, a.y)));
    std::stringstream text;
    text << a, text >> read;
    CHECK(read == a);
  }
  Point2D<int32_t> low{-1000000000, -1000000000}, high = -low;
  CHECK((high - low).norm() == 8000000000000000000 && turn_direction(low, {999999999, 999999998}, high) == 1);
  CHECK(turn_direction(RealPoint{0, 0}, {0.1, 0.2}, {0.3, 0.6}) == 0);
  CHECK(turn_direction(RealPoint{0, 0}, {1e-7, 0}, {0, 1e-7}) == 1);
  CHECK(turn_direction(low.real(), {999999999, 999999998}, high.real()) == 1);
  CHECK(turn_direction(RealPoint{0, 0}, {999999999, 999999998}, {1000000000, 999999999}) == 1);
  CHECK(IntPoint{4, 6} * 0.5 == IntPoint{2, 3} && IntPoint{1, 2} / 0.5 == IntPoint{2, 4});
  CHECK(turn_direction(IntPoint{0, 0}, IntPoint{2, 2}, RealPoint{0.5, 0.75}) == 1);
}
