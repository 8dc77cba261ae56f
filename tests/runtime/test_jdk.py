import sys
from pathlib import Path

import pytest

from grader.errors import UserError
from grader.runtime.java import jdk
from grader.runtime.java.jdk import find_jdk


def install(home: Path, version: str, tools: tuple[str, ...] = ("java", "javac")) -> Path:
    (home / "bin").mkdir(parents=True)
    (home / "release").write_text(f'IMPLEMENTOR="Someone"\nJAVA_VERSION="{version}"\n')
    for tool in tools:
        (home / "bin" / tool).touch(mode=0o755)
    return home


@pytest.fixture(autouse=True)
def bare_machine(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.delenv("JAVA_HOME", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr(jdk, "_LINUX_PLACES", ())
    monkeypatch.setattr(jdk, "_MACOS_PLACES", ())


def test_java_home_then_the_path_then_the_newest_of_an_ide(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    install(tmp_path / ".jdks" / "b", "21.0.9")
    install(tmp_path / ".jdks" / "a", "21.0.10")
    assert find_jdk().version == "21.0.10"

    on_path = install(tmp_path / "system", "17.0.2")
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin" / "javac").symlink_to(on_path / "bin" / "javac")
    assert find_jdk().javac == on_path / "bin" / "javac"

    monkeypatch.setenv("JAVA_HOME", str(install(tmp_path / "chosen", "25")))
    assert find_jdk().feature == 25


def test_an_old_java_on_the_path_gives_way_to_a_usable_one(tmp_path: Path) -> None:
    install(tmp_path, "1.8.0_402")
    with pytest.raises(UserError, match=r"1\.8\.0_402, which is too old.*adoptium"):
        find_jdk()
    usable = install(tmp_path / ".sdkman/candidates/java/21", "21")
    assert find_jdk().home == usable


def test_no_java() -> None:
    with pytest.raises(UserError, match=r"No JDK was found\. Install JDK 17"):
        find_jdk()


def test_a_jre(tmp_path: Path) -> None:
    install(tmp_path, "21", tools=("java",))
    with pytest.raises(UserError, match="no compiler"):
        find_jdk()


def test_a_wrong_java_home_is_not_passed_over(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setenv("JAVA_HOME", str(install(tmp_path, "21") / "bin"))
    with pytest.raises(UserError, match=r"JAVA_HOME is .*bin, which is not a JDK"):
        find_jdk()


def test_windows_program_files(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    home = install(tmp_path / "JetBrains/IntelliJ IDEA/jbr", "21", ("java.exe", "javac.exe"))
    monkeypatch.setenv("PROGRAMFILES", str(tmp_path))
    monkeypatch.setattr("shutil.which", lambda _: None)
    monkeypatch.setattr(sys, "platform", "win32")
    assert find_jdk().java == home / "bin" / "java.exe"


def test_linked_settings_are_readable_but_not_their_neighbours(tmp_path: Path) -> None:
    home = install(tmp_path / ".jdks" / "debian", "17")
    settings = tmp_path / "etc" / "java.security"
    for folder in (settings.parent, home / "conf"):
        folder.mkdir()
    settings.touch()
    (home / "conf" / "java.security").symlink_to(settings)
    assert find_jdk().readable == (home, settings)
