"""Compares what a program states with what a solution states, in any wording.

Both are run on many inputs. What never varies is wording, and what always repeats an input is an
echo. The rest are the solution's facts: numbers, computed text, and outcomes.

A fault needs evidence: another value in a fact's own slot, the message for another outcome, or a
gap where the program says the thing in other runs. Any other miss is left to a person.
"""
