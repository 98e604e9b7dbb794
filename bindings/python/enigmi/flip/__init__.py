"""The flipping game (Project Euler 459) and other coin-turning games: values, winning moves and nim arithmetic.

>>> from enigmi import flip
>>> flip.count(100)
31395
>>> flip.values("mock-turtles", 8).values
[1, 2, 4, 7, 8, 11, 13, 14]
>>> flip.nim_product(8, 8)
13

A move turns a set of coins whose last is white, and whoever cannot move loses. The functions on a board take the
keywords of `GameOptions`, and most of them those of `BoardOptions` too. `rules` lists the rules.
"""

from enigmi.flip._boards import AfterMove, Analyzed, Board, analyze, count, counts, moves, play, random_move, table
from enigmi.flip._fields import (
    BoardValues,
    Catalogue,
    CatalogueEntry,
    Explanation,
    FirstMoves,
    MoveOption,
    NamedGame,
    Period,
    Term,
    Turned,
)
from enigmi.flip._lines import LineValues, explain, rules, values
from enigmi.flip._nimbers import nim_inverse, nim_power, nim_product, nim_quotient, nim_root, nim_sum, nim_table
from enigmi.flip._options import BoardOptions, GameOptions, Rule

__all__ = [
    "AfterMove",
    "Analyzed",
    "Board",
    "BoardOptions",
    "BoardValues",
    "Catalogue",
    "CatalogueEntry",
    "Explanation",
    "FirstMoves",
    "GameOptions",
    "LineValues",
    "MoveOption",
    "NamedGame",
    "Period",
    "Rule",
    "Term",
    "Turned",
    "analyze",
    "count",
    "counts",
    "explain",
    "moves",
    "nim_inverse",
    "nim_power",
    "nim_product",
    "nim_quotient",
    "nim_root",
    "nim_sum",
    "nim_table",
    "play",
    "random_move",
    "rules",
    "table",
    "values",
]
