import pytest
import tomli
import tomlkit
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.errors import UserError
from grader.toml_text import read_toml_text


def read(folder, text):
    path = folder / "a.toml"
    path.write_bytes(text.replace("<", "\u201c").replace(">", "\u201d").encode())
    return read_toml_text(path)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("a = <x>  # <so>", "x"),
        ('a = "x>', "x"),
        ('a\xa0=\xa0<x"', "x"),
        ("a = \u2018it\u2019s\u2019", "it\u2019s"),
        ("a = <Say <hi> first. It\u2019s #1>", "Say \u201chi\u201d first. It\u2019s #1"),
        ('a = [<x>, "y <z>", \u201eü<, <>]', ["x", "y \u201cz\u201d", "ü", ""]),
        ('a = { <b c> = "x>, d = "y" }', {"b c": "x", "d": "y"}),
        ("a = <<<\nx\ny>>>", "x\ny"),
        ('b = <x>\na = """\nprint(<hi>)\xa0\n"""', "print(\u201chi\u201d)\xa0\n"),
    ],
)
def test_straightens_only_the_quotes_around_a_text(tmp_path, typed, meant):
    assert tomli.loads(read(tmp_path, typed))["a"] == meant


_TEXT = st.text("a \n\"'\\#,.=]\xa0\u201c\u201d\u2019", max_size=8)


@settings(derandomize=True, deadline=None)
@given(st.dictionaries(_TEXT, st.lists(_TEXT, max_size=2), max_size=3), _TEXT)
def test_valid_toml_is_left_alone(tmp_path_factory, table, long):
    text = tomlkit.dumps({"long": tomlkit.string(long, multiline=True), "table": table})
    assert read(tmp_path_factory.getbasetemp(), text) == text


def test_an_error_shows_its_line(tmp_path):
    with pytest.raises(UserError, match=r"line 2.*\n +b = \u201cx\n"):
        read(tmp_path, "a = <x>\nb = <x\nc = <y>\n")
