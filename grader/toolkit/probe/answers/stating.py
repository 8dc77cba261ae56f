"""Judges which outcome a program states in each turn: by its words, and by its habits."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, reduce
from operator import and_

from grader.toolkit.probe.answers.lexicon import ERROR, LOSS, REFUSAL, VERDICT
from grader.toolkit.probe.answers.meaning import meanings
from grader.toolkit.probe.answers.numerals import NUMBER
from grader.toolkit.probe.answers.outcomes import SILENCE, Choice, Labels, clauses_in
from grader.toolkit.probe.answers.talks import Kind, Miss, Said, Turn
from grader.toolkit.probe.sentences import Sentence

_MAIN = 0.6
"""A clause states the outcome in this share of whose turns it comes, and of no other's."""
_STRAY = 0.15
_MARK = re.compile(r"\d+|\b\w\b|[^\w\s.,:!]+")


class Stating:
    def __init__(
        self,
        choice: Choice,
        said: Said,
        vocabulary: frozenset[str],
        accompanied: Labels,
        course_words: Mapping[str, Sequence[str]],
    ) -> None:
        """In the turns that are `accompanied`, something else is due, which is judged apart."""
        self._choice, self._said = choice, said
        self._errors = {key for key, each in choice.messages.items() if ERROR.search(each.text)}
        self._all = {t: clauses_in(text, t.typed, vocabulary) for t, text in said.items()}
        self._endings = {t.run: found for t, found in self._all.items() if found and t.row is None}
        spoken = {turn: self._all[turn] for turn in choice.due if said.get(turn, "").strip()}
        counted = {turn: Counter(found) for turn, found in spoken.items()}
        # What comes with every one of several outcomes tells none, even if it is not always there.
        stating = [found for turn, found in counted.items() if choice.due[turn] != SILENCE]
        among = stating if stating and len(choice.messages) > 1 else list(counted.values())
        usual = reduce(and_, among) if among else Counter()
        is_constant = all(each == usual for each in among)
        self._clauses = {
            turn: [c for c in found if is_constant or counted[turn][c] > usual[c]]
            for turn, found in spoken.items()
        }
        words = [
            Counter(word for each in found for word in each.words)
            for turn, found in self._clauses.items()
            if among is not stating or choice.due[turn] != SILENCE
        ]
        usual_words = reduce(and_, words) if words and not is_constant else Counter()
        self._rates = self._rates_by_outcome()
        self._clauses = {t: [c for c in cs if c in self._rates] for t, cs in self._clauses.items()}
        self._meant = meanings(choice.messages, self._rates.keys(), usual_words, course_words)
        self._telling, self._has_a_mark = cache(self._words_for), cache(self._marks)
        self._doubted = set(filter(self._is_misread, self._rates))
        self._meant = {c: meant for c, meant in self._meant.items() if c not in self._doubted}
        self._optional = choice.optional(accompanied, with_remarks=self.says_nothing_of_it)

    def _is_misread(self, clause: Sentence) -> bool:
        """Its words lean to an outcome that it seldom comes with, and that has its own message."""
        meant = self._plainly(clause)
        if meant in (None, self._habit(clause)) or not self._is_main(clause):
            return False
        assert meant is not None
        is_stray = self._rates[clause].get(meant, 0) < 1 - _MAIN
        return is_stray and any(self._plainly(c) == meant for c in self._message_for(meant))

    def _rates_by_outcome(self) -> dict[Sentence, dict[str, float]]:
        """For each clause, the share of each outcome's turns that have it."""
        due = {turn: key for turn, key in self._choice.due.items() if turn in self._said}
        # Silence is best compared at the same step, and not after another choice from a menu.
        steps = {turn.step for turn in self._choice.spoken if turn.reply.then}
        alike = {turn: key for turn, key in due.items() if turn.step in steps}
        due = alike if {*alike.values()} == {*due.values()} else due
        totals = Counter(due.values())
        rates: dict[Sentence, dict[str, float]] = defaultdict(lambda: dict.fromkeys(totals, 0))
        for turn in filter(due.__contains__, self._clauses):
            for clause in dict.fromkeys(self._clauses[turn]):
                rates[clause][due[turn]] += 1 / totals[due[turn]]
        return rates

    @property
    def says_nothing_of_it(self) -> bool:
        return not any(each.is_plain for each in self._meant.values())

    def misses(self) -> Iterator[Miss]:
        faults = {turn: self._fault(turn, outcome) for turn, outcome in self._choice.due.items()}
        swapped = {
            self._choice.due[t] for t, found in faults.items() if found and found[0] == "swapped"
        }
        unconfirmed = self._unconfirmed()
        for turn, outcome in self._choice.due.items():
            message = self._choice.messages.get(outcome)
            due = message.text if message else ""
            if (found := faults[turn]) and (found[0] != "swapped" or len(swapped) > 1):
                yield Miss(turn, found[0], due, " ".join(each.text for each in found[1]))
            elif found or (
                outcome in unconfirmed
                and (len(unconfirmed) > 1 or swapped or self._is_doubted(outcome))
            ):
                wording = {self._choice.messages[k].text: text for k, text in unconfirmed.items()}
                yield Miss(turn, "unsure", due, self._said[turn].strip(), wording)
        yield from self._needless_errors()

    def _needless_errors(self) -> Iterator[Miss]:
        """After a question at which the solution never has this choice."""
        for outcome in self._errors:
            message = self._message_for(outcome)
            for turn, clauses in self._all.items() if any(map(self._refuses, message)) else ():
                is_fine = turn not in self._choice.due and not REFUSAL.search(turn.reply.text)
                if is_fine and turn.number and not turn.reply.then and {*message} <= {*clauses}:
                    yield Miss(turn, "wrong-outcome", "", " ".join(c.text for c in message))

    def _refuses(self, clause: Sentence) -> bool:
        """It has the words of a refusal, and comes only where the solution has an error."""
        others = (rate for key, rate in self._rates[clause].items() if key not in self._errors)
        return bool(REFUSAL.search(clause.text)) and max(others, default=0) <= _STRAY

    def _is_a_goodbye(self, clause: Sentence, outcome: str) -> bool:
        """It ends every run, even those without this outcome."""
        if not all(clause in found for found in self._endings.values()):
            return False
        return {turn.run for turn in self._choice.turns_of(outcome)} < self._endings.keys()

    def _is_doubted(self, outcome: str) -> bool:
        """Its message leans to another outcome, or has no word of its own, as `Grade:` has not."""
        own = [c for c in self._rates if self._habit(c) == outcome]
        words = {word for clause in own for word in clause.words}
        is_blank = any(words < set(clause.words) for clause in self._rates)
        return bool(self._doubted.intersection(own)) or (
            is_blank and len(self._choice.messages) > 2
        )

    def _fault(self, turn: Turn, outcome: str) -> tuple[Kind, list[Sentence]] | None:
        if turn not in self._said:
            return ("missing", []) if outcome else None
        clauses = [
            clause
            for clause in self._clauses.get(turn, [])
            if clause not in self._meant
            or not self._is_a_last_hint(turn, self._meant[clause].outcome)
        ]
        if outcome == SILENCE:
            return self._out_of_turn(turn, clauses)
        right = [c for c in clauses if self._plainly(c) == outcome]
        wrong = [c for c in clauses if self._plainly(c) not in (None, outcome)]
        # Words alone cannot tell a second answer from a remark, but habit can.
        if second := [c for c in clauses if self._stated_by(c) not in (None, outcome)]:
            if not right:
                return "wrong-outcome", second
            return "two-answers" if any(map(self._plainly, second)) else "unsure", [*right, *second]
        if right:
            return None
        if wrong:
            is_swapped = all(self._habit(each) == outcome and self._is_main(each) for each in wrong)
            is_a_remark = not any(map(self._is_usual, wrong)) and any(
                self._habit(c) == outcome and self._is_main(c) for c in clauses
            )
            return "swapped" if is_swapped else "unsure" if is_a_remark else "wrong-outcome", wrong
        is_alone = len(self._choice.messages) == 1
        if is_alone:  # Then a clause that mostly comes without it too does not tell it.
            clauses = [c for c in clauses if self._rates[c].get(SILENCE, 0) < _MAIN]
        if any(self._leans_to(c, outcome) and c in self._message_for(outcome) for c in clauses):
            return None
        if outcome in self._errors and any(map(self._refuses, clauses)):
            return None
        clauses = [c for c in clauses if turn.row is not None or not self._is_a_goodbye(c, outcome)]
        others = [c for c in clauses if self._belongs_elsewhere(c, outcome)]
        habits = [
            c for c in clauses if self._habit(c) == outcome and (self._is_main(c) or not others)
        ]
        if habits:
            return None
        if others and (outcome not in self._optional or self._is_refusal(others[0])):
            return "wrong-outcome", others
        words = {word for clause in clauses for word in clause.words}
        if self._may_be_silent(turn, outcome) or words & self._telling(outcome):
            return None
        if turn not in self._clauses and not turn.reply.then:
            return "missing", []
        if self._has_a_mark(outcome):
            return "unsure", self._all[turn]
        # It says the same for several outcomes, so only the words can tell which it means.
        usual = [c for c in clauses if c in self._meant and self._is_usual(c)]
        if usual:
            return (
                None if any(self._leans_to(c, outcome) for c in usual) else ("wrong-outcome", usual)
            )
        is_known = any(
            self._habit(clause) == outcome and self._leans_to(clause, outcome)
            for other in self._choice.turns_of(outcome)
            if other.step == turn.step
            for clause in self._clauses.get(other, ())
        )
        return "missing" if is_known else "unstated", []

    def _belongs_elsewhere(self, clause: Sentence, outcome: str) -> bool:
        """It is the message for another outcome: by its words too, or by a habit beyond chance."""
        habit = self._habit(clause)
        if habit is None or habit == outcome or not self._is_main(clause):
            return False
        is_a_habit = self._rates[clause][outcome] < _MAIN and len(self._choice.turns_of(habit)) > 1
        return is_a_habit or self._leans_to(clause, habit)

    def _is_a_last_hint(self, turn: Turn, outcome: str) -> bool:
        """A program may give one more as the game is lost."""
        is_lost = not turn.reply.then and LOSS.search(turn.reply.text)
        return bool(is_lost) and all(other.reply.then for other in self._choice.turns_of(outcome))

    def _is_usual(self, clause: Sentence) -> bool:
        """It mostly comes with the outcome that its words lean to."""
        return self._rates[clause].get(self._meant[clause].outcome, 0) >= _MAIN

    def _marks(self, outcome: str) -> bool:
        """A sign or a number, such as `<` or a 1 for yes, comes with just this outcome."""
        own: list[set[str]] = []
        others: set[str] = set()
        for turn in self._clauses:
            text = self._said[turn]
            marks = {*_MARK.findall(text), *filter(NUMBER.search, text.split("\n"))} - {*turn.typed}
            if self._choice.due[turn] == outcome:
                own.append(marks)
            else:
                others |= marks
        return len(own) > 1 and bool(set.intersection(*own) - others)

    def _words_for(self, outcome: str) -> set[str]:
        """Those that it uses for just this outcome, though its sentences may differ each time."""
        own: Counter[str] = Counter()
        others: Counter[str] = Counter()
        for turn, found in self._clauses.items():
            counter = own if self._choice.due[turn] == outcome else others
            counter.update(
                {w for c in found if not self._is_a_goodbye(c, outcome) for w in c.words}
            )
        turns = sum(self._choice.due[turn] == outcome for turn in self._clauses)
        most_strays = 2 * _STRAY * (len(self._clauses) - turns)
        return {w for w, n in own.items() if n >= max(2, _MAIN * turns) and others[w] < most_strays}

    def _out_of_turn(
        self, turn: Turn, clauses: Sequence[Sentence]
    ) -> tuple[Kind, list[Sentence]] | None:
        """An outcome that it states where the solution states none."""
        for outcome, due in self._choice.messages.items():
            if outcome in self._optional and not VERDICT.search(due.text):
                continue  # A balance may be shown as often as a program likes.
            message = self._message_for(outcome)
            is_in_place = turn.reply.then in {t.reply.then for t in self._choice.turns_of(outcome)}
            if leaning := [c for c in message if self._leans_to(c, outcome)]:
                plain = list(filter(self._plainly, leaning))
                message = plain if plain and is_in_place else message
                is_rare = any(self._rates[c].get(SILENCE, 0) < 1 - _MAIN for c in message)
                is_clear = len(self._choice.messages) > 1 or plain
                if set(message) <= set(clauses) and (is_rare or is_clear):
                    is_proved = is_clear or REFUSAL.search(due.text) or VERDICT.search(due.text)
                    return "wrong-outcome" if is_proved else "unsure", message
            elif is_in_place:
                plain = [c for c in clauses if self._plainly(c) == outcome]
                if plain and self._is_main(plain[0]):
                    return "swapped", plain
        return None

    def _message_for(self, outcome: str) -> list[Sentence]:
        """The clauses that come with it, and with no other outcome. Some may come with none."""
        others = self._choice.messages.keys() - {outcome}
        return [
            clause
            for clause, rates in self._rates.items()
            if rates.get(outcome, 0) >= _MAIN
            and all(rates.get(other, 0) <= _STRAY for other in others)
            and (others or self._habit(clause) == outcome)
        ]

    def _leans_to(self, clause: Sentence, outcome: str) -> bool:
        return clause in self._meant and self._meant[clause].outcome == outcome

    def _plainly(self, clause: Sentence) -> str | None:
        meant = self._meant.get(clause)
        return meant.outcome if meant and meant.is_plain else None

    def _habit(self, clause: Sentence) -> str | None:
        """The outcome that it mostly comes with, if it tells that from the others."""
        rates = self._rates[clause]
        best, *rest = sorted(rates, key=rates.__getitem__, reverse=True)
        second = rates[rest[0]] if rest else 0
        is_main = rates[best] >= _MAIN and second < rates[best] - _STRAY
        return best if is_main or second <= _STRAY * rates[best] else None

    def _stated_by(self, clause: Sentence) -> str | None:
        """The outcome that it means, if it is how the program states that, unlike a legend."""
        if not (meant := self._meant.get(clause)):
            return None
        outcome = meant.outcome
        stating = [
            each
            for each, rates in self._rates.items()
            if rates.get(outcome, 0) >= _MAIN and (each == clause or self._habit(each) == outcome)
        ]
        is_usual = clause in stating and meant.is_plain and self._habit(clause) == outcome
        return outcome if stating == [clause] or is_usual else None

    def _is_main(self, clause: Sentence) -> bool:
        habit = self._habit(clause)
        return habit is not None and self._rates[clause][habit] >= _MAIN

    def _is_refusal(self, clause: Sentence) -> bool:
        message = self._choice.messages.get(self._habit(clause) or "")
        return bool(message and REFUSAL.search(message.text) and REFUSAL.search(clause.text))

    def _may_be_silent(self, turn: Turn, outcome: str) -> bool:
        """Its number may tell it. And on the way, a thing that went well needs no word."""
        if outcome in self._optional:
            return True
        refusals = [k for k, each in self._choice.messages.items() if REFUSAL.search(each.text)]
        return (
            bool(turn.reply.then and refusals)
            and outcome not in refusals
            and len(self._choice.messages) == 2
        )

    def _unconfirmed(self) -> dict[str, str]:
        """The program's message for each outcome that only its habit tells."""
        found = {}
        for outcome in self._choice.messages:
            own = [clause for clause in self._rates if self._habit(clause) == outcome]
            if outcome in self._optional:  # Only words against it raise a doubt.
                own = [
                    c
                    for c in own
                    if c in self._meant
                    and self._is_main(c)
                    and "#" not in self._choice.messages[outcome].text
                ]
            refuses = outcome in self._errors and any(map(self._refuses, own))
            usual = (c for c, rates in self._rates.items() if rates.get(outcome, 0) >= _MAIN)
            if own and not refuses and not any(self._leans_to(c, outcome) for c in (*own, *usual)):
                main = [clause for clause in own if self._is_main(clause)] or own
                found[outcome] = NUMBER.sub("#", " ".join(clause.text for clause in main))
        return dict(sorted(found.items()))
