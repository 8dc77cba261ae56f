"""Finds what to type, by its effect. Every guess gets a fresh run."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace

from grader.runtime.scenario import EVERYTHING
from grader.toolkit.probe.consoles import Console
from grader.toolkit.probe.pauses import Pause
from grader.toolkit.probe.runs import Run
from grader.toolkit.rubric.assignment import Undecided

Merit = Callable[[Pause], tuple[bool, ...]]
"""Ranks the answers to an opening question by the pause that they lead to."""
Effect = Callable[[Console, str, dict[str, str]], bool]
"""Whether a key does what it should, given the keys found so far."""

_MOST_KEYS = 24
_MOST_QUESTIONS = 5
_MOST_OPENINGS = 8
_PROMPT_LINES = 6
_PROMPT_WORDS = 8
_LONGEST_KEY = 12
_PLAIN_ANSWERS = ("1", "2", "0", "y", "n", "s", "true", "false", "", " ", "\t")
_USUAL_ANSWERS = ("1", "y", "10", "3", "")


def words_in(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|\d+", text)


def offered(prompt: str, names: Collection[str] = ()) -> list[str]:
    """What the last lines of a prompt seem to offer as answers. `names` count as words."""
    tail = _last_lines(prompt)
    marked = re.findall(r"""['"(\[<]\s*(\w{1,10}|\w{1,5} \w{1,6})\s*['")\]>]""", tail)
    marked += re.findall(r"\w{1,10}(?=/)|(?<=/)\w{1,10}|(?<=\s)-\d\b", tail)
    short = [word for word in words_in(tail) if len(word) == 1 or word.lower() in names]
    return list(dict.fromkeys([*marked, *reversed(short)]))


def _last_lines(prompt: str) -> str:
    wordy = [line for line in prompt.split("\n") if re.search(r"[^\W\d_]{2}", line)]
    return "\n".join(wordy[-_PROMPT_LINES:])


def likely_keys(console: Console, names: Collection[str] = ()) -> list[str]:
    """What the prompt offers, and what the source compares anything with."""
    shown = offered(console.prompt, names)
    lowered = {word.lower() for word in shown}
    compared = [key for key in console.attempt.program.outline.compared if _is_typable(key)]
    known = {key.lower() for key in compared}
    both = [key for key in compared if key.lower() in lowered]
    extra = [word for word in shown if word.lower() not in known]
    return list(dict.fromkeys([*both, *extra[:6], *compared]))[:_MOST_KEYS]


def unlikely_keys(console: Console, names: Collection[str]) -> list[str]:
    """The names in every spelling, the usual answers, the source's short literals, and the
    prompt's last words, which may be no literal at all, like the names of an enum."""
    cases = [case for name in names for case in (name, name.title(), name.upper())]
    short = [k for k in console.attempt.program.outline.literals if len(k) <= 5 and _is_typable(k)]
    initials = [each[0] for each in cases]
    shown = list(filter(_is_typable, words_in(_last_lines(console.prompt))))[-_PROMPT_WORDS:]
    return list(dict.fromkeys([*initials, *cases, *_PLAIN_ANSWERS, *short[:_MOST_KEYS], *shown]))


def _is_typable(key: str) -> bool:
    return 0 < len(key) <= _LONGEST_KEY and key.isprintable() and key == key.strip()


def openings(first: Console, merit: Merit = lambda _: ()) -> Iterator[Console]:
    """The console at each question that answers lead to. Any of them may be the one for play."""
    waiting = [first]
    seen: set[str | None] = set()
    for _ in range(_MOST_OPENINGS):
        if not waiting:
            break
        now = waiting[0].pauses(waiting[0].run(observe=EVERYTHING).trace)[0]
        seen.add(now.site)
        console = replace(waiting.pop(0), prompt=now.text)
        yield console
        if len(console.opening) < _MOST_QUESTIONS:
            waiting = _onward(console, seen, merit) + waiting


def _onward(console: Console, seen: set[str | None], merit: Merit) -> list[Console]:
    """For each new question that an answer leads to, the best such answer."""
    answers = list(dict.fromkeys([*likely_keys(console), *_USUAL_ANSWERS]))
    shown = {word.lower() for word in words_in(console.prompt)}
    runs = console.run_all([[answer] for answer in answers], observe=EVERYTHING)
    best: dict[str | None, tuple[tuple[bool, ...], str]] = {}
    for answer, run in zip(answers, runs, strict=True):
        after = console.pauses(run.trace)[1:2]
        # A program that sets up its game and then breaks down has been reached all the same.
        if after and after[0].site not in seen and (after[0].site or after[0].draws):
            asks, is_usual = after[0].site is not None, answer in ("1", "y", "yes")
            rank = (asks, *merit(after[0]), answer.lower() in shown, is_usual)
            if after[0].site not in best or rank > best[after[0].site][0]:
                best[after[0].site] = (rank, answer)
    seen.update(best)
    ranked = sorted(best.values(), reverse=True)
    return [replace(console, opening=(*console.opening, answer)) for _, answer in ranked]


def confirmations(console: Console, pressed: Sequence[Run]) -> Iterator[Console]:
    """Where one key leads to another question, the consoles that answer that one by themselves."""
    asked: dict[str, tuple[str, Pause]] = {}
    for run in pressed:
        first, *rest = console.pauses(run.trace)
        if rest and rest[0].site and rest[0].site != first.site and not rest[0].draws:
            asked[rest[0].site] = (first.line or "", rest[0])
    for site, (key, pause) in list(asked.items())[:2]:
        for answer in dict.fromkeys(("", "y", *offered(pause.text)[:2])):
            tried = console.run([key, answer], fill=pressed[0].scenario.fill)
            # An answer that is asked for again would be given without end.
            if console.pauses(tried.trace)[-1].site != site:
                yield replace(console, asides=(*console.asides, (site, answer)))


def key_guesses(
    first: Console,
    names: Collection[str],
    merit: Merit = lambda _: (),
    prepare: Callable[[Console], Iterable[Console]] = lambda console: [console],
) -> Iterator[tuple[Console, list[str]]]:
    """Each question that may be the one for play, with the keys to try there.

    The keys that a person gave and the likely ones come first, at every question, and only then
    all that come to mind. `prepare` gives the consoles with which to try a question, if any.
    """
    given = first.attempt.guidance.keys.values()
    earlier: list[str] = []  # A screen of rules may give the keys, long before they are asked for.
    for is_thorough in (False, True):
        for console in (each for asked in openings(first, merit) for each in prepare(asked)):
            likely = list(dict.fromkeys([*given, *likely_keys(console, names)]))
            unlikely = [*earlier, *unlikely_keys(console, names)] if is_thorough else []
            earlier = list(dict.fromkeys([*earlier, *likely]))[:_MOST_KEYS]
            yield console, (guesses := list(dict.fromkeys([*likely, *unlikely])))
            pressed = console.run_all([key] for key in likely)
            yield from ((each, guesses) for each in confirmations(console, pressed))


def find_keys(
    first: Console, optional: Collection[str] = (), **effects: Effect
) -> tuple[Console, dict[str, str]]:
    """For each name in turn, a key with that effect. A key that a person gave is tried first.

    Raises Undecided if no key is found, or one is missing that is not `optional`.
    """
    tried: dict[str, None] = {}
    best: tuple[Console, dict[str, str]] = (first, {})
    for console, guesses in key_guesses(first, effects):
        tried.update(dict.fromkeys(guesses))
        best = max(
            best, (console, _with_effects(console, guesses, effects)), key=lambda e: len(e[1])
        )
        if len(best[1]) == len(effects):
            break
    if not best[1] or effects.keys() - best[1].keys() - set(optional):
        raise Undecided(no_keys(list(effects), list(tried)))
    listed = ", ".join(f"{name} is `{key}`" for name, key in best[1].items())
    first.attempt.learned.append(f"The keys: {listed}.")
    return best


def _with_effects(
    console: Console, guesses: Sequence[str], effects: dict[str, Effect]
) -> dict[str, str]:
    keys: dict[str, str] = {}
    for name, has_effect in effects.items():
        given = console.attempt.guidance.keys.get(name)
        spelled = sorted(guesses, key=lambda key: not (key and name.startswith(key.lower())))
        candidates = [key for key in [given, *spelled] if key not in (None, *keys.values())]
        for key in candidates:
            if key is not None and has_effect(console, key, keys):
                keys[name] = key
                break
    return keys


def no_keys(names: Sequence[str], tried: Sequence[str]) -> str:
    """Asks a person for the keys."""
    listed = ", ".join(f"`{key}`" for key in tried[:30])
    options = " ".join(f"--key {name}=TEXT" for name in names)
    return f"No keys were seen to work (tried: {listed}). They can be given with `{options}`."
