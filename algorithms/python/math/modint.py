# Integers modulo a number, with the usual operators. In a hot loop, plain ints with % are faster.
# Also: mint, static_modint, dynamic_modint, modint998244353, modint1000000007, modular_arithmetic
# Complexity: O(1); pow, inv and division O(log)
#
# ModInt(x=0): any integer x, reduced. Has + - * / ** == with its own kind and with ints, and prints as its value.
#   modulus: at first 998244353. Assign ModInt.modulus before use, or set it in a subclass for a second modulus.
#   val(): the value, in [0, modulus).
#   pow(e): the e-th power. A negative e inverts.
#   inv(): the inverse. Raises ValueError unless the value is coprime to the modulus.
#
# Example:
#   assert ModInt(1) / 2 * 6 - 4 == 998244352
#   assert str(ModInt(2) ** 10) == "1024"
import builtins
from typing import SupportsInt


def _modint_integer(x: SupportsInt) -> int:
    assert not isinstance(x, float) or x.is_integer(), "write ModInt(1) / 2 for a half"
    return int(x)


class ModInt:
    __slots__ = ("_value",)
    modulus = 998244353

    def __init__(self, x: SupportsInt = 0) -> None:
        self._value = _modint_integer(x) % self.modulus

    def val(self) -> int:
        return self._value

    def pow(self, e: int) -> "ModInt":
        return type(self)(builtins.pow(self._value, e, self.modulus))

    def inv(self) -> "ModInt":
        return self.pow(-1)

    def __add__(self, other: SupportsInt) -> "ModInt":
        return type(self)(self._value + _modint_integer(other))

    def __sub__(self, other: SupportsInt) -> "ModInt":
        return type(self)(self._value - _modint_integer(other))

    def __rsub__(self, other: SupportsInt) -> "ModInt":
        return type(self)(_modint_integer(other) - self._value)

    def __mul__(self, other: SupportsInt) -> "ModInt":
        return type(self)(self._value * _modint_integer(other))

    def __truediv__(self, other: SupportsInt) -> "ModInt":
        return self * type(self)(other).inv()

    def __rtruediv__(self, other: SupportsInt) -> "ModInt":
        return self.inv() * other

    def __neg__(self) -> "ModInt":
        return type(self)(-self._value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, (int, ModInt)) and self._value == int(other) % self.modulus

    def __bool__(self) -> bool:
        return self._value != 0

    def __repr__(self) -> str:
        return str(self._value)

    __int__ = __hash__ = val
    __radd__ = __add__
    __rmul__ = __mul__
    __pow__ = pow
