"""Guess the number: the program picks 1 to 100, hints after each miss, and counts the guesses."""

LOWEST, HIGHEST = 1, 100


def replies(secret: int, guesses: list[int]) -> list[str]:
    """`low`, `high` or `right` for each guess."""
    return ["low" if guess < secret else "high" if guess > secret else "right" for guess in guesses]
