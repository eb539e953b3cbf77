# Integer division that rounds up, exactly. Rounding down is a // b.
# Also: ceil_div, ceildiv, div_ceil
# Complexity: O(1)
#
# ceil_div(a, b): a / b rounded up, for ints of any sign and size. math.ceil(a / b) can be wrong from 2^53 up.
#
# Example:
#   assert ceil_div(7, 2) == 4 and ceil_div(-7, 2) == -3
def ceil_div(a: int, b: int) -> int:
    return -(-a // b)
