"""Evidence as it goes into a report."""

from grader.report.model import Proof
from grader.toolkit.rubric.findings import Evidence

_OUTPUT_LINES = 40
_LINE_CHARS = 240


def proof(part: str, summary: str, evidence: Evidence) -> Proof:
    source = evidence.source() if evidence.source else None
    where = (source and source.location) or evidence.location
    shown: Proof = {
        "part": part,
        "summary": summary,
        "setup": list(evidence.setup),
        "expected": excerpt(evidence.expected),
        "observed": excerpt(evidence.observed),
        "output": excerpt(evidence.output),
        "location": {"file": where.file, "line": where.line} if where else None,
        "scenario": evidence.scenario,
        "picture": evidence.picture() if evidence.picture else None,
    }
    if source and source.location and source.what:
        shown["line_does"] = source.what
    for file, line in sorted({(each.file, each.line) for each in source.ran} if source else ()):
        shown.setdefault("lines", {}).setdefault(file, []).append(line)
    return shown


def excerpt(text: str) -> str:
    """The end of a long output, where the fault is."""
    lines = text.strip("\n").split("\n")
    kept = [
        line if len(line) <= _LINE_CHARS else f"{line[:_LINE_CHARS]} ..."
        for line in lines[-_OUTPUT_LINES:]
    ]
    if len(lines) > _OUTPUT_LINES:
        kept.insert(0, f"... {len(lines) - _OUTPUT_LINES} earlier lines; the replay shows them")
    return "\n".join(kept)
