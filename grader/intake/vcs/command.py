"""Runs a version-control program."""

import subprocess
from collections.abc import Mapping, Sequence

from grader.intake.limits import Refusal

_SECONDS = 120


def output_of(command: Sequence[str], environment: Mapping[str, str]) -> bytes:
    program = command[0]
    try:
        return subprocess.run(
            command, input=b"", env=environment, capture_output=True, timeout=_SECONDS, check=True
        ).stdout
    except FileNotFoundError:
        raise Refusal(f"{program} is not installed.") from None
    except subprocess.TimeoutExpired:
        raise Refusal(f"{program} did not answer within {_SECONDS} seconds.") from None
    except subprocess.CalledProcessError as failure:
        raise CommandFailed(program, failure.stderr.decode(errors="replace")) from None


class CommandFailed(Refusal):
    """The program's own words hold absolute paths, so they stay out of reports."""

    def __init__(self, program: str, complaint: str) -> None:
        super().__init__(f"{program} could not read the repository.")
        self.complaint = complaint.strip().partition("\n")[0]
