"""Builds a student's sources and turns each Scenario into a Trace."""
