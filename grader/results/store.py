"""The files of every hand-in, and its automatic results, so that nothing is graded twice.

A result is named by all that it depends on. So a run adds to the store, and leaves the earlier
results whole until it has finished. Its file has a checksum, the brief report and the whole one.
"""

import json
import os
import zlib
from collections.abc import Collection
from dataclasses import dataclass, replace

import msgspec

from grader.decisions.draft import FixOutcome
from grader.errors import UserError
from grader.files import Signature, sha256, short, signature, write_atomically
from grader.report.model import CriterionResult, Proof, Report
from grader.results.folder import ResultsFolder
from grader.results.manifest import StoredHandIn
from grader.submission import Submission

_Files = list[tuple[bytes, bytes]]


@dataclass(frozen=True)
class StoredResult:
    report: Report
    guided_by: str = ""
    fix: FixOutcome | None = None
    is_lasting: bool = True
    """Otherwise the next run tries again."""
    is_searched: bool = False
    """The causes of its faults were searched for."""


def result_name(key: str, guided_by: str = "") -> str:
    return f"{key}.{short(guided_by)}.txt" if guided_by else f"{key}.txt"


class Store:
    def __init__(self, folder: ResultsFolder) -> None:
        self.results, self._hand_ins = folder.state / "results", folder.state / "hand-ins"
        self._briefs: dict[str, tuple[Signature, StoredResult | None]] = {}
        self._puts = 0

    @property
    def revision(self) -> object:
        return self._puts, signature(self.results)

    def as_read(self, name: str) -> Signature:
        """The signature of the file that `brief` last gave."""
        return self._briefs[name][0]

    def brief(self, name: str) -> StoredResult | None:
        """Without its long texts, so that a whole class fits in memory."""
        now = signature(f"{self.results}{os.sep}{name}")
        if name not in self._briefs or self._briefs[name][0] != now:
            self._briefs[name] = now, self._read(name, whole=False)
        return self._briefs[name][1]

    def whole(self, name: str) -> StoredResult | None:
        return self._read(name, whole=True)

    def _read(self, name: str, whole: bool) -> StoredResult | None:
        """None also for a damaged file, which is then simply graded again."""
        try:
            checksum, _, stored = (self.results / name).read_bytes().partition(b"\n")
        except (FileNotFoundError, NotADirectoryError):
            return None
        if checksum != sha256(stored).encode():
            return None
        brief, _, report = stored.partition(b"\n")
        result = StoredResult(**json.loads(brief))
        return replace(result, report=json.loads(report)) if whole else result

    def put(self, key: str, result: StoredResult) -> None:
        brief = vars(replace(result, report=_brief(result.report)))
        stored = f"{json.dumps(brief)}\n{json.dumps(result.report)}"
        name = result_name(key, result.guided_by)
        write_atomically(self.results / name, f"{sha256(stored.encode())}\n{stored}")
        self._briefs[name] = None, None  # Two writes can have one size and one time.
        self._puts += 1

    def names(self, key: str) -> list[str]:
        """Those of one hand-in's results, however it was guided."""
        return sorted(path.name for path in self.results.glob("*") if _key_in(path.name) == key)

    def keep_only(self, keys: Collection[str]) -> None:
        for path in self.results.glob("*"):
            if _key_in(path.name) not in keys:
                path.unlink()

    def keep_files(self, submission: Submission) -> str:
        """Gives the hand-in's id."""
        id = short(submission.digest())
        files = [(os.fsencode(path), data) for path, data in submission.files.items()]
        write_atomically(self._hand_ins / id, zlib.compress(msgspec.msgpack.encode(files), 1))
        return id

    def submission(self, hand_in: StoredHandIn) -> Submission:
        try:
            data = zlib.decompress((self._hand_ins / hand_in.id).read_bytes())
        except (OSError, zlib.error):
            raise UserError(
                f"The files of {hand_in.work.student} are not in {self._hand_ins}. "
                "Repeat `grader grade` first, on a download that has them."
            ) from None
        files = msgspec.msgpack.decode(data, type=_Files)
        work = replace(hand_in.work, questions=(*hand_in.work.questions, *hand_in.questions))
        return replace(work, files={os.fsdecode(path): data for path, data in files})


def key_for(student: str, basis: object) -> str:
    digest = sha256(json.dumps(basis, sort_keys=True, default=str).encode())
    return f"{student}.{digest[:_KEY_DIGITS]}"


_KEY_DIGITS = 16
"""More than a guidance's digest has, by which the two are told apart."""


def _key_in(name: str) -> str:
    stem = name.removesuffix(".txt")
    head, _, last = stem.rpartition(".")
    return stem if len(last) == _KEY_DIGITS else head


def _brief(report: Report) -> Report:
    brief: Report = {**report, "sources": {}, "learned": []}
    brief["criteria"] = list(map(_brief_criterion, report["criteria"]))
    brief.pop("documents", None)
    if "proposal" in report:
        brief["proposal"] = {**report["proposal"], "diff": "", "files": {}}
    return brief


def _brief_criterion(criterion: CriterionResult) -> CriterionResult:
    parts = criterion["parts"] if criterion["status"] != "passed" or "held" in criterion else []
    evidence = list(map(_brief_proof, criterion["evidence"]))
    return {**criterion, "evidence": evidence, "parts": parts, "remarks": []}


def _brief_proof(proof: Proof) -> Proof:
    brief: Proof = {**proof, "expected": "", "output": "", "setup": [], "picture": None}
    brief["observed"] = proof["observed"] if proof["part"] == "builds" else ""
    brief.pop("lines", None)
    return brief
