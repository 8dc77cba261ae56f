"""A course's own assignment grades any wording, and charges each fault once."""

import re

import pytest

from grader.grading.labels import Label
from tests.command import grader
from tests.samples import ROOT, Sample, edited, files_in

EXAMPLE = ROOT / "tests/released/0.2.0/guess"
LOOP = "        int tries = 0;"
LAST_LINE = 'print(f"Intentos: {attempts}")'
HINTS = '"Sube" if guess < secret else "Baja"'
UNSURE = Label(review=["hints"])


def hints(low, high):
    return HINTS, f"{low!r} if guess < secret else {high!r}"


VARIANTS = {
    "asks-a-name": ("java", (LOOP, f'System.out.print("Name? "); keyboard.nextLine();{LOOP}'), []),
    "offers-another-game": ("python", (LAST_LINE, f'{LAST_LINE}\ninput("Otra? ")'), []),
    "numbered-prompt": ("java", ('"Your guess? "', '"Guess " + (tries + 1) + ": "'), []),
    "signs-for-hints": ("python", hints("^", "v"), UNSURE),
    "arrows-for-hints": ("python", hints("-->", "<--"), UNSURE),
    "gives-advice": ("python", hints("Go higher!", "Go lower!"), []),
    "describes-the-guess": ("python", hints("Your guess is lower.", "Your guess is higher."), []),
    "another-random-call": (
        "java",
        ("new Random().nextInt(100)", "(int) (Math.random() * 100)"),
        [],
    ),
    "range-from-0": ("java", ("nextInt(100) + 1", "nextInt(100)"), ["ends"]),
    "range-to-50": ("python", ("randint(1, 100)", "randint(1, 50)"), ["ends"]),
    "ends-one-early": ("python", ("!= secret", "not in (secret, secret + 1)"), ["ends"]),
    "one-false-hint": ("java", ('"Too low."', '"Too high!"'), ["hints"]),
    "one-missing-hint": ("java", ('System.out.println("Too low.");', ""), ["hints"]),
    "swapped-advice": ("python", hints("Go lower!", "Go higher!"), ["hints"]),
    "same-hint": ("python", hints("No", "No"), ["hints"]),
    "count-one-short": ("python", ("attempts = 1", "attempts = 0"), ["count"]),
    "no-count": ("java", ('"Right, in " + tries + " tries."', '"Right."'), ["count"]),
    "never-ends": (
        "java",
        ("guess != secret", "guess != -1"),
        Label(failed=["ends"], blocked=["count"]),
    ),
}


@pytest.mark.parametrize("name", VARIANTS)
def test_points_are_lost_for_the_fault_alone(grader_for, name):
    language, (old, new), lost = VARIANTS[name]
    label = lost if isinstance(lost, Label) else Label(failed=lost)
    files = files_in(EXAMPLE / "solutions" / language)
    (file,) = files
    sample = Sample(name, edited(files, [{"file": file, "old": old, "new": new}]), label)
    report = grader_for(language=language, assignment=str(EXAMPLE)).grade(sample.submission)
    assert sample.label.misses(report) == []


def test_it_uses_only_the_public_api():
    source = "".join(file.read_text() for file in (ROOT / "examples/pig").glob("*.py"))
    imports = re.findall(r"(?:from|import) grader\b.*", source)
    assert {line.split(" import ")[0] for line in imports} == {"from grader", "from grader.api"}


def test_pig_verifies_with_its_known_faults():
    assert (
        "11 faulty program(s) are graded as labelled"
        in grader("assignment", "verify", ROOT / "examples" / "pig").stdout
    )
