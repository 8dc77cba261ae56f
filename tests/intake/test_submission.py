"""One submission: what is kept, what is dropped and what is refused."""

import os
import stat
import tarfile
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.decoding import decode
from grader.errors import UserError
from grader.submission import Submission
from grader.submissions.intake import limits, load_submission
from grader.submissions.intake.collector import Container, collect
from grader.submissions.intake.tree import File
from tests.intake.packing import PROGRAM, download, flat, save, tarred, under, write, zipped

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links and pipes")

PACKERS = {
    "folder": lambda place, files: write(place / "work", files),
    "zip": lambda place, files: save(place / "work.ZIP", zipped(files)),
    "tar": lambda place, files: save(place / "work.tar", tarred(files, compression="")),
    "tgz": lambda place, files: save(place / "work.tar.gz", tarred(files)),
    "misnamed": lambda place, files: save(place / "work.zip", tarred(files, compression="xz")),
}


@pytest.fixture(params=PACKERS)
def load(request, tmp_path):
    return lambda files: load_submission(PACKERS[request.param](tmp_path, files))


def from_archive(data):
    return collect(Submission("s", {}), Container(File("work.zip", len(data), data)))


def link(name, target, kind=tarfile.SYMTYPE):
    info = tarfile.TarInfo(name)
    info.type, info.linkname = kind, target
    return info


def test_files_keep_their_folders(load):
    files = under("Mi tarea ñ/", PROGRAM)
    assert load(files) == Submission("work", files, folder="work")


def test_junk_is_dropped(load):
    junk = [
        "__MACOSX/project3/._Game.java",
        "project3/._Game.java",
        "project3/Game.java~",
        ".git/hooks/x.py",
        ".svn/pristine/Board.java",
        ".idea/Template.java",
        "nbproject/project.xml",
        "env/pyvenv.cfg",
        "env/bin/activate_this.py",
        "Thumbs.db",
        "Project 3_s01_attempt_2024-09-20-22-35-00.txt",
    ]
    assert load(PROGRAM | dict.fromkeys(junk, b"x")).files == PROGRAM


def test_unread_and_large_files_keep_only_their_names(load):
    names = ["README.pdf", "Board.class", "notes.DOCX", "game.jar"]
    files = dict.fromkeys(names, b"data") | {"log.txt": bytes(limits.FILE_BYTES + 1)}
    files["grader-1-py3-none-any.whl"] = zipped(PROGRAM)
    assert load(files).files == dict.fromkeys(files, b"")


def test_nested_archive_unpacks_into_a_folder_named_for_it(load):
    inner = zipped({"project3.tgz": tarred(flat(PROGRAM))})
    assert load({"upload.zip": inner}).files == under("upload/", PROGRAM)


def test_archive_does_not_overwrite_the_folder_of_its_name(load):
    files = load(PROGRAM | {"project3.zip": zipped({"Game.java": b"old"})}).files
    assert files == PROGRAM | {"project3.zip/Game.java": b"old"}


def test_damaged_archive_refuses_only_when_there_is_no_other_source(tmp_path):
    broken = {"backup.zip": zipped(PROGRAM)[:-30]}
    alone = load_submission(write(tmp_path / "alone", broken))
    beside = load_submission(write(tmp_path / "beside", PROGRAM | broken))
    assert "backup.zip is damaged" in alone.refusal
    assert (beside.refusal, beside.files) == (None, PROGRAM)
    assert "backup.zip is damaged" in beside.notes[0]


def test_zip_names_from_windows_and_macos():
    decomposed = "tarea_n\u0303".encode()
    data = zipped({"x" * len(decomposed) + "\\Game.java": b"a", "/YY/Board.java": b"b"})
    data = data.replace(b"x" * len(decomposed), decomposed).replace(b"YY", "Üb".encode("cp437"))
    assert from_archive(data).files == {"tarea_ñ/Game.java": b"a", "Üb/Board.java": b"b"}


def nest(depth):
    return zipped({"inner.zip": nest(depth - 1)} if depth else PROGRAM)


def encrypted():
    data = bytearray(zipped({"Game.java": b"x"}))
    data[data.index(b"PK\x01\x02") + 8] |= 1
    return bytes(data)


def with_claimed_size(size):
    info = tarfile.TarInfo("huge.bin")
    info.size = size
    return info.tobuf() + bytes(1024)


REFUSED = {
    "leads outside": [
        lambda: zipped({"../Game.java": b""}),
        lambda: zipped({"a\\..\\..\\Game.java": b""}),
        lambda: tarred(PROGRAM | {"../.bashrc": b""}),
        lambda: zipped(PROGRAM | {"in.zip": zipped({"../x": b""})}),
    ],
    "points outside": [
        lambda: tarred(PROGRAM, link("project3/board.txt", "../../secret")),
        lambda: tarred(PROGRAM, link("board.txt", "/secret")),
        lambda: tarred(PROGRAM, link("board.txt", "C:\\secret")),
        lambda: tarred(PROGRAM, link("board.txt", "../secret", tarfile.LNKTYPE)),
    ],
    "2,000 files": [lambda: zipped({f"{number}.txt": b"" for number in range(limits.FILES + 1)})],
    "250 MB": [lambda: with_claimed_size(limits.TOTAL_BYTES + 1)],
    "20 MB": [lambda: zipped({f"{number}.txt": bytes(limits.FILE_BYTES) for number in range(11)})],
    "2 MB for a source": [lambda: zipped({"Game.java": bytes(limits.FILE_BYTES + 1)})],
    "nested more than 4": [lambda: nest(limits.NESTING + 1)],
    "more than 40 deep": [lambda: zipped({"a/" * 5000 + "Game.java": b""})],
    "password": [encrypted],
    "Deflate": [lambda: zipped(PROGRAM, zipfile.ZIP_BZIP2)],
    "RAR": [lambda: b"Rar!\x1a\x07\x00"],
    "damaged": [lambda: b"", lambda: tarred(PROGRAM)[:60], lambda: b"<html>Sign in</html>"],
}


@pytest.mark.parametrize(
    ("cause", "make"), [(cause, make) for cause, makers in REFUSED.items() for make in makers]
)
def test_refusal_names_the_cause(cause, make):
    submission = from_archive(make())
    assert cause in submission.refusal
    assert not submission.files


def test_nesting_up_to_the_limit_is_read():
    assert from_archive(nest(limits.NESTING)).files == under("inner/" * limits.NESTING, PROGRAM)


def test_link_in_a_zip_is_refused(tmp_path):
    info = zipfile.ZipInfo("Board.java")
    info.external_attr = (stat.S_IFLNK | 0o777) << 16
    assert "points outside" in from_archive(zipped({info: b"../other/Board.java"})).refusal


def test_hard_link_in_a_tar_is_a_copy():
    data = tarred({"a/Game.java": b"x"}, link("b/Game.java", "a/Game.java", tarfile.LNKTYPE))
    assert from_archive(data).files == {"a/Game.java": b"x", "b/Game.java": b"x"}


@settings(max_examples=300, deadline=None, derandomize=True)
@given(
    st.sampled_from([zipped(PROGRAM), tarred(PROGRAM), tarred(PROGRAM, compression="")[:3072]]),
    st.lists(st.tuples(st.integers(0, 3071), st.integers(0, 255)), min_size=1, max_size=4),
)
def test_corruption_never_raises(archive, changes):
    data = bytearray(archive)
    for place, value in changes:
        data[place % len(data)] = value
    submission = from_archive(bytes(data))
    assert not (submission.refusal and submission.files)


@posix_only
def test_links_in_a_folder_are_never_followed(tmp_path):
    folder = write(tmp_path / "work", PROGRAM)
    (folder / "again").symlink_to(folder)
    os.mkfifo(folder / "board.txt")
    assert load_submission(folder).files == PROGRAM
    (folder / "project3/notes.txt").symlink_to(save(tmp_path / "secret", b"secret"))
    assert "project3/notes.txt is a link" in load_submission(folder).refusal


def test_current_folder_has_its_name(tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path, PROGRAM) / "project3")
    assert load_submission(type(tmp_path)(".")).folder == "project3"


def test_single_source_file(tmp_path):
    submission = load_submission(write(tmp_path, PROGRAM) / "project3/Game.java")
    assert (list(submission.files), submission.folder) == (["Game.java"], "project3")


def test_missing_path_says_what_to_give(tmp_path):
    with pytest.raises(UserError, match="Give the folder"):
        load_submission(tmp_path / "absent")


@pytest.mark.parametrize(
    "files",
    [
        under("student-01/", PROGRAM) | under("student-02/", PROGRAM),
        {"all/student-01.zip": zipped(PROGRAM), "all/student-02.tgz": tarred(PROGRAM)},
        download("canvas", [flat(PROGRAM)] * 2),
        download("gradescope", [PROGRAM] * 2),
    ],
)
def test_class_is_sent_to_grade(load, files):
    with pytest.raises(UserError, match="grader grade"):
        load(files)


@pytest.mark.parametrize(
    "copies", [("project3/", "project3 copy/"), ("v1/", "v2/"), ("", "saved/"), ("src/", "old/")]
)
def test_own_copies_are_no_class(tmp_path, copies):
    files = {f"{copy}Game.java": b"" for copy in copies}
    assert load_submission(write(tmp_path, files)).files == files


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize(
    "text", ["17,10,\n", "// don\u2019t\nclass A {}\n", "x\n¡Ganó! ñ¿\n", "é = 1\n", ""]
)
def test_decode_gives_back_the_text(text, encoding):
    assert decode(text.replace("\n", "\r\n").encode(encoding)) == text


@pytest.mark.parametrize(
    "data",
    [b"\xef\xbb\xbfclass A {}\n// don\x92t", "class A {}\n// 游戏 中文注释\n".encode("gbk")],
)
def test_decode_keeps_the_code_around_foreign_bytes(data):
    assert decode(data).startswith("class A {}\n// ")
