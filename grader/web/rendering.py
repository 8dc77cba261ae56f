"""The templates, set up so that whatever they are given stays text."""

import base64
import hashlib
import re
import shlex
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from grader.report import feedback
from grader.report.model import Place, Report
from grader.report.replays import replay_words
from grader.report.text import points, printable
from grader.submissions.roster.class_list import member_key

_CODE = re.compile(r"`([^`\n]+)`")


def render(template: str, **values: object) -> str:
    return environment().get_template(template).render(values)


def _as_text(value: object) -> object:
    return printable(value) if type(value) is str and not value.isprintable() else value


def prose(text: str) -> Markup:
    """What stands between backticks is code."""
    return Markup(_CODE.sub(r"<code>\1</code>", str(escape(printable(text)))))


def _code_at(report: Report, place: Place) -> str:
    """A stack trace names a file without its folder."""
    sources, file = report["sources"], place["file"]
    texts = (text for path, text in sources.items() if path.endswith(f"/{file}"))
    lines = (sources.get(file) or next(texts, "")).split("\n")
    return "".join(lines[place["line"] - 1 : place["line"]]).strip()


def _printable_picture(part: object) -> object:
    """A script draws pictures, so their text does not pass through `_as_text` by itself."""
    if isinstance(part, dict):
        return {key: _printable_picture(value) for key, value in part.items()}
    return list(map(_printable_picture, part)) if isinstance(part, list) else _as_text(part)


@cache
def _script_permit(script: str) -> str:
    """Lets this one inline script run under a Content-Security-Policy."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()}'"


@cache
def environment() -> Environment:
    loader = FileSystemLoader([Path(__file__).with_name(name) for name in ("templates", "static")])
    made = Environment(
        loader=loader,
        autoescape=True,
        finalize=_as_text,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )

    @cache
    def static(*names: str) -> Markup:
        return Markup("".join(loader.get_source(made, name)[0] for name in names))

    made.globals.update(
        static=static,
        script_permit=_script_permit,
        words=feedback,
        replay_words=replay_words,
        code_at=_code_at,
        member_key=member_key,
    )
    made.filters.update(
        points=points,
        signed=lambda value: f"{'' if value <= 0 else '+'}{points(value)}".replace("-", "\u2212"),
        prose=prose,
        shell_line=shlex.join,
        printable_picture=_printable_picture,
        verbatim=escape,
    )
    made.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return made
