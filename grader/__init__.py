"""Autograder for first-course Java and Python assignments, in any wording."""

__version__ = "0.3.0"
