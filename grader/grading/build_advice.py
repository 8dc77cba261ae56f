"""What the way in which files were saved or handed in does to a build."""

import re
from collections.abc import Iterable
from pathlib import PurePosixPath

from grader.decoding import encoding_of
from grader.grading.programs import SourceFile
from grader.report.holds import hold
from grader.report.model import Proof, Report
from grader.submission import Submission

_MISSING = re.compile(
    r"(?:symbol:\s+(?:class|variable)|No module named) '?([\w.]+)|package ([\w.]+) does not exist"
)
_BROKEN_STRING = re.compile(r"unclosed|unterminated|escape", re.IGNORECASE)
_BEFORE_BACKSLASH = re.compile(r"[^\0-\x7f]\\")


def compile_errors(report: Report) -> list[Proof]:
    builds = report["criteria"][0]
    return [proof for proof in builds["evidence"] if proof["location"]]


def blame_encoding(report: Report, submission: Submission) -> None:
    """In some encodings a character ends in the byte of a backslash, which breaks its string."""
    for proof in compile_errors(report):
        path = proof["location"]["file"] if proof["location"] else ""
        is_broken_string = _BROKEN_STRING.search(proof["observed"])
        is_suspect = _BEFORE_BACKSLASH.search("".join(proof["setup"]))
        is_legacy = encoding_of(submission.files.get(path, b"")) == "cp1252"
        if is_broken_string and is_suspect and is_legacy:
            message = (
                f"{path} seems to be saved in Shift JIS, Big5 or GBK, which the grader cannot "
                "read. Save it as UTF-8."
            )
            report["criteria"][0]["hint"] = message
            hold(report, "unopened", message)
            return


def misnamed_files(sources: Iterable[SourceFile]) -> list[str]:
    """An LMS's own renaming, as in `Game-1.java`, is not remarked on."""
    return sorted(
        f"{file.path} holds the public class {name}, so it was compiled as {name}.java. "
        "javac refuses it under any other name."
        for file in sources
        if (name := file.names.public) and PurePosixPath(file.path).stem != name + file.mark
    )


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
