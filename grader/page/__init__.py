"""The review page and the feedback files, rendered from reports and from nothing else."""

from grader.page.writing import write_pages

__all__ = ["write_pages"]
