"""How much one submission may hold."""

MB = 2**20

TOTAL_BYTES = 250 * MB
TEXT_BYTES = 20 * MB
"""Of the files that are read, together."""
FILE_BYTES = 2 * MB
"""A larger source file is refused. Any other larger file keeps only its name."""
ARCHIVE_BYTES = 100 * MB
LINK_BYTES = 4096
FILES = 2_000
"""Files and folders, without junk."""
ARCHIVE_ENTRIES = 50_000
"""With junk: a virtual environment alone has thousands."""
JAR_SOURCES = 40
"""A jar with more source files is a library, and is not opened."""
NESTING = 4
DEPTH = 40


class Refusal(Exception):
    """Why a submission cannot be taken in, as a sentence for its report."""


class Allowance:
    """A count that may not pass its limit."""

    def __init__(self, limit: int, complaint: str) -> None:
        self._left = limit
        self._complaint = complaint

    def spend(self, amount: int = 1) -> None:
        self._left -= amount
        if self._left < 0:
            raise Refusal(self._complaint)


def count_allowance(limit: int, things: str) -> Allowance:
    return Allowance(limit, f"The upload has more than the limit of {limit:,} {things}.")


def size_allowance(limit: int = TOTAL_BYTES, things: str = "unpacked files") -> Allowance:
    return Allowance(limit, f"The upload has more than the limit of {limit // MB} MB of {things}.")
