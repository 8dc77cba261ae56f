"""The languages that submissions may be written in. A new one is a line here."""

import importlib
from dataclasses import dataclass

from grader.errors import UserError
from grader.runtime.language import Language
from grader.runtime.sandbox import Sandbox
from grader.settings import Settings


@dataclass(frozen=True)
class LanguageEntry:
    suffix: str
    implementation: str
    """`module:class`, imported only when it is used."""


LANGUAGES = {
    "java": LanguageEntry(".java", "grader.runtime.java:JavaLanguage"),
    "python": LanguageEntry(".py", "grader.runtime.python:PythonLanguage"),
}


def open_language(settings: Settings, sandbox: Sandbox) -> Language:
    if settings.language not in LANGUAGES:
        raise UserError(
            f"There is no language `{settings.language}`. Give {' or '.join(LANGUAGES)}."
        )
    module, name = LANGUAGES[settings.language].implementation.split(":")
    language: Language = getattr(importlib.import_module(module), name)(settings, sandbox)
    return language
