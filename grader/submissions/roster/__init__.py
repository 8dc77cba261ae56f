"""What a course's tables say about its students: names, teams, times and free late days."""

from grader.submissions.roster.records import Records

__all__ = ["Records"]
