"""The rules of Pig."""

USER, COMPUTER = SIDES = ("user", "computer")
TARGET = 100
COMPUTER_HOLDS_AT = 20
BUST = 1
"""The roll that loses a turn's total."""


def banked(rolls: list[int]) -> int:
    """What one turn adds to the score."""
    return 0 if BUST in rolls else sum(rolls)


def computer_stops_after(rolls: list[int]) -> bool:
    """The last of these rolls is the first that gives it enough."""
    return sum(rolls[:-1]) < COMPUTER_HOLDS_AT <= sum(rolls)
