void run() {
  MonoidDeque letters(std::string(), std::plus<>{});
  std::string text;
  for (int step = 0; step < 3000; ++step) {
    std::string letter(1, char(draw('a', 'z')));
    int kind = draw(0, text.empty() ? 1 : 3);
    if (kind == 0) letters.push_front(letter), text = letter + text;
    if (kind == 1) letters.push_back(letter), text += letter;
    if (kind == 2) letters.pop_front(), text.erase(0, 1);
    if (kind == 3) letters.pop_back(), text.pop_back();
    CHECK(letters.prod() == text && letters.size() == (int)text.size());
  }
}
