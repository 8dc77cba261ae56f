"""Experiments that know no game. See docs/probe.md."""
