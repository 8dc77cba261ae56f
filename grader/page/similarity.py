"""Finds the pairs that share code which the rest of the class does not have."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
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
MAX_PAIRS = 100


@dataclass(frozen=True)
class Pair:
    students: tuple[str, str]
    share: float
    """Of the uncommon passages in the program that has fewer, the part that both have."""
    shared: list[int]


@dataclass(frozen=True)
class Similarity:
    pairs: list[Pair]
    """The closest first."""
    omitted: int
    typical_share: float
    """The median, over the students, of the share with their closest match."""
    common_above: int


def compare(fingerprints: Mapping[str, Sequence[int]]) -> Similarity:
    """Takes each student's distinct fingerprints, for one assignment."""
    least, most = COMMON_BOUNDS
    common_above = min(max(least, int(COMMON_SHARE * len(fingerprints))), most)
    holders: defaultdict[int, list[str]] = defaultdict(list)
    for student, own in fingerprints.items():
        for fingerprint in own:
            holders[fingerprint].append(student)
    uncommon = {
        student: [each for each in own if len(holders[each]) <= common_above]
        for student, own in fingerprints.items()
    }

    closest = []
    candidates = set()
    for student, own in uncommon.items():
        counts = Counter(chain.from_iterable([holders[each] for each in own]))
        del counts[student]
        best = 0.0
        for other, count in counts.most_common(most):
            share = count / max(MIN_SHARED, min(len(own), len(uncommon[other])))
            best = max(best, share)
            if count >= MIN_SHARED:
                candidates.add((-share, -count, min(student, other), max(student, other)))
        closest.append(best)

    typical = median(closest)
    threshold = min(ALWAYS_LISTED, typical + STANDS_OUT * (1 - typical))
    ranked = sorted(each for each in candidates if -each[0] >= threshold)
    pairs = [
        Pair((left, right), -share, sorted(set(uncommon[left]).intersection(uncommon[right])))
        for share, _, left, right in ranked[:MAX_PAIRS]
    ]
    return Similarity(pairs, len(ranked) - len(pairs), typical, common_above)
