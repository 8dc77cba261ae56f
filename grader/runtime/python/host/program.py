"""A hooked program, from which each scenario loads fresh modules."""

import binascii
import marshal
from collections import namedtuple
from types import CodeType
from typing import Any

from .imports import Layout

Owner = namedtuple("Owner", "file path holds_module script")
"""A class of the outline: `path` leads to it in its module, and is empty for a bare module."""

Function = namedtuple("Function", "id owner receiver parameters")
"""`receiver` is the name of `self`, if it has one."""


class Program:
    def __init__(self, payload: dict[str, Any]) -> None:
        self.code = {file: _load(text) for file, text in payload["code"].items()}
        self.definitions = {file: _load(text) for file, text in payload["definitions"].items()}
        """For scripts that start playing when imported: the code without that part."""
        self.owners = {name: Owner(*fields) for name, fields in payload["owners"].items()}
        self.functions = [Function(*fields) for fields in payload["functions"]]
        self.offered: list[str] = payload["offered"]
        self.layout = Layout(self.code)


def _load(text: str) -> CodeType:
    code: CodeType = marshal.loads(binascii.a2b_base64(text))
    return code
