"""`grader override`: a TA's decisions. Each is saved, and takes effect at once."""

from grader.cli.override import records, special
from grader.cli.override.declared import command_for
from grader.decisions.kinds import KINDS

COMMANDS = (
    *(command_for(kind) for kind in KINDS.values() if kind.arguments),
    *special.COMMANDS,
    *records.COMMANDS,
)
