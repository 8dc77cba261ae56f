"""The one folder that a host may write to."""

from contextlib import ExitStack

from grader.runtime.sandbox import Sandbox
from grader.runtime.scratch import scratch_folder


class Workspace(ExitStack):
    """Removed on close."""

    def __init__(self, sandbox: Sandbox) -> None:
        super().__init__()
        # The lock is on this outer folder, which the host can neither change nor come to own.
        outer = self.enter_context(scratch_folder())
        self.root = outer / "root"
        self.scratch = self.root / "scratch"
        self.temp = self.root / "temp"
        self.file = self.root / "file"
        self.root.mkdir(mode=0o700)
        self.scratch.mkdir()
        self.temp.mkdir()
        if sandbox.switches_user:
            outer.chmod(0o711)
