"""The errors that are not a student's fault."""


class UserError(Exception):
    """A usage or set-up problem. The message names the cause and says what to do."""


class MachineError(Exception):
    """The host, the disk or the sandbox failed. It says nothing about the student's work."""


class OutdatedError(UserError):
    """One student cannot be regraded, as the rest were graded under other settings."""
