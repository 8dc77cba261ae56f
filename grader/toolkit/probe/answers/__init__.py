"""Compares what a program states with what a solution states, in any wording.

Both are run on many inputs. What never varies is wording, and what always repeats an input is an
echo. The rest are the solution's facts: numbers, computed text, and outcomes.
"""
