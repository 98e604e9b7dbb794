"""Arithmetic with nimbers below 2^64."""

from enigmi import _native

__all__ = ["nim_inverse", "nim_power", "nim_product", "nim_quotient", "nim_root", "nim_sum"]


def nim_sum(*terms: int) -> int:
    """The exclusive or of them all."""
    return _native.nim("sum", terms)


def nim_product(*factors: int) -> int:
    """The nim product of them all."""
    return _native.nim("product", factors)


def nim_quotient(dividend: int, divisor: int) -> int:
    """The nimber whose product with the divisor is the dividend."""
    return _native.nim("quotient", (dividend, divisor))


def nim_inverse(nimber: int) -> int:
    """The nimber whose product with this is 1."""
    return _native.nim("inverse", (nimber,))


def nim_power(base: int, exponent: int) -> int:
    """The nim product of so many copies."""
    return _native.nim("power", (base, exponent))


def nim_root(square: int) -> int:
    """The one nimber whose square is this."""
    return _native.nim("root", (square,))
