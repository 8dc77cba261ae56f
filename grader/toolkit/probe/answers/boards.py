"""Boards of letters, as in tic-tac-toe. They are cut from the replies, and judged by themselves."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from grader.toolkit.probe.answers.talks import LETTERS, Miss, Talk, Turn, has_in_order

_ROWS = re.compile(r"(?:^(?!.*[^\W\d_]{2}(?<![XO]{2})).*\S.*(?:\n|\Z)){3,}", re.M)
"""Three lines or more without a word."""
_FEWEST_BOARDS = 4


class BoardFacts:
    def __init__(self, talks: Sequence[Talk]) -> None:
        boards = {
            Turn(run, number, talk.typed[:number], reply): "".join(_ROWS.findall(reply.text))
            for run, talk in enumerate(talks)
            for number, reply in enumerate(talk.replies)
        }
        due = {turn: board for turn, board in boards.items() if turn.number and _marks(board)}
        on_the_way = {board for turn, board in due.items() if turn.reply.then}
        self.due = due if len(on_the_way) >= _FEWEST_BOARDS else {}

    def without(self, talks: Sequence[Talk]) -> Sequence[Talk]:
        def cut(talk: Talk) -> Talk:
            replies = (replace(each, text=_ROWS.sub("", each.text)) for each in talk.replies)
            return replace(talk, replies=tuple(replies))

        return list(map(cut, talks)) if self.due else talks

    def misses(self, talks: Sequence[Talk]) -> Iterator[Miss]:
        """Only the order of the marks is compared. So a miss may be a layout, and is a doubt."""
        for turn, board in self.due.items():
            for reply in talks[turn.run].replies[turn.number :][:1]:
                if not (own := "".join(_ROWS.findall(reply.text))):
                    yield Miss(turn, "optional", "The board.")
                elif not has_in_order(_marks(own), _marks(board)):
                    yield Miss(turn, "unsure", board.strip("\n"), own)


def _marks(board: str) -> str:
    return "".join(LETTERS.findall(board)).upper()
