"""All that a solution states over many runs, and how a program's runs compare with that."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from grader.toolkit.probe.answers import rows
from grader.toolkit.probe.answers.boards import BoardFacts
from grader.toolkit.probe.answers.habits import Habits
from grader.toolkit.probe.answers.lexicon import ERROR, REFUSAL
from grader.toolkit.probe.answers.lookups import LookupFacts
from grader.toolkit.probe.answers.number_faults import number_misses
from grader.toolkit.probe.answers.numbers import NumberFacts
from grader.toolkit.probe.answers.numerals import NUMBER, numerals_in
from grader.toolkit.probe.answers.outcomes import (
    SILENCE,
    Choice,
    Labels,
    clauses_by_turn,
    find_choices,
)
from grader.toolkit.probe.answers.signals import SignalFacts
from grader.toolkit.probe.answers.stating import Stating
from grader.toolkit.probe.answers.strides import in_strides
from grader.toolkit.probe.answers.talks import LETTERS, Miss, Reply, Talk, Turn, has_in_order
from grader.toolkit.probe.answers.texts import TextFacts

_FILE = "file:"
_GOES_ON = "The program asks again where the solution ends. Does the handout allow that?"
_ONLY_READS = "The program answers only once its input is closed. Does the handout allow that?"
_NOT_FOUND = "The grader does not find this in what the program says. Does the handout ask for it?"


class Facts:
    def __init__(
        self, talks: Sequence[Talk], vocabulary: frozenset[str], tabled: Collection[str] = ()
    ) -> None:
        """`tabled` are the words that the solution may look up in a table."""
        self._boards = BoardFacts(talks)
        talks = self._boards.without(talks)
        self._talks, self._vocabulary = talks, vocabulary
        by_step: dict[tuple[str, str], list[Turn]] = defaultdict(list)
        for run, talk in enumerate(talks):
            for turn in _turns_of(run, talk):
                by_step[turn.step].append(turn)
        self._looping = {
            asked
            for (asked, then), turns in by_step.items()
            if then and not all(ERROR.search(turn.reply.text) for turn in turns)
        }
        self._repeats_a_question = any(
            len({reply.asked for reply in talk.replies}) < len(talk.replies) for talk in talks
        )
        self._whole: list[Turn] = []
        self._lists: list[dict[Turn, list[Turn]]] = []
        """For each question that is answered with a list: each reply's rows, by the rest of it."""
        for turns in by_step.values():
            plain = [turn for turn in turns if not _only_refuses(turn)]
            found = rows.as_list({turn: turn.reply.text for turn in plain}) if plain else None
            if found:
                self._lists.append(dict(_rows_of(turn, *found[turn]) for turn in found))
            self._whole += [turn for turn in turns if not found or turn not in found]
        listed = [t for each in self._lists for rest, own in each.items() for t in (rest, *own)]
        turns = [*self._whole, *listed]
        self._texts = TextFacts(turns, vocabulary)
        self._lookups, self._signals = LookupFacts(turns, tabled), SignalFacts(turns)
        vocabulary -= self._lookups.words  # They are no part of a message or a label.
        self._choices = find_choices({t: self._texts.wording(t) for t in turns}, vocabulary)
        in_rows = any(turn.row is not None for each in self._choices for turn in each.due)
        self._numbers = NumberFacts(turns, vocabulary, in_rows)
        with_texts = [
            *self._texts.due,
            *self._texts.drawings,
            *self._lookups.due,
            *self._signals.due,
        ]
        self._counts = Counter(turn.run for turn in with_texts)
        """By run, how many things a program must say."""
        labels: dict[Turn, set[str]] = {turn: set() for turn in (*with_texts, *listed)}
        for turn, facts in self._numbers.due.items():
            labels[turn] = {word for fact in facts for word in fact.label}
            self._counts[turn.run] += sum(fact.value != 0 for fact in facts)
        self._accompanied: dict[Choice, Labels] = {}
        for choice in self._choices:
            spoken = (t for other in self._choices if other is not choice for t in other.spoken)
            self._accompanied[choice] = {turn: set() for turn in spoken} | labels
            if not choice.only_names_an_input:
                optional = choice.optional(self._accompanied[choice])
                self._counts.update(t.run for t in choice.spoken if choice.due[t] not in optional)
        stating = [
            *labels,
            *self._boards.due,
            *(turn for choice in self._choices for turn in choice.spoken),
        ]
        self.stated_in = {(turn.run, turn.number) for turn in stating}
        """The runs, and the numbers of lines typed, after which anything is due."""

    def outcomes_of(self, run: int) -> list[str]:
        """The solution's messages in this run, in its own words."""
        due = ((each, key) for each in self._choices for t, key in each.due.items() if t.run == run)
        return list(dict.fromkeys(each.messages[key].text for each, key in due if key != SILENCE))

    def misses(
        self,
        talks: Sequence[Talk],
        vocabulary: frozenset[str],
        course_words: Mapping[str, Sequence[str]],
    ) -> dict[int, list[Miss]]:
        """By run, the earliest first. `talks` are a program's, on the same inputs."""
        found = self._misses(talks, vocabulary, course_words)
        if 2 * len(found) < len(talks):
            return found
        if not self._repeats_a_question:
            # A program may give a part of its answer as soon as it can, or keep it all for the end.
            whole = [_all_in_each_reply(talk) for talk in talks]
            return min(found, self._misses(whole, vocabulary, course_words), key=len)
        if self._ends_in_a_list:
            said = [run for run in found if _has_its_numbers(talks[run].replies, self._talks[run])]
            last = [r for r in said if _has_its_numbers(talks[r].replies[-1:], self._talks[r])]
            if 2 * (len(said) - len(last)) > len(found):  # It mostly says them on the way.
                found |= {run: [replace(found[run][0], kind="unsure")] for run in said}
        return found

    @cached_property
    def _is_one_answer(self) -> bool:
        """The solution states nothing until it has read its last line."""
        return all(number == len(self._talks[run].typed) for run, number in self.stated_in)

    @cached_property
    def _ends_in_a_list(self) -> bool:
        """As a receipt does, whose lines a program may print while it reads the items."""
        lengths = {talk.replies[-1].text.count("\n") for talk in self._talks}
        return self._is_one_answer and (len(lengths) > 2 or bool(self._lists))

    def at_the_end(self, misses: dict[int, list[Miss]]) -> dict[int, list[Miss]]:
        """For a program that says nothing until its input is closed. Unless the solution reads a
        fixed number of lines and then answers, that is another way to work than the one due."""
        if self._is_one_answer and len({len(talk.typed) for talk in self._talks}) == 1:
            return misses
        found = {}
        for run, talk in enumerate(self._talks):
            turn = Turn(run, len(talk.typed), talk.typed, talk.replies[-1])
            doubt = Miss(turn, "unsure", turn.reply.text.strip(), doubt=_ONLY_READS)
            found[run] = misses.get(run, [doubt]) if self._is_one_answer else [doubt]
        return found

    def _misses(
        self,
        talks: Sequence[Talk],
        vocabulary: frozenset[str],
        course_words: Mapping[str, Sequence[str]],
    ) -> dict[int, list[Miss]]:
        of_boards = list(self._boards.misses(talks))
        talks = self._boards.without(talks)
        said = {t: text for t in self._whole if (text := self._said(t, talks[t.run])) is not None}
        unread: set[Turn] = set()
        # A library may give it the names of the months.
        both = (vocabulary | self._vocabulary) - self._lookups.words
        found = [
            *self._add_rows(said, unread, talks),
            *number_misses(self._numbers, said, both),
            *self._texts.misses(said, vocabulary),
            *self._lookups.misses(said, vocabulary),
            *self._signals.misses(said),
            *of_boards,
            *rows.overfull(said),
            *self._unended(talks),
        ]
        said = {
            turn: self._without_menu(turn, text, talks[turn.run]) for turn, text in said.items()
        }
        clauses = clauses_by_turn(said, both) if self._choices else {}
        for choice, accompanied in self._accompanied.items():
            habits = Habits(choice, said, clauses, course_words)
            if not (accompanied and habits.says_nothing_of_it and choice.only_names_an_input):
                found += Stating(choice, said, habits, accompanied, self._choices).misses()
        by_run: dict[int, list[Miss]] = defaultdict(list)
        for miss in found:
            if miss.turn not in unread or (miss.kind == "unsure" and miss.turn.row is None):
                is_there = self._is_there_all_the_same(miss, talks[miss.turn.run])
                by_run[miss.turn.run].append(replace(miss, kind="unsure") if is_there else miss)
        has_answers = any(self._is_partly_right(run, by_run.get(run, ())) for run in self._counts)
        return {run: self._weighed(run, own, has_answers) for run, own in by_run.items()}

    def _is_there_all_the_same(self, miss: Miss, talk: Talk) -> bool:
        """It has the solution's very line. Or it has all of a list's numbers, among others such as
        `Week 2`, or with nothing between them, as `12321`."""
        turn, solution = miss.turn, self._talks[miss.turn.run]
        if miss.kind == "unsure" or turn.number >= len(talk.replies):
            return False
        own, due = (each.replies[turn.number].text for each in (talk, solution))
        if turn.row is None and miss.kind != "two-answers":
            lines = map(_tokens, own.split("\n"))
            return miss.kind == "wrong-number" and _tokens(miss.due) in lines
        is_of_numbers = NUMBER.search(miss.due) and not LETTERS.search(miss.due)
        has_its_digits = re.findall(r"\d", own) == re.findall(r"\d", due)
        return bool(is_of_numbers) and (
            has_its_digits or has_in_order(_numbers(own), _numbers(due))
        )

    def _is_partly_right(self, run: int, misses: Sequence[Miss]) -> bool:
        return sum(miss.kind != "optional" for miss in misses) < self._counts[run]

    def _is_an_aside(self, miss: Miss) -> bool:
        """It is said on the way, or as a remark beside numbers."""
        facts = self._numbers.due.get(miss.turn, [])
        is_a_remark = facts and all(fact.line.strip() != miss.due for fact in facts)
        return bool(miss.turn.reply.then or is_a_remark)

    def _weighed(self, run: int, misses: Sequence[Miss], has_answers: bool) -> list[Miss]:
        """What a program never says may be something that the handout does not ask for, or that
        cannot be read. It costs points only where nothing else shows that the program works."""
        weighed, is_partly_right = [], self._is_partly_right(run, misses)
        for miss in misses:
            if miss.kind not in ("unstated", "optional"):
                weighed.append(miss)
            elif (
                miss.kind == "optional"
                or is_partly_right
                or (has_answers and self._is_an_aside(miss))
            ):
                wording = {NUMBER.sub("#", miss.due): NUMBER.sub("#", miss.said) or "(not found)"}
                weighed.append(replace(miss, kind="unsure", wording=wording, doubt=_NOT_FOUND))
            else:
                weighed.append(replace(miss, kind="wrong-number" if miss.said else "missing"))
        return sorted(weighed, key=lambda miss: (miss.kind == "unsure", miss.turn.number))

    def _said(self, turn: Turn, talk: Talk) -> str | None:
        """A program may refuse sooner, or go on after its answer. None if it never gets there."""
        if turn.reply.asked.startswith(_FILE):
            return talk.files.get(turn.reply.asked.removeprefix(_FILE))
        if turn.number < len(talk.replies):
            return talk.replies[turn.number].text
        has_ended = bool(talk.replies) and not talk.replies[-1].then
        is_only_answer = {n for run, n in self.stated_in if run == turn.run} == {turn.number}
        may_be_early = is_only_answer and REFUSAL.search(turn.reply.text)
        return talk.replies[-1].text if has_ended and may_be_early else None

    def _without_menu(self, turn: Turn, text: str, talk: Talk) -> str:
        """The lines that first lead up to a question, where nothing is due, state no outcome."""
        sites = [reply.then for reply in talk.replies[: turn.number + 1]]
        first = sites.index(sites[-1]) if sites and sites[-1] else turn.number
        if first >= turn.number or (turn.run, first) in self.stated_in:
            return text
        lines, menu = text.split("\n"), talk.replies[first].text.split("\n")
        while lines and menu and NUMBER.sub("#", lines[-1]) == NUMBER.sub("#", menu.pop()):
            lines.pop()
        return "\n".join(lines)

    def _add_rows(
        self, said: dict[Turn, str], unread: set[Turn], talks: Sequence[Talk]
    ) -> list[Miss]:
        """Gives the lists whose rows cannot be compared. A person reads those in `unread`."""
        found = []
        for lists in self._lists:
            texts = {rest: self._said(rest, talks[rest.run]) or "" for rest in lists}
            due = {rest: [row.reply.text for row in own] for rest, own in lists.items()}
            typed = {rest: "\n".join(rest.typed) for rest in lists}
            cut = rows.without_starts(rows.like(texts, due), due, typed)
            if not all(rows.fits(own, due[rest]) for rest, (own, _) in cut.items()):
                cut |= in_strides(texts, due, typed)
            for rest in rows.laid_out_otherwise(texts, due, cut):
                found.append(Miss(rest, "unsure", "\n".join(due[rest]), texts[rest]))
                unread.update([rest, *lists[rest]])
                said[rest] = texts[rest]
                del cut[rest]
            for rest, (own, other) in cut.items():
                said[rest] = other if own else texts[rest]
                said.update(zip(lists[rest], own, strict=False))
                if len(own) != len(due[rest]) and due[rest]:
                    found.append(Miss(rest, "rows", "\n".join(due[rest]), "\n".join(own)))
        return found

    def _unended(self, talks: Sequence[Talk]) -> Iterator[Miss]:
        """Where nothing else shows that `Quit` was understood, or where it takes a branch too."""
        questions = {reply.asked for talk in talks for reply in talk.replies[1:]}
        for run, (solution, talk) in enumerate(zip(self._talks, talks, strict=True)):
            number, last = len(solution.typed), talk.replies[-1] if talk.replies else Reply("")
            turn = Turn(run, number, solution.typed, solution.replies[-1])
            asks_again = last.then and last.then in {each.asked for each in talk.replies[-2:]}
            if last.then in questions - {each.asked for each in talk.replies}:
                yield Miss(turn, "unsure", "It ends here.", last.text, doubt=_GOES_ON)
            if not asks_again or number < 2:
                continue
            if (run, number) not in self.stated_in:
                yield Miss(turn, "goes-on", "", last.text)
            elif turn.reply.asked in self._looping:
                yield Miss(turn, "unsure", "It ends here.", last.text, doubt=_GOES_ON)


def _all_in_each_reply(talk: Talk) -> Talk:
    text = "\n".join(reply.text for reply in talk.replies[1:])
    replies = (replace(reply, text=text) for reply in talk.replies[1:])
    return replace(talk, replies=(*talk.replies[:1], *replies))


def _has_its_numbers(replies: Sequence[Reply], solution: Talk) -> bool:
    """Those of the solution's last reply, but for an echo."""
    echoes = {each.value for each in numerals_in("".join(solution.typed[-1:]))}
    due = [each for each in numerals_in(solution.replies[-1].text) if each.value not in echoes]
    own = numerals_in("\n".join(reply.text for reply in replies))
    return all(any(e.equals(fact, e.decimals, fact.decimals) for e in own) for fact in due)


def _numbers(text: str) -> list[str]:
    return [number[0] for number in NUMBER.finditer(text)]


def _tokens(line: str) -> list[str]:
    return [*LETTERS.findall(line), *_numbers(line)]


def _only_refuses(turn: Turn) -> bool:
    return bool(ERROR.search(turn.reply.text)) and turn.reply.text.strip().count("\n") < 2


def _turns_of(run: int, talk: Talk) -> Iterator[Turn]:
    for number, reply in enumerate(talk.replies):
        yield Turn(run, number, (*talk.args, *talk.typed[:number]), reply)
    for name, text in talk.files.items():
        yield Turn(run, len(talk.typed), (*talk.args, *talk.typed), Reply(text, _FILE + name))


def _rows_of(turn: Turn, own: list[str], rest: str) -> tuple[Turn, list[Turn]]:
    reply = turn.reply
    replies = (Reply(text, f"{reply.asked} row", reply.then) for text in own)
    listed = [replace(turn, reply=each, row=number) for number, each in enumerate(replies)]
    return replace(turn, reply=replace(reply, text=rest)), listed
