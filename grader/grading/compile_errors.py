"""Compile errors whose cause lies in how the files were handed in."""

import re
from pathlib import PurePosixPath

from grader.report.model import Proof, Report
from grader.submission import Submission

_MISSING = re.compile(
    r"(?:symbol:\s+(?:class|variable)|No module named) '?([\w.]+)|package ([\w.]+) does not exist"
)


def compile_errors(report: Report) -> list[Proof]:
    builds = report["criteria"][0]
    return [proof for proof in builds["evidence"] if proof["location"]]


def errors_outside_ascii(report: Report) -> int:
    """How many lie on a line that another encoding would read differently."""
    return sum(not "".join(proof["setup"]).isascii() for proof in compile_errors(report))


def blame_compiled_files(report: Report, submission: Submission) -> None:
    """Says so where what the compiler misses was handed in, but only in compiled form."""
    compiled = {path: path for path in submission.files if path.endswith((".class", ".pyc"))}
    compiled |= {name: jar for jar, names in submission.libraries.items() for name in names}
    for proof in compile_errors(report):
        if not (match := _MISSING.search(proof["observed"])):
            continue
        missing = match[1] or match[2]
        wanted = f"/{missing.replace('.', '/')}/"
        for name, file in sorted(compiled.items()):
            if wanted in f"/{PurePosixPath(name).with_suffix('')}/":
                report["criteria"][0]["hint"] = (
                    f"{missing} is only in {file}, and compiled code is not used in grading. "
                    "Hand in its source, or do without it."
                )
                return
