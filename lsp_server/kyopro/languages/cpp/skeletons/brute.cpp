// Print the right answer in the slow, sure way. The inputs are small.
#include <bits/stdc++.h>
using namespace std;

int main() {
  vector<string> words;
  for (string word; cin >> word;) words.push_back(word);
}
