"""The assignment that `grader assignment new` starts from."""

import json
from pathlib import Path

_STARTER = Path(__file__).with_name("starter")
_FILES = {
    "assignment.py.txt": "assignment.py",
    "faults.toml": "faults.toml",
    "Sum.java.txt": "solutions/java/Sum.java",
}


def write_template(folder: Path) -> None:
    for source, target in _FILES.items():
        text = (_STARTER / source).read_text(encoding="utf-8")
        (folder / target).parent.mkdir(parents=True, exist_ok=True)
        named = text.replace('"NAME"', json.dumps(folder.resolve().name, ensure_ascii=False))
        (folder / target).write_text(named, encoding="utf-8")
