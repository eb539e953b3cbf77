from suffix_array import sorted_suffixes, suffix_lcp

s = input()
print(len(s) * (len(s) + 1) // 2 - sum(suffix_lcp(s, sorted_suffixes(s))))
