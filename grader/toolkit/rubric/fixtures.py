"""Scenario files: JSON, each beside its schema."""

import json
import re
from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).parent.parent.parent
# The wheel carries the scenarios inside the package; a checkout keeps them beside it.
_PACKAGED = _PACKAGE / "scenarios"
BUILT_IN_FIXTURES = _PACKAGED if _PACKAGED.is_dir() else _PACKAGE.parent / "fixtures" / "scenarios"


def load_fixture(path: Path) -> Any:
    return json.loads(path.read_bytes())


def fixture_text(content: object) -> str:
    """Indented JSON in which lists of numbers stay on one line."""
    text = json.dumps(content, indent=1)
    return re.sub(r"\[[-\d,\s]+\]", lambda match: json.dumps(json.loads(match[0])), text) + "\n"
