"""Sherlock's disguises: match the most instants of two-valued sequences with at most so many constant segments.

>>> from enigmi import sherlock
>>> sherlock.solve(["JJHHJJ", "JJJJJH"], budget=4).matched
11
>>> sherlock.plan([0, 0, 1, 0, 0, 1, 1], budget=2).breakpoints()
[5, 7]
>>> sherlock.solve("JJHHJJ/JJJJJH", budget=4)
Optimum(matched=11)
>>> sherlock.plan("JJHHHJ", budget=2).plan
[Stint(evening=1, start=1, end=2, disguise='J'), Stint(evening=1, start=3, end=6, disguise='H')]
>>> sherlock.curve("JJHHJJ").curve
[0, 4, 4, 6]

Evenings may differ in length. They can be given as:

- a string of J and H, or of 0 and 1, with "/" or a line end between evenings;
- a list or an array of 0 and 1, of any numeric type and any layout, which is one evening;
- a list of any of those, or an array with a row for each evening;
- a file in the course's format: a `pathlib.Path`, an open file, or its text. That also states a budget.

0 stands for J, and 1 for H.
"""

from enigmi.sherlock._evenings import Evenings as Evenings
from enigmi.sherlock._functions import *
from enigmi.sherlock._plan import BestPlan as BestPlan
from enigmi.sherlock._results import *
