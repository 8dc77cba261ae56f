"""Grades each version, takes the best, and asks a person where another may be the one meant."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cmp_to_key

from grader.grading.version_names import is_another_project, is_set_aside, points_to
from grader.grading.versions import Version
from grader.report.holds import hold
from grader.report.model import Report, has_error
from grader.report.text import points

MOST_VERSIONS = 6


@dataclass(frozen=True)
class Graded:
    version: Version
    report: Report

    @property
    def score(self) -> float:
        return self.report["score"]

    @property
    def at_best(self) -> float:
        return self.score + self.report["pending"]

    @property
    def earns_half(self) -> bool:
        """Then it is surely written for this assignment."""
        return self.score >= self.report["max_score"] / 2

    def __str__(self) -> str:
        pending = self.report["pending"]
        undecided = f", with {points(pending)} undecided" if pending else ""
        return f"{self.version.label} ({points(self.score)}{undecided})"


def choose(
    versions: Sequence[Version], grade: Callable[[Version], Graded], folder: str, chosen: str | None
) -> Graded:
    """`folder` is the handout's name for the work. `chosen` is a label that a person gave."""
    if len(versions) == 1:
        return grade(versions[0])
    by_label = {version.label: version for version in versions}
    if chosen in by_label:
        best = grade(by_label[chosen])
        best.report["notes"].append(f"Of {len(versions)} versions, staff chose {chosen}.")
    else:
        best, doubts = _best_of(versions, grade, folder)
        if chosen:
            doubts.append(f"staff chose {chosen}, which is not among {', '.join(by_label)}")
        if doubts:
            message = f"The best version is {best}, but {'; and '.join(doubts)}."
            hold(best.report, "version", message)
    identity, label = best.report["identity"], best.version.label
    identity["graded_version"] = label
    identity["other_versions"] = [other for other in by_label if other != label]
    return best


def _best_of(
    versions: Sequence[Version], grade: Callable[[Version], Graded], folder: str
) -> tuple[Graded, list[str]]:
    """With each reason why a person should look."""

    def meant_first(first: Version, second: Version) -> int:
        return bool(_sign_for(second, first, folder)) - bool(_sign_for(first, second, folder))

    by_signs = sorted(versions, key=cmp_to_key(meant_first))
    likeliest = sorted(by_signs, key=lambda version: -version.fit)[:MOST_VERSIONS]
    graded = [grade(version) for version in by_signs if version in likeliest]
    best = max(graded, key=lambda one: (one.score, one.at_best, one.version.fit > 0))
    graded.remove(best)
    rivals = [other for other in graded if _may_be_the_work(other, best, folder)]
    for rival in rivals:
        if has_error(rival.report) and rival.at_best > best.score:
            return rival, []  # An error is tried again, and that version may yet be the best.

    ungraded = [
        version.label
        for version in by_signs
        if version not in likeliest
        and (version.fit >= best.version.fit or version.is_draft_of(best.version))
    ]
    best.report["notes"] += _notes(best, rivals, ungraded)
    doubts = [doubt for rival in rivals if (doubt := _doubt(rival, best, folder))]
    if ungraded and best.score < best.report["max_score"]:
        doubts.append(f"only {MOST_VERSIONS} versions were graded")
    return best, doubts


def _may_be_the_work(other: Graded, best: Graded, folder: str) -> bool:
    """It is not some other lab that happens to share a class name or a word."""
    if best.version.fit and not other.version.fit:
        return False
    return (
        other.earns_half
        or other.version.is_draft_of(best.version)
        or is_another_project(best.version.label, other.version.label, folder)
        or _cannot_tell_apart(other, best)
    )


def _cannot_tell_apart(other: Graded, best: Graded) -> bool:
    """The best may be a stray program that only compiles, beside work that does not."""
    is_as_likely = other.version.fit >= best.version.fit and other.at_best >= best.score
    return is_as_likely and not best.earns_half and not other.version.is_draft_of(best.version)


def _sign_for(version: Version, other: Version, folder: str) -> str | None:
    """What suggests that the student meant this one, as a sentence with a gap for it."""
    if is_set_aside(version.label, other.label, folder):
        return None  # Even if it is newer: a backup is made after what it saves.
    if points_to(version.label, other.label, folder):
        return "the names point to {}"
    return "{} was saved later" if version.is_newer_than(other) else None


def _doubt(rival: Graded, best: Graded, folder: str) -> str | None:
    if _cannot_tell_apart(rival, best):
        return f"{rival} may be the program for this assignment"
    if (rival.score, rival.at_best) == (best.score, best.at_best):
        return None
    if sign := _sign_for(rival.version, best.version, folder):
        return sign.format(rival)
    is_earlier = points_to(best.version.label, rival.version.label, folder)
    if rival.at_best > best.at_best and not is_earlier:
        return f"{rival} may turn out better"
    return None


def _notes(best: Graded, rivals: Sequence[Graded], ungraded: Sequence[str]) -> list[str]:
    notes = [f"Of the programs here, {best.version.label} was graded."]
    if rivals:
        others = ", ".join(map(str, rivals))
        notes = [f"Each version was graded by itself. The best is {best}, beside {others}."]
    if ungraded:
        labels = ", ".join(ungraded)
        notes.append(f"At most {MOST_VERSIONS} versions are graded. These were not: {labels}.")
    return notes
