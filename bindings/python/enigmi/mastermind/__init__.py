"""Mastermind, Bulls and Cows, and word lists: advice, strategies, proofs, and players of your own.

>>> from enigmi import mastermind
>>> mastermind.score("84542", "47236")
(0, 2)
>>> mastermind.build(pegs=4, colors=6, strategy="optimal").total
5625
>>> mastermind.advise([("1122", (1, 0)), "1344=0-1"], pegs=4, colors=6).remaining
44

Every function takes the rules as the keywords of `RuleOptions`. Without any, a code is five digits, which may repeat.
"""

from enigmi.mastermind._building import Comparison, build, check, compare, forecast, merge, openings
from enigmi.mastermind._fields import (
    CertifiedRules,
    Checked,
    Compared,
    Contradiction,
    Flaw,
    Forecast,
    Mend,
    Merits,
    Opening,
    Openings,
    PlayedGame,
    Review,
    ReviewedRow,
    Row,
    Scope,
)
from enigmi.mastermind._players import FinishedGame, History, Player, play, record, total
from enigmi.mastermind._playing import Contest, Outlook, advise, contest, generate, review
from enigmi.mastermind._rules import Code, Reply, RuleOptions, Rules, Turns, score
from enigmi.mastermind._strategy import Report, Strategy, verify

__all__ = [
    "CertifiedRules",
    "Checked",
    "Code",
    "Compared",
    "Comparison",
    "Contest",
    "Contradiction",
    "FinishedGame",
    "Flaw",
    "Forecast",
    "History",
    "Mend",
    "Merits",
    "Opening",
    "Openings",
    "Outlook",
    "PlayedGame",
    "Player",
    "Reply",
    "Report",
    "Review",
    "ReviewedRow",
    "Row",
    "RuleOptions",
    "Rules",
    "Scope",
    "Strategy",
    "Turns",
    "advise",
    "build",
    "check",
    "compare",
    "contest",
    "forecast",
    "generate",
    "merge",
    "openings",
    "play",
    "record",
    "review",
    "score",
    "total",
    "verify",
]
