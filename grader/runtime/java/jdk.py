"""Finds a JDK without starting it."""

import os
import re
import shutil
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from grader.errors import UserError

OLDEST_FEATURE = 17

_HOME_PLACES = (
    ".jdks/*",  # IntelliJ IDEA
    ".sdkman/candidates/java/*",
    ".asdf/installs/java/*",
    ".local/share/mise/installs/java/*",
    ".gradle/jdks/*",
    ".vscode/extensions/redhat.java-*/jre/*",
    ".p2/pool/plugins/org.eclipse.justj.openjdk.*/jre",  # Eclipse
    "Library/Java/JavaVirtualMachines/*/Contents/Home",
    "AppData/Local/Programs/Eclipse Adoptium/*",
    "scoop/apps/*jdk*/current",
)
_LINUX_PLACES = ("usr/lib/jvm/*", "usr/lib64/jvm/*", "usr/java/*", "opt/java/*", "opt/*jdk*")
_MACOS_PLACES = (
    "Library/Java/JavaVirtualMachines/*/Contents/Home",
    "opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home",
    "usr/local/opt/openjdk*/libexec/openjdk.jdk/Contents/Home",
    "Applications/*.app/Contents/jbr/Contents/Home",
    "Applications/Eclipse.app/Contents/Eclipse/plugins/org.eclipse.justj.openjdk.*/jre",
)
_WINDOWS_PLACES = (
    "Java/*",
    "Eclipse Adoptium/*",
    "Microsoft/jdk-*",
    "Amazon Corretto/*",
    "Zulu/*",
    "BellSoft/*",
    "JetBrains/*/jbr",
    "Android/Android Studio/jbr",
    "BlueJ/jdk",
)
_INSTALL = {
    "linux": "sudo apt install default-jdk",
    "darwin": "brew install --cask temurin",
    "win32": "winget install EclipseAdoptium.Temurin.21.JDK",
}


@dataclass(frozen=True)
class Jdk:
    home: Path
    version: str

    @property
    def java(self) -> Path:
        return _tool(self.home, "java")

    @property
    def javac(self) -> Path:
        return _tool(self.home, "javac")

    @property
    def numbers(self) -> tuple[int, ...]:
        # Java 8 calls itself 1.8.
        return tuple(map(int, re.findall(r"\d+", self.version.removeprefix("1."))))

    @property
    def feature(self) -> int:
        return self.numbers[0]

    @cached_property
    def readable(self) -> tuple[Path, ...]:
        """The home, and what it links to: distributions move its settings into /etc."""
        links = [self.home / "conf", *self.home.glob("conf/**/*"), *self.home.glob("lib/**/*")]
        targets = {link.resolve() for link in links if link.is_symlink() and link.exists()}
        if (self.home.parent.parent / "conda-meta").is_dir():
            targets |= {library.resolve() for library in self.home.parent.glob("lib*.so*")}
        return (self.home, *sorted(path for path in targets if self.home not in path.parents))


def find_jdk() -> Jdk:
    """JAVA_HOME if it is set, else the JDK on the path, else the newest one in a usual place."""
    if chosen := os.environ.get("JAVA_HOME", "").strip().strip('"'):
        return _from_java_home(Path(chosen))
    found = []
    for jdk in _candidates():
        if not _fault(jdk):
            return jdk
        found.append(jdk)
    raise UserError(f"{_fault(found[0]) if found else 'No JDK was found.'} {_advice()}")


def _from_java_home(home: Path) -> Jdk:
    jdk = _read(home) or _read(home / "Contents" / "Home")
    if jdk is None:
        raise UserError(
            f"JAVA_HOME is {home}, which is not a JDK. "
            "Set it to the folder that holds bin/javac and the file `release`, or unset it."
        )
    if fault := _fault(jdk):
        raise UserError(f"{fault} JAVA_HOME points there; change or unset it. {_advice()}")
    return jdk


def _candidates() -> Iterator[Jdk]:
    for name in ("javac", "java"):
        # The launchers of macOS and Oracle's Windows installer lie outside any JDK.
        if (tool := shutil.which(name)) and (jdk := _read(Path(tool).resolve().parent.parent)):
            yield jdk
    homes = [home for root, pattern in usual_places() for home in sorted(root.glob(pattern))]
    yield from sorted(filter(None, map(_read, homes)), key=lambda jdk: jdk.numbers, reverse=True)


def usual_places() -> list[tuple[Path, str]]:
    """Folders, each with a glob pattern."""
    root, patterns = {
        "win32": (os.environ.get("PROGRAMFILES", r"C:\Program Files"), _WINDOWS_PLACES),
        "darwin": ("/", _MACOS_PLACES),
    }.get(sys.platform, ("/", _LINUX_PLACES))
    return [(Path(root), each) for each in patterns] + [
        (Path.home(), each) for each in _HOME_PLACES
    ]


def _read(home: Path) -> Jdk | None:
    try:
        release = (home / "release").read_text(encoding="utf-8", errors="replace")
    except OSError:
        return None
    version = re.search(r'^JAVA_VERSION="?(\d[^"\s]*)', release, re.MULTILINE)
    return Jdk(home.resolve(), version[1]) if version and _tool(home, "java").is_file() else None


def _tool(home: Path, name: str) -> Path:
    return home / "bin" / (f"{name}.exe" if sys.platform == "win32" else name)


def _fault(jdk: Jdk) -> str | None:
    if jdk.feature < OLDEST_FEATURE:
        return f"The Java in {jdk.home} is version {jdk.version}, which is too old."
    if not jdk.javac.is_file():
        return f"The Java in {jdk.home} is a JRE: it runs programs but has no compiler (javac)."
    return None


def _advice() -> str:
    command = f" or with `{_INSTALL[sys.platform]}`" if sys.platform in _INSTALL else ""
    return (
        f"Install JDK {OLDEST_FEATURE} or later from https://adoptium.net{command}. "
        "If you already have one, set JAVA_HOME to its folder."
    )
