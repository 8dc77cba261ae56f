"""The one error that a user is meant to read."""


class UserError(Exception):
    """A usage or set-up problem. The message names the cause and says what to do."""
