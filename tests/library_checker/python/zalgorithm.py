from z_function import z_function

print(" ".join(map(str, z_function(input()))))
