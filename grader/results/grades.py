"""`grades.csv`: a row per student, with a column per criterion."""

import csv
import io
import re
from collections.abc import Iterable
from functools import cache

from grader.report.decisions import Mark
from grader.report.identity import member_name
from grader.report.model import CriterionResult, Report, is_unmarked
from grader.report.text import points
from grader.results.spreadsheet import safe_cell

MARKS_AS_WRITTEN = "marks_as_written"
"""Tells an import which cells of a copy were filled in, and which are merely old."""
_safe_title = cache(safe_cell)


def grade_sheet(reports: Iterable[Report]) -> bytes:
    rows, out = list(map(_row, reports)), io.StringIO()
    columns = {column: None for row in rows for column in row}
    writer = csv.DictWriter(out, sorted(columns, key=lambda each: each == MARKS_AS_WRITTEN))
    writer.writeheader()
    writer.writerows(rows)
    text = out.getvalue()
    # Excel garbles accents unless there is a byte order mark, which plain readers trip over.
    return text.encode("utf-8" if text.isascii() else "utf-8-sig")


def marks_as_written(cell: str) -> dict[str, float]:
    return {id: float(given) for id, given in re.findall(r"([\w-]+)=(\d+(?:\.\d+)?)", cell)}


def _row(report: Report) -> dict[str, str]:
    identity = report["identity"]
    row = {
        "student": safe_cell(report["student"]),
        "name": safe_cell(identity["name"] or ""),
        "lms_id": safe_cell(identity["lms_id"] or ""),
        "assignment": safe_cell(report["assignment"]),
        "score": points(report["score"]),
        "max_score": points(report["max_score"]),
        "pending": points(report["pending"]),
        "penalty": points(sum(each["points"] for each in report.get("penalties", ()))),
        "late": "yes" if identity["late"] else "",
        "stale_override": "yes" if "unconfirmed" in report else "",
    }
    if section := identity.get("section"):
        row["section"] = safe_cell(section)
    if "team" in identity and "members" in identity:
        row["members"] = safe_cell("; ".join(map(member_name, identity["members"])))
    if grades := report.get("member_grades"):
        own = (
            f"{e['member']}: {'pending' if e['pending'] else points(e['score'])}" for e in grades
        )
        row["members with their own score"] = safe_cell("; ".join(own))
    if marks := report.get("marks", []):
        row["unmarked"] = "yes" if is_unmarked(report) else ""
        given = (f"{each['id']}={points(each['points'])}" for each in marks if not each["pending"])
        row[MARKS_AS_WRITTEN] = safe_cell(" ".join(given))
    results: list[CriterionResult | Mark] = [*report["criteria"], *marks]
    for criterion in results:
        # A course's own rubric may have a criterion called `score`.
        column = f"{criterion['id']} points" if criterion["id"] in row else criterion["id"]
        row[_safe_title(column)] = "" if criterion["pending"] else points(criterion["points"])
    if bonuses := report.get("bonuses"):
        row["bonus or deduction"] = points(sum(each["points"] for each in bonuses))
    return row
