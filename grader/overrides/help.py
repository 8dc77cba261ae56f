"""The rulings that change how a program is graded, and not only its points."""

import json
from dataclasses import asdict, dataclass, field
from functools import cached_property

from grader.overrides.rulebook import Docket
from grader.overrides.rulings import AttachFix, ChooseVersion, FileChange, GiveKeys
from grader.results.files import sha256
from grader.settings import Guidance

HELPING = (GiveKeys, AttachFix, ChooseVersion)


@dataclass(frozen=True)
class Help:
    guidance: Guidance = field(default_factory=Guidance)
    changes: tuple[FileChange, ...] = ()
    version: str | None = None
    """The label of the one to grade, where a submission holds several."""

    @staticmethod
    def of(docket: Docket) -> "Help":
        keys, fixes = docket.find(GiveKeys), docket.find(AttachFix)
        choices = docket.find(ChooseVersion)
        if not (keys or fixes or choices):
            return _NONE
        return Help(
            keys[0].guidance if keys else Guidance(),
            fixes[0].changes if fixes else (),
            choices[0].version if choices else None,
        )

    @cached_property
    def digest(self) -> str:
        """It is stored with each result, so the names in it must stay as they are."""
        given: dict[str, object] = {
            "hints": asdict(self.guidance),
            "changes": list(map(asdict, self.changes)),
        }
        given |= {"version": self.version} if self.version else {}
        return sha256(json.dumps(given, sort_keys=True).encode())


_NONE = Help()
