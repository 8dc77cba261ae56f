"""Numbers and ids as spreadsheets spell them."""

import re
from decimal import Decimal

# Before exactly three digits, a lone mark may be either kind, so `1,000` and `1.000` fit neither.
_DECIMAL_POINT = re.compile(r"-?\d+(\.(\d{1,2}|\d{4,}))?|-?\d{1,3}(,\d{3})+\.\d+|-?0?\.\d+")
_DECIMAL_COMMA = re.compile(r"-?\d+,(\d{1,2}|\d{4,})|-?\d{1,3}(\.\d{3})+,\d+|-?0?,\d+")
_WHOLE = re.compile(r"(\d+|\d{1,3}(?:[.,]\d{3})+)(?:[.,]0{1,2})?")
_SCIENTIFIC = re.compile(r"-?\d([.,]\d+)?[eE][-+]\d\d")


def plain_number(cell: str) -> str | None:
    """With a decimal point and no grouping. None unless the cell can only mean one number."""
    text = _squeezed(cell)
    if _DECIMAL_POINT.fullmatch(text):
        return text.replace(",", "")
    if _DECIMAL_COMMA.fullmatch(text):
        return text.replace(".", "").replace(",", ".")
    if _SCIENTIFIC.fullmatch(text):
        return f"{Decimal(text.replace(',', '.')):f}"
    return None


def plain_id(cell: str) -> str:
    """The same for `1234`, `01234`, `1,234` and `1234.00`, and for any letter case.

    Brightspace puts `#` before each id.
    """
    text = _squeezed(cell).casefold().removeprefix("#")
    whole = _WHOLE.fullmatch(text)
    return (re.sub(r"\D", "", whole[1]).lstrip("0") or "0") if whole else text


def lost_digits(cell: str) -> bool:
    """Excel saves a long id as `1.23457E+11`."""
    return _SCIENTIFIC.fullmatch(plain_id(cell)) is not None


def _squeezed(cell: str) -> str:
    return re.sub(r"[\s'\u2019\u200b]", "", cell).replace("\u2212", "-")
