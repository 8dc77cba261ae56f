"""A class's files are the same whether one process writes them or several."""

import shutil

from tests.overrides.folders import BOTH, graded, work


def test_several_workers_write_the_same_bytes(tmp_path):
    reports = [
        work(f"student-{n:02}", source=f"class G{n} {{}}", win=BOTH[: n % 3]) for n in range(9)
    ]
    folder, written = tmp_path / "results", []
    for workers in (1, 3):
        graded(folder, *reports, workers=workers)
        written.append({path: path.read_bytes() for path in folder.rglob("*") if path.is_file()})
        shutil.rmtree(folder)
    assert folder / "feedback" / "student-08.html" in written[0]
    assert written[0] == written[1]
