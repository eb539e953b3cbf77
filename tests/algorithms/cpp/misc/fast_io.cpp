#include "math/modint.hpp"

template <class Write> std::string written(Write write) {
  std::FILE* file = std::tmpfile();
  {
    FastOutput out(file);
    write(out);
  }
  std::string text(std::ftell(file), 0);
  std::rewind(file);
  CHECK(std::fread(text.data(), 1, text.size(), file) == text.size());
  std::fclose(file);
  return text;
}

template <class Read> void reading(const std::string& text, Read read) {
  std::FILE* file = std::tmpfile();
  std::fputs(text.c_str(), file);
  std::rewind(file);
  FastInput in(file);
  read(in);
  CHECK(bool(in));
  CHECK(in.read() == 0 && !in);
  std::fclose(file);
}

void numbers_across_buffers() {
  std::vector<long long> numbers = {0, LLONG_MIN, LLONG_MAX};
  for (long long power = 1; power <= LLONG_MAX / 10; power *= 10)
    for (long long x : {power * 10, power * 10 - 1, -power, 1 - power}) numbers.push_back(x);
  while (numbers.size() < 15000) numbers.push_back(draw(LLONG_MIN, LLONG_MAX) >> draw(0, 63));
  std::string plain, ragged;
  const char* gaps[] = {" ", "\n", "\r\n", " \t  "};
  for (long long x : numbers) plain += " " + std::to_string(x), ragged += gaps[draw(0, 3)] + std::to_string(x);
  CHECK(written([&](FastOutput& out) { out << ' ' << numbers; }) == plain);
  reading(ragged, [&](FastInput& in) {
    std::vector<long long> found(numbers.size());
    in >> found;
    CHECK(found == numbers);
  });
}

void other_types() {
  std::string word(140000, 'w'), least = "-170141183460469231731687303715884105728";
  __int128 wide = -(__int128(1) << 126) * 2;
  std::string text = word + " 18446744073709551615 -2147483648 " + least + " x 2.50 3 1 4 5";
  CHECK(text == written([&](FastOutput& out) {
          out.precision = 2;
          out << word << " " << ULLONG_MAX << ' ' << INT32_MIN << ' ' << wide << ' ' << std::make_pair('x', 2.5);
          out << ' ' << ModInt<7>(10) << ' ' << true << ' ' << std::array<short, 2>{4, 5};
        }));
  reading(text + std::string(70000, ' ') + "+0012:30\r\n", [&](FastInput& in) {
    CHECK(in.read<std::string>() == word && in.read<uint64_t>() == ULLONG_MAX && in.read<int32_t>() == INT32_MIN);
    CHECK(in.read<__int128>() == wide && in.read<std::pair<char, double>>() == std::make_pair('x', 2.5));
    CHECK(in.read<ModInt<7>>().val() == 3 && in.read<bool>() && in.read<std::array<short, 2>>()[1] == 5);
    CHECK(in.read() == 12 && in.read<char>() == ':' && in.read() == 30);
  });
  reading("", [](FastInput&) {});
  reading("word", [](FastInput&) {});
}

void run() { numbers_across_buffers(), other_types();   struct Foreign {
    long long x;
    explicit Foreign(long long value = 0) : x(value % 7) {}
    long long val() const { return x; }
  };
  std::FILE* shared = std::tmpfile();
  FastOutput(shared) << std::vector<Foreign>{Foreign(12)} << " 10000000000";
  std::rewind(shared);
  FastInput foreign_in(shared);
  CHECK(foreign_in.read() == 5 && foreign_in.read<Foreign>().val() == 4);
  std::fclose(shared);
}
