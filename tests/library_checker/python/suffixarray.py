from suffix_array import sorted_suffixes

print(" ".join(map(str, sorted_suffixes(input()))))
