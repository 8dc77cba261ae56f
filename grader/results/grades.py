"""`grades.csv`: a row per student, with a column per criterion."""

import csv
import io

from grader.report.decisions import Mark
from grader.report.identity import member_name
from grader.report.model import CriterionResult, Report, is_stale, is_unmarked
from grader.report.text import points
from grader.results.spreadsheet import safe_cell


class GradeSheet:
    def __init__(self) -> None:
        self._rows: list[dict[str, str]] = []

    def add(self, report: Report) -> None:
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
            "stale_override": "yes" if is_stale(report) else "",
        }
        if section := identity.get("section"):
            row["section"] = safe_cell(section)
        if "team" in identity and "members" in identity:
            row["members"] = safe_cell("; ".join(map(member_name, identity["members"])))
        if marks := report.get("marks", []):
            row["unmarked"] = "yes" if is_unmarked(report) else ""
        results: list[CriterionResult | Mark] = [*report["criteria"], *marks]
        for criterion in results:
            # A course's own rubric may have a criterion called `score`.
            column = f"{criterion['id']} points" if criterion["id"] in row else criterion["id"]
            row[safe_cell(column)] = "" if criterion["pending"] else points(criterion["points"])
        if bonuses := report.get("bonuses"):
            row["bonus or deduction"] = points(sum(each["points"] for each in bonuses))
        self._rows.append(row)

    def as_bytes(self) -> bytes:
        out = io.StringIO()
        writer = csv.DictWriter(out, list({column: 0 for row in self._rows for column in row}))
        writer.writeheader()
        writer.writerows(self._rows)
        text = out.getvalue()
        # Excel garbles accents unless there is a byte order mark, which plain readers trip over.
        return text.encode("utf-8" if text.isascii() else "utf-8-sig")
