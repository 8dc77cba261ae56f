"""Which of the file's lines are stored, and which jumps are taken."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from grader.assignments.chutes import plans
from grader.assignments.chutes.cases import usual_jumps
from grader.assignments.chutes.observe.game import Game, Landing
from grader.assignments.chutes.observe.play import Play

KINDS = ("ladder", "chute")
_SHIFTS = ((-1, -1), (1, 1), (0, -1), (0, 1), (-1, 0), (1, 0))


@lru_cache(maxsize=2)
def trusted(game: Game) -> list[Landing]:
    """If only `main` applies the jumps, calling the setters says nothing about them."""
    jumping = {each.play.direct for each in game.landings if each.taken}
    return [each for each in game.landings if not (each.play.direct and jumping == {False})]


def is_missed(landing: Landing) -> bool:
    return landing.due is not None and landing.move.after != landing.step.square


@dataclass(frozen=True)
class Storage:
    """What becomes of the file's lines."""

    game: Game

    @cached_property
    def is_stored(self) -> bool:
        """The jumps may be kept outside the object, and then only taking them shows it."""
        game = self.game
        taken = [each for each in game.landings if each.due and not is_missed(each)]
        if game.file.opened and any(each.play.case.jumps == usual_jumps() for each in taken):
            return True
        # A board that holds one line only has merely kept the last that it read.
        noticed = (game.file.file.notices(usual_jumps(), n) for n in range(len(usual_jumps())))
        return game.file.depends and sum(noticed) > 1

    @cached_property
    def dropped(self) -> list[Landing]:
        """The jumps that are missed because their lines never reach the board."""
        drops = cache(self.game.driver.file.drops)
        missed = [each for each in trusted(self.game) if is_missed(each) and not each.taken]
        return [e for e in missed if self.is_stored and drops(e.play.case.jumps, e.step.landing)]


@dataclass(frozen=True)
class Record:
    """One piece's landings that have to do with one kind of jump."""

    own: Sequence[Landing]
    kind: str

    @property
    def due(self) -> list[Landing]:
        return [each for each in self.own if each.due == self.kind]

    @property
    def missed(self) -> list[Landing]:
        return list(filter(is_missed, self.due))

    @property
    def stray(self) -> list[Landing]:
        return [each for each in self.own if not each.due and each.taken == self.kind]

    @property
    def is_one_square_off(self) -> bool:
        """The program counts squares from 1, at the jumps' starts, their ends, or both."""
        return any(self._is_shifted(*shift) for shift in _SHIFTS)

    def _is_shifted(self, at_start: int, at_end: int) -> bool:
        taken = 0
        for each in self.own:
            landing = each.step.landing
            end = each.play.jumps.get(landing - at_start)
            kind = each.taken or self.kind if end is None else KINDS[end <= landing]
            if kind == self.kind:
                if each.move.after != (landing if end is None else end + at_end):
                    return False
                taken += end is not None
        return taken > 1


storage_of = lru_cache(maxsize=2)(Storage)


def records(game: Game, piece: str) -> list[Record]:
    dropped = set(storage_of(game).dropped)
    own = [each for each in trusted(game) if each.move.piece == piece and each not in dropped]
    return [Record(own, kind) for kind in KINDS]


def any_taken(game: Game) -> bool:
    return any(each.taken for each in game.landings)


def works(game: Game, piece: str | None = None, kind: str | None = None) -> bool:
    """Some such jump is taken rightly."""
    return any(
        each.due and not is_missed(each)
        for each in trusted(game)
        if piece in (None, each.move.piece) and kind in (None, each.due)
    )


def crash_on_last_square(game: Game) -> Play | None:
    plays = game.play([plans.ladder_to_last(game.size)]) if works(game) and not game.brief else []
    return next((play for play in plays if play.ending.broke), None)
