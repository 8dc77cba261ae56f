"""Runs inside the sandbox: only the standard library and relative imports are available here."""
