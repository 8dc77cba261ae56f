"""What each of a program's clauses means: by its words, and by the outcomes that it comes with."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, reduce
from operator import and_

from grader.toolkit.probe.answers.lexicon import ERROR, LOSS, REFUSAL
from grader.toolkit.probe.answers.meaning import meanings
from grader.toolkit.probe.answers.numerals import NUMBER
from grader.toolkit.probe.answers.outcomes import SILENCE, Choice
from grader.toolkit.probe.answers.talks import Said, Turn
from grader.toolkit.probe.sentences import Sentence

MAIN = 0.6
"""A clause states the outcome in this share of whose turns it comes, and of no other's."""
_STRAY, NEARLY_ALWAYS = 0.15, 0.9
_ROUNDING = 1e-6
_MARK = re.compile(r"\d+|\b\w\b|[^\w\s.,:!]+")
_RANK = re.compile(r"[^\W\d]+ ?\d+\b(?!\.\d)")
"""As in `quadrant 1` and `Q1`."""


class Habits:
    def __init__(
        self,
        choice: Choice,
        said: Said,
        clauses: Mapping[Turn, list[Sentence]],
        course_words: Mapping[str, Sequence[str]],
    ) -> None:
        self._choice, self._said = choice, said
        self.errors = {key for key, each in choice.messages.items() if ERROR.search(each.text)}
        self.all_clauses = clauses
        self.opening = {c for turn, found in clauses.items() if not turn.typed for c in found}
        """What it says before it is given anything."""
        self._endings = {
            t.run: found for t, found in self.all_clauses.items() if found and t.row is None
        }
        spoken = {turn: self.all_clauses[turn] for turn in choice.due if said.get(turn, "").strip()}
        counted = {turn: Counter(found) for turn, found in spoken.items()}
        # What comes with every one of several outcomes tells none, even if it is not always there.
        stating = [found for turn, found in counted.items() if choice.due[turn] != SILENCE]
        among = stating if stating and len(choice.messages) > 1 else list(counted.values())
        usual = reduce(and_, among) if among else Counter()
        is_constant = all(each == usual for each in among)
        # Without an `else`, the message for one outcome follows that for the other too.
        told = {choice.due[t] for t in choice.spoken if t.reply.then or counted.get(t) != usual}
        lacks_an_else = len(choice.messages) == 2 and len(told) == 1
        self.clauses = {
            turn: [c for c in found if is_constant or lacks_an_else or counted[turn][c] > usual[c]]
            for turn, found in spoken.items()
        }
        words = [
            Counter(word for each in found for word in each.words)
            for turn, found in self.clauses.items()
            if among is not stating or choice.due[turn] != SILENCE
        ]
        usual_words = reduce(and_, words) if words and not is_constant else Counter()
        self.rates = self._rates_by_outcome()
        self.clauses = {t: [c for c in cs if c in self.rates] for t, cs in self.clauses.items()}
        self.meant = meanings(choice.messages, self.rates.keys(), usual_words, course_words)
        self.telling, self.has_a_mark = cache(self._words_for), cache(self._marks)
        self._doubted = set(filter(self._is_misread, self.rates))
        self.meant = {c: meant for c, meant in self.meant.items() if c not in self._doubted}

    def _is_misread(self, clause: Sentence) -> bool:
        """Its words lean to an outcome that it seldom comes with, and that has its own message."""
        meant = self.plainly(clause)
        if meant is None or meant == self.habit(clause) or not self.is_main(clause):
            return False
        is_stray = self.rates[clause].get(meant, 0) < 1 - MAIN
        return is_stray and any(self.plainly(c) == meant for c in self.message_for(meant))

    def _rates_by_outcome(self) -> dict[Sentence, dict[str, float]]:
        """For each clause, the share of each outcome's turns that have it."""
        due = {turn: key for turn, key in self._choice.due.items() if turn in self._said}
        # Silence is best compared at the same step, and not after another choice from a menu.
        steps = {turn.step for turn in self._choice.spoken if turn.reply.then}
        alike = {turn: key for turn, key in due.items() if key != SILENCE or turn.step in steps}
        due = alike if SILENCE in alike.values() else due
        totals = Counter(due.values())
        rates: dict[Sentence, dict[str, float]] = defaultdict(lambda: dict.fromkeys(totals, 0))
        for turn in filter(due.__contains__, self.clauses):
            for clause in dict.fromkeys(self.clauses[turn]):
                rates[clause][due[turn]] += 1 / totals[due[turn]]
        return rates

    @property
    def says_nothing_of_it(self) -> bool:
        return not any(each.is_plain for each in self.meant.values())

    def refuses(self, clause: Sentence) -> bool:
        """It has the words of a refusal, and comes only where the solution has an error."""
        others = (rate for key, rate in self.rates[clause].items() if key not in self.errors)
        return bool(REFUSAL.search(clause.text)) and max(others, default=0) <= _STRAY

    def is_kept_for(self, clause: Sentence, outcome: str) -> bool:
        return not any(rate for key, rate in self.rates[clause].items() if key != outcome)

    def is_a_goodbye(self, clause: Sentence, outcome: str) -> bool:
        """It ends every run, even those without this outcome."""
        if not all(clause in found for found in self._endings.values()):
            return False
        return {turn.run for turn in self._choice.turns_of(outcome)} < self._endings.keys()

    def is_doubted(self, outcome: str) -> bool:
        """Its message leans to another outcome, or has no word of its own, as `Grade:` has not."""
        own = [c for c in self.rates if self.habit(c) == outcome]
        words = {word for clause in own for word in clause.words}
        is_blank = any(words < set(clause.words) for clause in self.rates)
        return bool(self._doubted.intersection(own)) or (
            is_blank and len(self._choice.messages) > 2
        )

    def belongs_elsewhere(self, clause: Sentence, outcome: str) -> bool:
        """It is the message for another outcome: by its words too, or by a habit beyond chance."""
        habit = self.habit(clause)
        if habit is None or habit == outcome or not self.is_main(clause):
            return False
        rates, is_rare = self.rates[clause], len(self._choice.turns_of(habit)) < 2
        is_a_habit = rates[outcome] < MAIN and rates[habit] >= NEARLY_ALWAYS and not is_rare
        return is_a_habit or self.leans_to(clause, habit)

    def is_a_last_hint(self, clause: Sentence, turn: Turn) -> bool:
        """A program may give one more as the game is lost."""
        if clause not in self.meant or turn.reply.then or not LOSS.search(turn.reply.text):
            return False
        return all(t.reply.then for t in self._choice.turns_of(self.meant[clause].outcome))

    def recalls(self, clause: Sentence, turn: Turn) -> bool:
        """At the end it lists or counts earlier rounds, as in `Recap: draw, bot, bot`."""
        if clause not in self.meant or turn.reply.then:
            return False
        rounds = self._choice.turns_of(self.meant[clause].outcome)
        lines = (line for line in self._said[turn].split("\n") if clause.text in line)
        is_listed = all(line.count(",") > 1 for line in lines)
        if NUMBER.search(clause.text) and all(clause in own for own in self._endings.values()):
            return any(t.reply.then for t in rounds)
        return is_listed and any(t.run == turn.run and t.reply.then for t in rounds)

    def echoes(self, clause: Sentence, turn: Turn) -> bool:
        """It comes just when this line is typed, whatever the outcome, as `You chose rock` does."""
        alike = [other for other in self.clauses if other.typed[-1:] == turn.typed[-1:]]
        having = [other for other, clauses in self.clauses.items() if clause in clauses]
        return alike == having and len({self._choice.due[other] for other in alike}) > 1

    def is_usual(self, clause: Sentence) -> bool:
        """It mostly comes with the outcome that its words lean to."""
        return self.rates[clause].get(self.meant[clause].outcome, 0) >= MAIN

    def _marks(self, outcome: str) -> bool:
        """A sign or a number, such as `<` or a 1 for yes, comes with just this outcome."""
        own: list[set[str]] = []
        others: dict[str, set[str]] = defaultdict(set)
        for turn in self.clauses:
            text = self._said[turn]
            marks = {
                *_MARK.findall(text),
                *_RANK.findall(text),
                *filter(NUMBER.search, text.split("\n")),
            }
            if self._choice.due[turn] == outcome:
                own.append(marks)
            else:
                others[self._choice.due[turn]] |= marks - {*turn.typed}
        always = set.intersection(*own) if len(own) > 1 else set()
        # A faulty program may give it to some other outcomes too.
        return any(
            2 * sum(mark in marks for marks in others.values()) < len(others) for mark in always
        )

    def _words_for(self, outcome: str) -> set[str]:
        """Those that it uses for just this outcome, though its sentences may differ each time."""
        by_outcome: dict[str, Counter[str]] = defaultdict(Counter)
        for turn, found in self.clauses.items():
            words = {w for c in found if not self.is_a_goodbye(c, outcome) for w in c.words}
            by_outcome[self._choice.due[turn]].update(words)
        turns = Counter(self._choice.due[turn] for turn in self.clauses)
        own = by_outcome.pop(outcome, Counter())
        most_strays = 2 * _STRAY * (turns.total() - turns[outcome])

        def is_elsewhere(word: str) -> bool:
            counts = [(count[word], turns[key]) for key, count in by_outcome.items()]
            is_another_s = any(1 < count == total for count, total in counts)
            return is_another_s or sum(count for count, _ in counts) >= most_strays

        return {
            w for w, n in own.items() if n >= max(2, MAIN * turns[outcome]) and not is_elsewhere(w)
        }

    def message_for(self, outcome: str) -> list[Sentence]:
        """The clauses that come with it, and with no other outcome. Some may come with none."""
        others = self._choice.messages.keys() - {outcome}
        return [
            clause
            for clause, rates in self.rates.items()
            if rates.get(outcome, 0) >= MAIN
            and all(rates.get(other, 0) <= _STRAY for other in others)
            and (others or self.habit(clause) == outcome)
        ]

    def leans_to(self, clause: Sentence, outcome: str) -> bool:
        return clause in self.meant and self.meant[clause].outcome == outcome

    def plainly(self, clause: Sentence) -> str | None:
        meant = self.meant.get(clause)
        return meant.outcome if meant and meant.is_plain else None

    def habit(self, clause: Sentence) -> str | None:
        """The outcome that it mostly comes with, if it tells that from the others."""
        rates = self.rates[clause]
        best, *rest = sorted(rates, key=rates.__getitem__, reverse=True)
        second = rates[rest[0]] if rest else 0
        is_main = rates[best] >= MAIN and second < rates[best] - _STRAY
        return best if is_main or second <= _STRAY * rates[best] else None

    def stated_by(self, clause: Sentence) -> str | None:
        """The outcome that it means, if it is how the program states that, unlike a legend."""
        if not (meant := self.meant.get(clause)):
            return None
        outcome = meant.outcome
        plain = (own for own in self.message_for(outcome) if self.plainly(own) == outcome)
        if any(self._fit(own, outcome) > self._fit(clause, outcome) + _ROUNDING for own in plain):
            return None  # It is one of the checks that lead up to that.
        stating = [
            each
            for each, rates in self.rates.items()
            if rates.get(outcome, 0) >= MAIN and (each == clause or self.habit(each) == outcome)
        ]
        is_usual = clause in stating and meant.is_plain and self.habit(clause) == outcome
        return outcome if stating == [clause] or is_usual else None

    def _fit(self, clause: Sentence, outcome: str) -> float:
        """1 if it always comes with the outcome, and with no other."""
        return 2 * self.rates[clause].get(outcome, 0) - sum(self.rates[clause].values())

    def is_main(self, clause: Sentence) -> bool:
        habit = self.habit(clause)
        return habit is not None and self.rates[clause][habit] >= MAIN

    def is_refusal(self, clause: Sentence) -> bool:
        message = self._choice.messages.get(self.habit(clause) or "")
        return bool(message and REFUSAL.search(message.text) and REFUSAL.search(clause.text))
