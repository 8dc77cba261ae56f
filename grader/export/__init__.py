"""Hands grades to other systems: LMS gradebooks, and Gradescope's autograder."""
