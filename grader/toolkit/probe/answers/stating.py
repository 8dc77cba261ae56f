"""Judges which outcome a program states in each turn. A fault needs something that it says."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from grader.toolkit.probe.answers.habits import MAIN, NEARLY_ALWAYS, Habits
from grader.toolkit.probe.answers.lexicon import (
    NEGATION,
    NOTHING,
    REFUSAL,
    VERDICT,
    YES_OR_NO,
    content,
    direction,
)
from grader.toolkit.probe.answers.numerals import NUMBER
from grader.toolkit.probe.answers.outcomes import SILENCE, Choice, Labels
from grader.toolkit.probe.answers.talks import Kind, Miss, Said, Turn
from grader.toolkit.probe.sentences import Sentence

_WHICH = "The grader cannot tell which message is which."
_Found = tuple[Kind, list[Sentence]] | None
"""A kind of miss, with the clauses that show it."""


class Stating:
    def __init__(
        self,
        choice: Choice,
        said: Said,
        own: Habits,
        accompanied: Labels,
        choices: Sequence[Choice],
    ) -> None:
        self._choice, self._said, self._own = choice, said, own
        self._other_choices = [other for other in choices if other is not choice]
        self._optional = choice.optional(accompanied, with_remarks=own.says_nothing_of_it)

    def misses(self) -> Iterator[Miss]:
        faults = {turn: self._weighed(turn, outcome) for turn, outcome in self._choice.due.items()}
        swapped = {
            self._choice.due[t] for t, found in faults.items() if found and found[0] == "swapped"
        }
        if len(swapped) == 1 and swapped <= self._optional:
            # The label in `Rides: 2` only shares a word with `Enjoy your ride`.
            faults = {t: None if f and f[0] == "swapped" else f for t, f in faults.items()}
            swapped = set()
        unconfirmed = self._unconfirmed()
        doubted = {
            outcome
            for outcome in unconfirmed
            if swapped
            or self._own.is_doubted(outcome)
            or any(self._choice.are_rivals(outcome, other) for other in unconfirmed)
        }
        doubted.update(filter(self._sounds_like_another, self._choice.messages))
        for turn, outcome in self._choice.due.items():
            due = self._choice.texts.get(turn, "")
            if (found := faults[turn]) and (found[0] != "swapped" or len(swapped) > 1):
                here = {each: each.text for each in self._own.all_clauses.get(turn, ())}
                yield Miss(turn, found[0], due, " ".join(here.get(c, c.text) for c in found[1]))
            elif found or outcome in doubted:
                wording = {self._choice.messages[k].text: text for k, text in unconfirmed.items()}
                yield Miss(turn, "unsure", due, self._said[turn].strip(), wording, _WHICH)
        yield from self._needless_errors()

    def _sounds_like_another(self, outcome: str) -> bool:
        """Among rules that are each broken or not, it may give one's message for another."""
        words = content([word for c in self._own.message_for(outcome) for word in c.words])
        due = content(self._choice.messages[outcome].words)
        turns = set(self._choice.turns_of(outcome))
        others = (
            content(message.words)
            for other in self._other_choices
            for key, message in other.messages.items()
            if len(turns.intersection(other.turns_of(key))) < MAIN * len(turns)
        )
        alike = (other for other in others if len(due & other) > 1 and due - other and other - due)
        return any(other - due <= words and words.isdisjoint(due - other) for other in alike)

    def _weighed(self, turn: Turn, outcome: str) -> _Found:
        """A fault needs plain words, or a reply that the program also gives to other outcomes.
        Where it says something that it keeps for this one, the reading may be what is wrong."""
        found = self._fault(turn, outcome)
        if found and found[0] == "swapped" and self._answers_its_own_question(turn, found[1]):
            return "unsure", self._own.all_clauses[turn]
        if not (found and outcome and found[0] in ("unstated", "missing", "wrong-outcome")):
            return found
        is_a_heading = found[1] and all(clause.text.endswith(":") for clause in found[1])
        if is_a_heading and NOTHING.search(self._choice.messages[outcome].text):
            return "unsure", found[1]  # With nothing under it, it may say that there is nothing.
        plain = list(filter(self._own.plainly, found[1]))
        if plain and not any(self._own.is_kept_for(clause, outcome) for clause in plain):
            return found
        clauses = self._own.clauses.get(turn, [])
        if found[0] == "unstated" and len(self._choice.messages) == 2:
            unread = [
                clause
                for clause in clauses
                if clause not in self._own.meant
                and min(self._own.rates[clause].values()) < NEARLY_ALWAYS
            ]
        else:
            unread = [clause for clause in clauses if self._own.is_kept_for(clause, outcome)]
        return ("unsure", unread) if unread else found

    def _answers_its_own_question(self, turn: Turn, accused: Sequence[Sentence]) -> bool:
        """Any word of its own may turn the sense round, as in `Banned from the ride? Yes`."""
        answers = [own for key, own in self._choice.messages.items() if key not in self._own.errors]
        due = [word for message in answers for word in message.words]
        if turn.reply.then or len(answers) != 2 or not any(map(NEGATION.fullmatch, due)):
            return False
        lines = [
            line for line in self._said[turn].split("\n") if any(c.text in line for c in accused)
        ]
        said = [c for c in self._own.all_clauses[turn] if any(c.text in line for line in lines)]
        return bool(content([w for clause in said for w in clause.words]) - {*due, *YES_OR_NO})

    def _fault(self, turn: Turn, outcome: str) -> _Found:
        if turn not in self._said:
            return ("missing", []) if outcome else None
        clauses = [
            clause
            for clause in self._own.clauses.get(turn, [])
            if not (self._own.is_a_last_hint(clause, turn) or self._own.recalls(clause, turn))
        ]
        if outcome == SILENCE:
            return self._out_of_turn(turn, [c for c in clauses if c not in self._own.opening])
        labels = list(filter(self._is_a_label, clauses))
        if labels and outcome in self._optional:
            clauses = [clause for clause in clauses if clause not in labels]
        elif labels and all(c in labels or not self._own.leans_to(c, outcome) for c in clauses):
            return "unsure", clauses
        clauses = [c for c in clauses if not self._is_always_shown(c, outcome)]
        right = [c for c in clauses if self._own.plainly(c) == outcome]
        clauses = [c for c in clauses if not (right and self._own.echoes(c, turn))]
        wrong = [c for c in clauses if self._own.plainly(c) not in (None, outcome)]
        if denied := [c for c in wrong if any(_denies(c, other) for other in right)]:
            return "two-answers", [*right, *denied]
        # Words alone cannot tell a second answer from a remark, but habit can.
        if second := [c for c in clauses if self._own.stated_by(c) not in (None, outcome)]:
            if not right:
                return "wrong-outcome", second
            # `Paper covers rock` names a second move, but is not how the program gives that one.
            rates = [self._own.rates[c][meant] for c in second if (meant := self._own.plainly(c))]
            if rates and max(rates) < NEARLY_ALWAYS and len(self._choice.messages) > 2:
                return None
            return "two-answers" if rates else "unsure", [*right, *second]
        if right:
            return ("unsure", clauses) if self._has_another_reply(clauses, outcome) else None
        if wrong:
            is_swapped = all(
                self._own.habit(each) == outcome and self._own.is_main(each) for each in wrong
            )
            is_a_remark = not any(map(self._own.is_usual, wrong)) and any(
                self._own.habit(c) == outcome and self._own.is_main(c) for c in clauses
            )
            return "swapped" if is_swapped else "unsure" if is_a_remark else "wrong-outcome", wrong
        return self._by_habit(turn, outcome, clauses)

    def _is_a_label(self, clause: Sentence) -> bool:
        """`Item sold for` comes with every price, though it has a word of `The item is unsold`."""
        meant, rates = self._own.plainly(clause), self._own.rates[clause]
        has_numbers = NUMBER.search(clause.text) and meant and meant not in self._optional
        return bool(has_numbers) and any(rates.get(k, 0) >= NEARLY_ALWAYS for k in self._optional)

    def _is_always_shown(self, clause: Sentence, outcome: str) -> bool:
        """It has a number that the solution shows with another outcome only."""
        leans = any(self._own.leans_to(clause, other) for other in self._optional - {outcome})
        is_a_number = leans and NUMBER.search(clause.text) and not self._own.plainly(clause)
        is_usual = self._own.rates[clause].get(outcome, 0) >= NEARLY_ALWAYS
        return bool(is_a_number) and is_usual and not VERDICT.search(clause.text)

    def _has_another_reply(self, clauses: Sequence[Sentence], outcome: str) -> bool:
        """All that it usually says for some other outcome is there too, as without an `else`."""
        for other in self._choice.messages.keys() - {outcome}:
            usual = {c for c, rates in self._own.rates.items() if rates.get(other, 0) >= MAIN}
            is_plain = all(self._own.plainly(c) == other for c in usual)
            is_shared = any(NUMBER.search(c.text) or self._own.leans_to(c, outcome) for c in usual)
            is_a_message = is_plain or not (is_shared or other in self._optional)
            if usual and usual < set(clauses) and is_a_message:
                return True
        return False

    def _by_habit(self, turn: Turn, outcome: str, clauses: list[Sentence]) -> _Found:
        """Where no clause plainly means any outcome."""
        if len(self._choice.messages) == 1:  # A clause that mostly comes without it tells nothing.
            clauses = [c for c in clauses if self._own.rates[c].get(SILENCE, 0) < MAIN]
        if any(
            self._own.leans_to(c, outcome) and c in self._own.message_for(outcome) for c in clauses
        ):
            return None
        if outcome in self._own.errors and any(map(self._own.refuses, clauses)):
            return None
        clauses = [
            c for c in clauses if turn.row is not None or not self._own.is_a_goodbye(c, outcome)
        ]
        others = [c for c in clauses if self._own.belongs_elsewhere(c, outcome)]
        habits = [
            c
            for c in clauses
            if self._own.habit(c) == outcome and (self._own.is_main(c) or not others)
        ]
        if habits:
            # `Lee deleted` is no refusal, if it also comes where all is well.
            may_be_a_success = REFUSAL.search(self._choice.messages[outcome].text) and all(
                self._own.rates[c].get(SILENCE) and not REFUSAL.search(c.text) for c in habits
            )
            return ("unsure", habits) if may_be_a_success else None
        if others and (outcome not in self._optional or self._own.is_refusal(others[0])):
            return "wrong-outcome", others
        words = {word for clause in clauses for word in clause.words}
        if self._may_be_silent(turn, outcome) or words & self._own.telling(outcome):
            return None
        return self._lack(turn, outcome, clauses, words)

    def _lack(self, turn: Turn, outcome: str, clauses: list[Sentence], words: set[str]) -> _Found:
        """No message was found. That is a fault if the program has one, and leaves it out here."""
        if turn not in self._own.clauses and not turn.reply.then:
            return "missing", []
        if self._own.has_a_mark(outcome):
            return "unsure", self._own.all_clauses[turn]
        # It says the same for several outcomes, so only the words can tell which it means.
        usual = [c for c in clauses if c in self._own.meant and self._own.is_usual(c)]
        if any(self._own.leans_to(clause, outcome) for clause in usual):
            return None
        if usual:
            return "wrong-outcome", usual
        if len(self._choice.messages) > 2 and self._choice.own_words(outcome) & words:
            return "unsure", clauses  # As the two moves in `Paper beats rock`.
        is_known = any(
            self._own.habit(clause) == outcome and self._own.leans_to(clause, outcome)
            for other in self._choice.turns_of(outcome)
            if other.step == turn.step
            for clause in self._own.clauses.get(other, ())
        )
        return "missing" if is_known else "unstated", []

    def _out_of_turn(self, turn: Turn, clauses: Sequence[Sentence]) -> _Found:
        """An outcome that it states where the solution states none."""
        for outcome, due in self._choice.messages.items():
            if outcome in self._optional and not VERDICT.search(due.text):
                continue  # A balance may be shown as often as a program likes.
            message = self._own.message_for(outcome)
            is_in_place = turn.reply.then in {t.reply.then for t in self._choice.turns_of(outcome)}
            if leaning := [c for c in message if self._own.leans_to(c, outcome)]:
                plain = list(filter(self._own.plainly, leaning))
                message = plain if plain and is_in_place else message
                is_rare = self._is_seldom_needless(message)
                is_clear = len(self._choice.messages) > 1 or plain
                if set(message) <= set(clauses) and (is_rare or is_clear):
                    is_proved = is_clear or REFUSAL.search(due.text) or VERDICT.search(due.text)
                    return "wrong-outcome" if is_proved else "unsure", message
            elif is_in_place:
                plain = [c for c in clauses if self._own.plainly(c) == outcome]
                if plain and self._own.is_main(plain[0]):
                    return "swapped", plain
                sure = [c for c in message if self._own.rates[c][outcome] >= NEARLY_ALWAYS]
                if self._is_seldom_needless(sure) and set(sure) <= set(clauses):
                    return "unsure", sure  # Only its habit tells what this says.
        return None

    def _is_seldom_needless(self, message: Sequence[Sentence]) -> bool:
        return any(self._own.rates[c].get(SILENCE, 0) < 1 - MAIN for c in message)

    def _needless_errors(self) -> Iterator[Miss]:
        """After a question at which the solution never has this choice."""
        for outcome in self._own.errors:
            message = self._own.message_for(outcome)
            for turn, clauses in (
                self._own.all_clauses.items() if any(map(self._own.refuses, message)) else ()
            ):
                is_fine = turn not in self._choice.due and not REFUSAL.search(turn.reply.text)
                if is_fine and turn.number and not turn.reply.then and {*message} <= {*clauses}:
                    yield Miss(turn, "wrong-outcome", "", " ".join(c.text for c in message))

    def _may_be_silent(self, turn: Turn, outcome: str) -> bool:
        """Its number may tell it. And on the way, a thing that went well needs no word."""
        if outcome in self._optional:
            return True
        return bool(turn.reply.then) and outcome == self._success

    @cached_property
    def _success(self) -> str | None:
        """The one outcome, such as `Done`, beside refusals and the labels of numbers."""
        messages = self._choice.messages
        rest = [key for key, each in messages.items() if not REFUSAL.search(each.text)]
        due = [key for key in rest if key not in self._optional]
        return due[0] if len(due) == 1 and len(rest) < len(messages) else None

    def _has_just_its_words(self, outcome: str, clauses: Sequence[Sentence]) -> bool:
        """Among several outcomes, a word such as `vertical` tells one, whatever is denied."""
        others = (c for c in self._own.rates if self._own.habit(c) not in (None, outcome))
        words = content([word for clause in clauses for word in clause.words])
        words -= {word for clause in others for word in clause.words}
        named = [key for key in self._choice.messages if words & self._choice.own_words(key)]
        is_a_hint = any(direction(clause.text) for clause in clauses)
        return len(self._choice.messages) > 2 and named == [outcome] and not is_a_hint

    def _unconfirmed(self) -> dict[str, str]:
        """The program's message for each outcome that only its habit tells."""
        found = {}
        for outcome in self._choice.messages:
            own = [clause for clause in self._own.rates if self._own.habit(clause) == outcome]
            if outcome in self._optional:  # Only words against it raise a doubt.
                is_a_label = "#" in self._choice.messages[outcome].text
                own = [
                    c
                    for c in own
                    if c in self._own.meant and self._own.is_main(c) and not is_a_label
                ]
            refuses = outcome in self._own.errors and any(map(self._own.refuses, own))
            is_on_the_way = all(turn.reply.then for turn in self._choice.turns_of(outcome))
            if self._success and is_on_the_way:  # Beside that, any word of refusal will do.
                said_no = [bool(REFUSAL.search(c.text)) for c in own if self._own.is_main(c)]
                refuses |= outcome != self._success and any(said_no)
            usual = (c for c, rates in self._own.rates.items() if rates.get(outcome, 0) >= MAIN)
            if (
                own
                and not refuses
                and not self._has_just_its_words(outcome, own)
                and not any(self._own.leans_to(c, outcome) for c in (*own, *usual))
            ):
                main = [clause for clause in own if self._own.is_main(clause)] or own
                found[outcome] = NUMBER.sub("#", " ".join(clause.text for clause in main))
        return dict(sorted(found.items()))


def _denies(one: Sentence, two: Sentence) -> bool:
    """They say the same of the same thing, but for a `not`."""
    subject = content(one.words) - YES_OR_NO
    return len(subject) > 1 and subject == content(two.words) - YES_OR_NO
