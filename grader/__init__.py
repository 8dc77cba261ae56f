"""Autograder for the Chutes and Ladders and GameGrid assignments."""

__version__ = "0.2.0"
