"""The rules that the checks take as their oracle. Students install these, and no solution."""
