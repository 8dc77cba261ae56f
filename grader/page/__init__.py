"""The review page and the feedback files, rendered from reports and from nothing else."""

from grader.page.pages import Pages

__all__ = ["Pages"]
