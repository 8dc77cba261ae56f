"""What a TA should know about the last run, and about the decisions in force."""

from collections.abc import Iterator

from grader.decisions.decision import Decision
from grader.decisions.final import disagree
from grader.decisions.marking import SetItem
from grader.results.standing import Results


def notices(results: Results) -> Iterator[str]:
    yield from results.manifest.notices
    for rivals in disputes(results):
        sides = " against ".join(f"[{each.id}] {each}" for each in rivals)
        yield (
            f"Decisions disagree: {sides}. The points concerned are pending until you take one "
            "back with `grader override remove ID`, or decide again with --replace."
        )
    for (about, target), decisions in results.by_owner.items():
        if about == "student":
            report = results.brief(target)
            yield from report.get("staff_notices", ())
            if "fix" in report and not report["fix"]["applied"]:
                yield f"{target} has changed a file that a fix replaced, so that fix is set aside."
        else:
            yield from filter(None, (_notice(results, about, each) for each in decisions))
    for name in results.other_files:
        yield (
            f"{results.folder.overrides / name} is not applied. If it holds decisions, end its "
            "name in .toml and run `grader override apply`."
        )


def disputes(results: Results) -> Iterator[list[Decision]]:
    for decisions in results.by_owner.values():
        subjects: dict[tuple[str, str], list[Decision]] = {}
        for each in decisions if decisions[1:] else ():
            if each.is_contestable:
                subjects.setdefault((each.topic, getattr(each, "member", "")), []).append(each)
        yield from filter(disagree, subjects.values())


def _notice(results: Results, about: str, decision: Decision) -> str | None:
    if about == "nobody":
        return f"Not applied, as the class has no such student: {decision}"
    if not isinstance(decision, SetItem):
        is_idle = not results.criteria_with(decision.target)
        return f"Not applied, as nobody has this fault or wording: {decision}" if is_idle else None
    if (criterion := results.human.get(decision.target)) is None:
        return f"Not applied, as the course has no such human-graded criterion: {decision}"
    if decision.is_overtaken(criterion):
        worth = decision.as_item(criterion)["points"]
        return (
            f"The course file has since made this item worth {worth:+g}, which counts: {decision}"
        )
    return None
