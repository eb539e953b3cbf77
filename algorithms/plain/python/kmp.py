# Knuth-Morris-Pratt string search as textbook loops, to read and change.
#
# plain_kmp_table(s): for each i, the length of the longest proper prefix of s[0..i] that is also its suffix.
# plain_kmp_search(text, pattern): every start position of the pattern, which is not empty.
def plain_kmp_table(s: str) -> list[int]:
    border = [0] * len(s)
    k = 0
    for i in range(1, len(s)):
        while k > 0 and s[i] != s[k]:
            k = border[k - 1]
        if s[i] == s[k]:
            k += 1
        border[i] = k
    return border


def plain_kmp_search(text: str, pattern: str) -> list[int]:
    m = len(pattern)
    border = plain_kmp_table(pattern)
    starts = []
    k = 0  # The number of the pattern's letters that match so far.
    for i, letter in enumerate(text):
        while k == m or (k > 0 and letter != pattern[k]):
            k = border[k - 1]
        if letter == pattern[k]:
            k += 1
        if k == m:
            starts.append(i + 1 - m)
    return starts
