"""Keeps students' text from becoming a spreadsheet formula."""

from grader.report.text import printable


def safe_cell(text: str) -> str:
    """For text only: a negative number would be quoted too."""
    shown = printable(text)
    # Spreadsheets skip leading blanks, and in some locales take the full-width signs as well.
    is_formula = shown.lstrip().startswith(tuple("=+-@\uff1d\uff0b\uff0d\uff20"))
    return f"'{shown}" if is_formula else shown
