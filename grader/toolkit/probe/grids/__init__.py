"""Reads a printed grid back, in any layout."""
