"""Small reports, made without grading anything."""

from typing import Any

from grader.report.decisions import Override
from grader.report.model import CriterionResult, Proof, Report

HOSTILE = (
    '=1+1 <img src=x onerror="window.hacked=1"></script><script>window.hacked=1</script>\'\x1b[31m'
)
SOURCE = "class Board {\n    int size = 100; // squares\n    int roll() { return 7; }\n}\n"


def proof(**changes: Any) -> Proof:
    return Proof(
        **{
            "fault": "jumps.no-chutes",
            "lines": {"Board.java": [2, 3]},
            "part": "computer chute",
            "summary": "The computer does not go down chutes.",
            "setup": ["Board file: 2,0,"],
            "expected": "Square 0",
            "observed": "Square 2",
            "output": "Computer rolls 1\nComputer rolls 1\n",
            "location": {"file": "Board.java", "line": 3},
            "scenario": "jumps/computer-chute",
            "picture": {
                "cells": [["0", "1"], ["2", "3"]],
                "frames": [
                    {
                        "caption": "To 1",
                        "expected": {"0,1": "C"},
                        "observed": {"0,1": "C"},
                        "output": "first",
                    },
                    {
                        "caption": "To `2`",
                        "expected": {"0,0": "C"},
                        "observed": {"1,0": "C"},
                        "output": "second",
                    },
                ],
            },
            **changes,
        }
    )


def criterion(id: str = "jumps", status: str = "passed", **changes: Any) -> CriterionResult:
    return CriterionResult(
        **{
            "id": id,
            "title": f"What {id} asks.",
            "status": status,
            "points": 50 if status == "passed" else 0,
            "max_points": 50,
            "pending": 50 if status in ("review", "error") else 0,
            "message": "" if status == "passed" else "The computer does not go down chutes.",
            "hint": "" if status == "passed" else "Compare the two setters.",
            "blocked_by": None,
            "evidence": [proof()] if status == "failed" else [],
            "remarks": [],
            "faults": ["jumps.no-chutes"] if status == "failed" else [],
            "parts": [],
            **changes,
        }
    )


def override(**changes: Any) -> Override:
    return Override(
        **{
            "reason": "The handout allows this.",
            "note": "Asked the instructor.",
            "file": "staff.toml",
            "stale": False,
            "automatic_status": "failed",
            "automatic_points": 0,
            "group": None,
            **changes,
        }
    )


def report(
    student: str,
    jumps: CriterionResult | None = None,
    *,
    name: str | None = None,
    lms_id: str | None = None,
    **changes: Any,
) -> Report:
    """Two criteria of 50 points: `builds`, which passes, and `jumps`."""
    criteria = [criterion("builds"), jumps or criterion()]
    return Report(
        **{
            "schema_version": 3,
            "step": 0.5,
            "student": student,
            "assignment": "chutes",
            "score": sum(each["points"] for each in criteria),
            "max_score": 100,
            "pending": sum(each["pending"] for each in criteria),
            "criteria": criteria,
            "learned": ["The computer's marker is `C`."],
            "notes": [],
            "identity": {
                "name": name,
                "lms_id": lms_id,
                "submitted_at": None,
                "late": False,
                "version": None,
            },
            "provenance": {
                "grader": "0.1.0",
                "runtime": "JDK 17",
                "language": "java",
                "seed": 112,
                "confinement": "none",
                "sources_sha256": "0" * 64,
                "settings_sha256": "0" * 64,
            },
            "sources": {"project3/Board.java": SOURCE},
            **changes,
        }
    )
