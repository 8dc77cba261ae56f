"""A class as it comes in: the hand-ins, the roster, and the tables about them."""
