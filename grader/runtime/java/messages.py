"""What goes to the BuildServer, and what its answer means."""

import re
from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import Any

from grader.runtime.java.joining import COURSE_FOLDER
from grader.runtime.language import Build, BuildError, Diagnostic
from grader.runtime.outline import CONSTRUCTOR, Class, Field, Method, Outline
from grader.runtime.trace import Location

SWITCH = "graderhost.Hooks.variant"
"""In a switched build, the sources read `Scenario.variant` by this name."""

_MOST_LITERALS = 500
_OTHER_MODULES = re.compile(
    r"\b(?:javax|org|com|jdk|sun|netscape)\s*\.(?!junit|hamcrest)|\bimport\s+module\b"
    r"|\bjava\s*\.\s*(?!(?:util|io|nio|security|time|text|math|lang)\b)"
    r"|\b(?:logging|prefs|management|instrument)\b"
)


class TooLarge(RuntimeError):
    """With the grader's hooks in it, a method is longer than Java allows."""


def request(
    token: str, sources: Mapping[str, str], release: int | None, switched: bool = False
) -> object:
    """Any files of the course come last."""
    own = sum(not path.startswith(COURSE_FOLDER) for path in sources)
    every_error = ["-Xmaxerrs", "100000"] if own < len(sources) else []
    # Setting up the JDK's seventy modules takes javac longer than a small program does.
    needs_more = any(_OTHER_MODULES.search(text) for text in sources.values())
    modules = [] if needs_more else ["--limit-modules", "java.base"]
    return {
        "token": token,
        "sources": [[path, _file_name(path), text] for path, text in sources.items()],
        "own": own,
        "options": [*every_error, *(["--release", str(release)] if release else modules)],
        "switched": switched,
        "hooked_options": modules,
    }


def _file_name(path: str) -> str:
    """A file without a class declaration gives its name to the class, so `-1` has to go."""
    stem = re.match(r"[A-Za-z_]\w*", PurePosixPath(path).name, re.ASCII)
    return f"{stem[0] if stem else 'Main'}.java"


def build_from(answer: Mapping[str, Any], sources: Mapping[str, str]) -> Build:
    if "errors" in answer:
        syntax = not answer["parses"]
        raise BuildError([_diagnostic(error, sources, syntax) for error in answer["errors"]])
    if "hook_errors" in answer:
        first = answer["hook_errors"][0]
        problem = TooLarge if first["code"].startswith("compiler.err.limit") else RuntimeError
        raise problem(f"the hooked copy does not compile: {first}")
    raw = answer["outline"]
    own = {path for path in sources if not path.startswith(COURSE_FOLDER)}
    classes = raw["classes"]
    members = [(each, member) for each in classes for member in each["members"]]
    outline = Outline(
        tuple(_class(each) for each in classes if each["simple"] and each["file"] in own),
        tuple(raw["compared"][:_MOST_LITERALS]),
        tuple(raw["literals"][:_MOST_LITERALS]),
        tuple((what, Location(file, line)) for what, file, line in raw["tampering"] if file in own),
        tuple(Location(file, line) for file, line in raw["identities"] if file in own),
    )
    payload = {
        "classes": [[each["name"], each["binary"], each["file"]] for each in classes],
        "course_paths": sorted(sources.keys() - own),
        "test_classes": [
            each["name"]
            for each in classes
            if each["file"] not in own and "$" not in each["binary"]
        ],
        "bytecode": answer["bytecode"],
        "methods": answer["methods"],
        "locals": answer["locals"],
        "stateless": not any(each["stateful"] for each in classes),
        "spans": {
            f"{each['name']}.{member['name']}": member.get("span") for each, member in members
        },
    }
    return Build(outline, sources, payload)


def _diagnostic(error: Mapping[str, Any], sources: Mapping[str, str], syntax: bool) -> Diagnostic:
    if not error["file"]:
        return Diagnostic(error["message"])
    # javac counts UTF-16 units.
    before = sources[error["file"]].encode("utf-16-le")[: 2 * max(error["offset"], 0)]
    place = Location(error["file"], max(error["line"], 1))
    offset = len(before.decode("utf-16-le", "ignore"))
    return Diagnostic(error["message"], place, error["code"], offset, syntax)


def _class(raw: Mapping[str, Any]) -> Class:
    fields, methods = [], []
    for member in raw["members"]:
        common = (
            raw["name"],
            member["name"],
            member["name"],
            member["type"],
            "public" in member,
            "static" in member,
            Location(raw["file"], member["line"]),
        )
        if "parameters" in member:
            methods.append(Method(*common, tuple(member["parameters"])))
        else:
            fields.append(Field(*common, "final" in member, member.get("value")))
    mains = [m for m in methods if m.name == "main" and (m.takes("String[]") or m.takes())]
    classic = any(m.public and m.static and m.parameters for m in mains)
    return Class(
        raw["name"],
        raw["simple"],
        Location(raw["file"], raw["line"]),
        tuple(fields),
        tuple(method for method in methods if method.name != CONSTRUCTOR),
        tuple(method for method in methods if method.name == CONSTRUCTOR),
        bool(mains),
        tuple(raw["creates"]),
        main_needs_java_25=bool(mains) and not classic,
    )
