"""Finds the students who share code that the rest of the class does not have."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain
from statistics import median

# A passage is the class's common property once more students have it than this. The upper bound
# also keeps the work per student constant, however large the class.
COMMON_SHARE = 0.15
COMMON_BOUNDS = (4, 30)
# About a dozen lines. A smaller match, or a smaller program, says nothing.
MIN_SHARED = 25
# A pair must get this far from the class's typical match towards a full copy.
STANDS_OUT = 0.4
# Where most of a class is copied, the typical match is itself a copy.
ALWAYS_LISTED = 0.9
MAX_GROUPS = 100
# Programs that are alike in this much of their passages, common ones too, are one solution.
SAME_SOLUTION = 0.7
# What this much of the class has was handed out, or is dictated by the handout.
UNIVERSAL_SHARE = 0.9

Fingerprints = Mapping[str, Collection[int]]


@dataclass(frozen=True)
class Overlap:
    student: str
    other: str
    share: float
    """Of the telling passages in the program that has fewer, the part that both have."""
    passages: int


@dataclass(frozen=True)
class Group:
    """Two or more programs, each but the first with a link to one of the others."""

    students: list[str]
    links: list[Overlap]
    """The closest first."""


@dataclass(frozen=True)
class Similarity:
    groups: list[Group]
    """The largest first, and then the closest."""
    omitted: int
    typical_share: float
    """The median, over the students, of the share with their closest match."""
    common_above: int
    ignored: list[int]
    """The passages that tell nothing."""


def compare(
    current: Fingerprints,
    starter: Collection[int] = (),
    earlier: Fingerprints | None = None,
    teams: Mapping[str, str] | None = None,
) -> Similarity:
    """Takes each program's distinct fingerprints, for one assignment. `teams` is by student."""
    given = set(starter)
    programs = {
        name: [each for each in own if each not in given]
        for name, own in {**_one_for_each_team(current, teams or {}), **(earlier or {})}.items()
    }
    least, most = COMMON_BOUNDS
    common_above = min(max(least, int(COMMON_SHARE * len(programs))), most)
    links = list(_rings(programs, common_above))
    # A ring counts once from here on, so that its solution is no longer common property.
    followers = {link.student for link in links}
    leaders = {name: own for name, own in programs.items() if name not in followers}
    holders = _holders(leaders)
    ignored = {each for each, names in holders.items() if len(names) > common_above}
    matches = list(_matches(leaders, holders, ignored))
    typical = median([max((link.share for link in own), default=0) for own in matches] or [0])
    threshold = min(ALWAYS_LISTED, typical + STANDS_OUT * (1 - typical))
    links += [
        link
        for own in matches
        for link in own
        if link.share >= threshold and link.passages >= MIN_SHARED
    ]
    groups = [group for group in _groups(links) if not current.keys().isdisjoint(group.students)]
    omitted = max(0, len(groups) - MAX_GROUPS)
    return Similarity(groups[:MAX_GROUPS], omitted, typical, common_above, sorted(ignored | given))


def _one_for_each_team(programs: Fingerprints, teams: Mapping[str, str]) -> Fingerprints:
    """A team's first member stands for all that the team handed in."""
    first: dict[str, str] = {}
    merged: dict[str, Collection[int]] = {}
    for name, own in programs.items():
        if team := teams.get(name):
            name = first.setdefault(team, name)
        merged[name] = sorted({*merged[name], *own}) if name in merged else own
    return merged


def _holders(programs: Fingerprints) -> dict[int, list[str]]:
    holders: defaultdict[int, list[str]] = defaultdict(list)
    for name, own in programs.items():
        for fingerprint in own:
            holders[fingerprint].append(name)
    return holders


def _rings(programs: Fingerprints, common_above: int) -> Iterator[Overlap]:
    """The copies of each solution that so many have that it would pass for common property."""
    counts = Counter(chain.from_iterable(programs.values()))
    universal = max(common_above + 1, UNIVERSAL_SHARE * len(programs))
    solutions: list[tuple[set[int], str, list[Overlap]]] = []
    for name, own in programs.items():
        telling = {each for each in own if counts[each] < universal}
        telling = telling if len(telling) >= MIN_SHARED else set(own)
        common = sum(counts[each] > common_above for each in telling)
        if common < max(MIN_SHARED, SAME_SOLUTION * len(telling)):
            continue
        for theirs, first, copies in solutions:
            shared = len(telling & theirs)
            if shared >= SAME_SOLUTION * max(len(telling), len(theirs)):
                copies.append(Overlap(name, first, shared / min(len(telling), len(theirs)), shared))
                break
        else:
            solutions.append((telling, name, []))
    for _, _, copies in solutions:
        yield from copies if len(copies) >= min(COMMON_BOUNDS) else ()


def _matches(
    programs: Fingerprints, holders: Mapping[int, list[str]], ignored: set[int]
) -> Iterator[list[Overlap]]:
    """Each program's closest matches."""
    uncommon = {name: [e for e in own if e not in ignored] for name, own in programs.items()}
    for name, own in uncommon.items():
        counts = Counter(chain.from_iterable([holders[each] for each in own]))
        del counts[name]
        yield [
            Overlap(
                name, other, count / max(MIN_SHARED, min(len(own), len(uncommon[other]))), count
            )
            for other, count in counts.most_common(max(COMMON_BOUNDS))
        ]


def _groups(links: list[Overlap]) -> list[Group]:
    group_of: dict[str, Group] = {}
    for link in sorted(links, key=lambda link: (-link.share, link.student)):
        one, two = (group_of.setdefault(n, Group([n], [])) for n in (link.student, link.other))
        if one is not two:
            larger, smaller = sorted((one, two), key=lambda group: -len(group.students))
            larger.students.extend(smaller.students)
            larger.links.extend([*smaller.links, link])
            group_of.update(dict.fromkeys(smaller.students, larger))
    distinct = {id(group): group for group in group_of.values()}.values()
    groups = [
        Group(sorted(each.students), sorted(each.links, key=lambda link: -link.share))
        for each in distinct
    ]
    return sorted(groups, key=lambda g: (-len(g.students), -g.links[0].share, g.students))
