"""Grades each version, takes the best, and asks a person where another may be the one meant."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cmp_to_key

from grader.grading import version_names
from grader.grading.versions import Version
from grader.report.holds import hold
from grader.report.model import Report, has_error
from grader.report.text import points

MOST_VERSIONS = 6
_NEWER_MINUTES = 10
"""Files that were copied or unpacked together differ by less."""


@dataclass(frozen=True)
class Graded:
    version: Version
    report: Report

    @property
    def at_best(self) -> float:
        return self.report["score"] + self.report["pending"]

    def __str__(self) -> str:
        score, pending = points(self.report["score"]), points(self.report["pending"])
        undecided = f", with {pending} undecided" if self.report["pending"] else ""
        return f"{self.version.label} ({score}{undecided})"


def choose(
    versions: Sequence[Version], grade: Callable[[Version], Graded], folder: str, chosen: str | None
) -> Graded:
    """`folder` is the handout's name for the work. `chosen` is a label that a person gave."""
    if len(versions) == 1:
        return grade(versions[0])
    labels = {version.label: version for version in versions}

    def grade_one(version: Version) -> Graded:
        one = grade(version)
        one.report["identity"]["graded_version"] = version.label
        one.report["identity"]["other_versions"] = [e for e in labels if e != version.label]
        return one

    if chosen in labels:
        picked = grade_one(labels[chosen])
        picked.report["notes"].append(f"Of {len(versions)} versions, staff chose {chosen}.")
        return picked

    def meant_first(first: Version, second: Version) -> int:
        named = version_names.order(second.label, first.label, folder)
        return named or _is_newer(second, first) - _is_newer(first, second)

    drafts = [each for each in versions if each.is_draft_of(versions[0])]
    likeliest = sorted(drafts, key=cmp_to_key(meant_first))
    likeliest += [each for each in versions if each not in drafts]
    graded = [grade_one(version) for version in likeliest[:MOST_VERSIONS]]
    graded.sort(key=cmp_to_key(lambda one, two: meant_first(one.version, two.version)))
    best = max(graded, key=lambda each: (each.report["score"], each.at_best))
    rivals = [each for each in graded if each is not best and _is_same_work(each, best, folder)]
    for rival in rivals:
        if has_error(rival.report) and rival.at_best > best.report["score"]:
            return rival  # An error is tried again, and that version may yet be the best.

    ungraded = [each for each in likeliest[MOST_VERSIONS:] if each.is_draft_of(best.version)]
    best.report["notes"] += _notes(best, rivals, ungraded)
    doubts = [doubt for rival in rivals if (doubt := _doubt(rival, best, folder))]
    if ungraded and best.report["score"] < best.report["max_score"]:
        doubts.append(f"only {MOST_VERSIONS} versions were graded")
    if chosen:
        doubts.append(f"staff chose {chosen}, which is not among {', '.join(labels)}")
    if doubts:
        hold(best.report, "version", f"The best version is {best}, but {'; and '.join(doubts)}.")
    return best


def _is_same_work(other: Graded, best: Graded, folder: str) -> bool:
    """Not some other lab that happens to share a class name or a word."""
    return (
        other.version.is_draft_of(best.version)
        or other.report["score"] >= other.report["max_score"] / 2
        or version_names.is_handouts_folder(other.version.label, best.version.label, folder)
    )


def _is_newer(version: Version, other: Version) -> bool:
    age, other_age = version.age_beside(other), other.age_beside(version)
    return age is not None and other_age is not None and other_age - age >= _NEWER_MINUTES


def _doubt(rival: Graded, best: Graded, folder: str) -> str | None:
    """Why the rival may be the one that should count, if that would change the grade."""
    if (rival.report["score"], rival.at_best) == (best.report["score"], best.at_best):
        return None
    label, best_label = rival.version.label, best.version.label
    named = version_names.order(label, best_label, folder)
    if named > 0:
        return f"the names point to {rival}"
    # A backup is made after what it saves, and a later project after this one.
    is_ruled_out = named < 0 and (
        version_names.is_set_aside(label)
        or version_names.is_handouts_folder(best_label, label, folder)
    )
    if not is_ruled_out and _is_newer(rival.version, best.version):
        return f"{rival} was saved later"
    is_earlier = named < 0 or _is_newer(best.version, rival.version)
    if not is_earlier and rival.at_best > best.at_best:
        return f"{rival} may turn out better"
    return None


def _notes(best: Graded, rivals: Sequence[Graded], ungraded: Sequence[Version]) -> list[str]:
    notes = [f"Of the programs here, {best.version.label} was graded."]
    if rivals:
        others = ", ".join(map(str, rivals))
        notes = [f"Each version was graded by itself. The best is {best}, beside {others}."]
    if ungraded:
        labels = ", ".join(each.label for each in ungraded)
        notes.append(f"At most {MOST_VERSIONS} versions are graded. These were not: {labels}.")
    return notes
