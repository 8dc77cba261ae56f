"""The starter files that a course names, or with which its repositories begin: nobody's work."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import dropwhile, groupby, islice

from grader.decoding import decode
from grader.intake import names
from grader.intake.collector import collect
from grader.intake.hand_ins import HandIn
from grader.submission import Submission, source_digest

Starter = frozenset[bytes]
"""The source files of one commit."""

_SAMPLE = 20
_NO_COINCIDENCE = 5
"""In the sample. A course may change its starter after some have taken it."""


def digests(starters: Iterable[Submission]) -> tuple[str, ...]:
    files = [file for starter in starters for file in starter.files.items()]
    return tuple(source_digest(decode(data)) for path, data in files if names.is_source(path))


def shared_starts(histories: Sequence[Sequence[HandIn]]) -> set[Starter]:
    """The states that most histories begin with, and that some student went on from."""
    sample = histories[:: len(histories) // _SAMPLE or 1]
    enough = max(2, min(_NO_COINCIDENCE, len(sample) * 2 // 3 + 1))
    starters: set[Starter] = set()
    heads = [(next(states), states) for states in map(_states, sample)]
    while heads:
        sharing = Counter(state for state, _ in heads)
        steps = [
            (state, following, rest)
            for state, rest in heads
            if sharing[state] >= enough or state in starters
            for following in islice(rest, 1)
        ]
        starters |= {state for state, _, _ in steps}
        heads = [(following, rest) for _, following, rest in steps]
    return starters


def own_work(history: Sequence[HandIn], starters: Collection[Starter]) -> list[HandIn]:
    return list(dropwhile(lambda commit: bool(starters) and _sources(commit) in starters, history))


def _states(history: Sequence[HandIn]) -> Iterator[Starter]:
    return (state for state, _ in groupby(map(_sources, history)))


def _sources(commit: HandIn) -> Starter:
    files = collect(Submission("", {}), commit.source).files
    return frozenset(data for path, data in files.items() if names.is_source(path))
