void run() {
  char buffer[10] = "ab";
  std::vector<bool> bits = {true};
  CHECK(as_sequence(buffer) == "ab" && &as_sequence(bits) == &bits);
  CHECK(std::is_same_v<OwnedSequence<decltype(buffer)>, std::string>);
  CHECK(std::is_same_v<OwnedSequence<std::deque<short>>, std::vector<short>>);
}
