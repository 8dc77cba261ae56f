"""The rules of free wording, on small programs whose conversations are compared."""

import inspect
import random
from itertools import permutations, product
from pathlib import Path

import pytest

from grader.grading import Grader
from grader.settings import Settings
from grader.submissions.intake import load_submission
from grader.toolkit.probe.answers.facts import Facts
from grader.toolkit.probe.answers.lookups import tabled_words
from grader.toolkit.probe.answers.talks import Reply, Talk, vocabulary

RIGHT, UNSURE = set(), {"unsure"}


def talk(source, given):
    """A list among the lines holds what the program draws."""
    typed = [line for line in given if not isinstance(line, list)]
    draws = [draw for line in given if isinstance(line, list) for draw in line]
    printed, replies, read, sites = [], [], [], [""]

    def end_reply(site):
        replies.append(Reply("".join(printed), sites[-1], site))
        sites.append(site)
        printed.clear()

    def ask(prompt=""):
        printed.append(prompt)
        end_reply(str(inspect.currentframe().f_back.f_lineno))
        if len(read) == len(typed):
            raise EOFError
        read.append(str(typed[len(read)]))
        return read[-1]

    def say(*items, sep=" ", end="\n"):
        printed.append(sep.join(map(str, items)) + end)

    try:
        exec(source, {"input": ask, "print": say, "draws": draws})
        end_reply("")
    except EOFError:
        pass
    return Talk(tuple(read), tuple(replies))


class Task:
    """A program with a gap, and what the solution has there."""

    def __init__(self, frame, solution, inputs):
        self.frame, self.solution, self.inputs = inspect.cleandoc(frame), solution, list(inputs)

    def misses(self, gap, solution=None):
        due, own = (self.frame.replace("GAP", text) for text in (solution or self.solution, gap))
        facts = Facts(
            [talk(due, typed) for typed in self.inputs], vocabulary([due]), tabled_words([due])
        )
        by_run = facts.misses([talk(own, typed) for typed in self.inputs], vocabulary([own]), {})
        return [found[0] for found in by_run.values()]

    def kinds(self, gap, solution=None):
        return {miss.kind for miss in self.misses(gap, solution)}


def sampled(*columns):
    return random.Random(1).sample(list(product(*columns)), 30)


LEAP = Task(
    """
    y = int(input("Year: "))
    leap = y % 4 == 0 and (y % 100 != 0 or y % 400 == 0)
    GAP
    """,
    "print(y, 'is a leap year.' if leap else 'is not a leap year.')",
    [(year,) for year in (1900, 2100, 1800, 2000, 2400, *range(2001, 2025))],
)
LEAP_SOLUTIONS = (
    LEAP.solution,
    "print('Leap year' if leap else 'Not a leap year')",
    "print('Is', y, 'a leap year?', leap)",
    "print('yes' if leap else 'no')",
)


@pytest.mark.parametrize("solution", LEAP_SOLUTIONS)
@pytest.mark.parametrize(
    "gap",
    [
        "print(y, 'is leap year' if leap else 'isnt leap year')",
        "print('Is it a leap year?' + str(leap).lower())",
        "print('YES' if leap else 'NO')",
        "print('The year is a Leap Year!' if leap else 'The year is a common year')",
        "print('Yes, it is a leap year' if leap else 'No, it is not'); print('Thanks!')",
        "print('Leap year: ' + str(leap))",
        "print('Es bisiesto' if leap else 'No es bisiesto')",
        "print('Leap year, 366 days' if leap else 'Non-leap year, 365 days')",
        "print('Checking if it is a leap year or not'); print('leap' if leap else 'not leap')",
    ],
)
def test_a_yes_or_no_in_any_words_costs_nothing(gap, solution):
    assert LEAP.kinds(gap, solution) <= UNSURE
    assert solution != LEAP.solution or LEAP.kinds(gap) == RIGHT


@pytest.mark.parametrize("solution", LEAP_SOLUTIONS)
@pytest.mark.parametrize(
    "gap",
    [
        "print('leap year' if y % 4 == 0 else 'not a leap year')",
        "print(y, 'is not a leap year')",
        "print(y, 'is a leap year')",
        "print(y)",
        "print('not a leap year' if y % 4 else 'leap year' if leap else '')",
        "print(y % 4 == 0)",
    ],
)
def test_a_wrong_yes_or_no_is_a_fault(gap, solution):
    assert LEAP.kinds(gap, solution) - UNSURE


@pytest.mark.parametrize(
    ("gap", "kinds"),
    [
        ("print('not a leap year' if leap else 'a leap year')", {"swapped"}),
        ("print('Leap year\\n' * (y % 4 == 0) + 'Not a leap year' * (not leap))", {"two-answers"}),
        ("print('Karkausvuosi' if leap else 'Tavallinen vuosi')", UNSURE),
        ("print(int(leap))", UNSURE),
    ],
)
def test_messages(gap, kinds):
    assert LEAP.kinds(gap) == kinds


def test_a_doubt_is_one_wording_for_all_who_have_it():
    gap = "print(y, 'karkausvuosi' if leap else 'tavallinen')"
    wordings = [miss.wording for own in (gap, f"print('Hei!'); {gap}") for miss in LEAP.misses(own)]
    assert wordings[0]
    assert all(wording == wordings[0] for wording in wordings)


MEDIAN = Task(
    """
    a, b, c = int(input("a: ")), int(input("b: ")), int(input("c: "))
    low, mid, high = sorted((a, b, c))
    GAP
    """,
    "print('The median is', mid)",
    [*sampled((1, 3, 8, 25), (2, 3, 14, 40), (-4, 3, 9, 31)), (25, 25, 25)],
)


@pytest.mark.parametrize(
    ("gap", "kinds"),
    [
        ("print(mid)", RIGHT),
        ("print(float(mid), 'is the middle of', a, b, c)", RIGHT),
        ("print('Sorted:', low, mid, high); print('Median =', mid)", RIGHT),
        ("print('min', low, 'median', mid, 'max', high)", RIGHT),
        ("print(('First', 'Second', 'Third')[(a, b, c).index(mid)], 'is the median:', mid)", RIGHT),
        ("print('You typed', a, b, c)", {"missing"}),
        ("print('1) Again 2) Help 3) Quit')", {"missing"}),
        ("print('Of', a, b, c, 'the median is', high)", {"wrong-number"}),
        ("print('Result:', (a + b + c) // 3)", {"wrong-number"}),
        ("print('min', low, 'median', high, 'max', mid)", {"exchanged"}),
        ("print('Median:', mid); a > b > c and print('Median:', a)", {"two-answers"}),
    ],
)
def test_one_number(gap, kinds):
    assert MEDIAN.kinds(gap) == kinds


BMI = Task(
    """
    kg, m = float(input("Weight: ")), float(input("Height: "))
    bmi = kg / m**2
    at = (bmi >= 18.5) + (bmi >= 25) + (bmi >= 30)
    GAP
    """,
    "print(f'BMI: {bmi:.2f}'); print(('Underweight', 'Normal', 'Overweight', 'Obese')[at])",
    sampled((45, 52, 60, 68, 77, 85, 96, 110), (1.55, 1.62, 1.7, 1.78, 1.9)),
)
CATEGORY = "('underweight', 'normal', 'overweight', 'obese')"
BMI_SOLUTIONS = (
    BMI.solution,
    f"print(f'Your BMI is {{bmi:.1f}} (' + {CATEGORY}[at] + ')')",
    f"print(f'Your BMI is {{bmi:.1f}} which is', {CATEGORY}[at])",
)


@pytest.mark.parametrize("solution", BMI_SOLUTIONS)
@pytest.mark.parametrize(
    ("gap", "kinds"),
    [
        (f"print('Your bmi is', bmi, 'and you are', {CATEGORY}[at])", RIGHT),
        (f"print(round(bmi), {CATEGORY}[at].upper())", RIGHT),
        (f"print(f'IMC {{bmi:.1f}}'.replace('.', ','), {CATEGORY}[at])", RIGHT),
        ("print(bmi, ('Under weight', 'Healthy', 'Over weight', 'Obesity')[at])", RIGHT),
        (
            "print('Underweight: <18.5\\nNormal: 18.5-25');"
            "print('Overweight: 25-30\\nObese: 30+\\n', bmi);"
            f"print('You are', {CATEGORY}[at])",
            RIGHT,
        ),
        ("print('BMI', bmi)", UNSURE),
        (f"print({CATEGORY}[at])", UNSURE),
        (f"print('BMI', int(bmi), {CATEGORY}[at])", {"wrong-number"}),
        (f"print('BMI', kg / m, {CATEGORY}[at])", {"wrong-number"}),
        (f"print('BMI', bmi, {CATEGORY}[min(at, 2)])", {"wrong-outcome"}),
    ],
)
def test_a_number_beside_a_category(gap, kinds, solution):
    assert BMI.kinds(gap, solution) == kinds


def test_a_blank_category_is_no_message():
    gap = "print(bmi); print('You are', ('underweight', 'normal', 'overweight', '')[at])"
    assert BMI.kinds(gap) == UNSURE


PAY = Task(
    """
    hours, rate = int(input("Hours: ")), float(input("Rate: "))
    gross = hours * rate
    tax = max(0, gross - 300) / 5
    net = gross - tax
    GAP
    """,
    "print('Error: negative hours.' if hours < 0 else "
    "f'Gross pay: {gross:.2f}\\nTax: {tax:.2f}\\nNet pay: {net:.2f}')",
    sampled((-5, 10, 22, 35, 41, 60), (9.5, 12.25, 18.4, 31.75, 44.1, 52)),
)


@pytest.mark.parametrize(
    ("answer", "kinds"),
    [
        ("f'Net ${net:,.2f}, after -${tax:,.2f} tax on ${gross:,.2f}'", RIGHT),
        ("f'Rs.{gross:.1f} gross, Rs.{tax:.1f} tax, Rs.{net:.1f} net'", RIGHT),
        ("f'Gross   Tax   Net\\n{gross}   {tax}   {net}'", RIGHT),
        ("f'{hours} x {rate} = {gross}\\nTax {tax}\\n{gross} - {tax} = {net}'", RIGHT),
        ("f'Pay {gross}\\n' + (f'Tax {tax}' if tax else 'No tax') + f'\\nPay {net}'", RIGHT),
        ("f'Gross pay: {net}\\nTax: {tax}\\nNet pay: {gross}'", {"exchanged"}),
        ("f'Pay before tax: {tax}\\nTax: {tax}\\nNet: {net}'", UNSURE),
        ("f'Gross: {gross}\\nTax: {gross / 5}\\nNet: {net}'", {"wrong-number"}),
    ],
)
def test_labelled_numbers(answer, kinds):
    assert PAY.kinds(f"print('Bad hours!' if hours < 0 else {answer})") == kinds


@pytest.mark.parametrize(
    ("refusal", "kinds"), [("'Invalid hours'", {"two-answers"}), ("''", {"wrong-outcome"})]
)
def test_an_answer_where_a_refusal_is_due(refusal, kinds):
    gap = f"hours < 0 and print({refusal}); print(f'Gross {{gross}}\\nTax {{tax}}\\nNet {{net}}')"
    assert PAY.kinds(gap) == kinds


SCORES = Task(
    """
    scores = []
    def warn(): pass
    def report(): print('Count:', len(scores), 'Average:', sum(scores) / len(scores))
    GAP
    while (score := int(input("Score: "))) != -1:
        warn() if score > 100 else scores.append(score)
    report()
    """,
    "def warn(): print('Out of range, ignored.')",
    [(*row[: 1 + at % 3], -1) for at, row in enumerate(sampled((5, 47, 80), (62, 105), range(9)))],
)


@pytest.mark.parametrize(
    ("gap", "kinds"),
    [
        ("def warn(): print('Too big!')", RIGHT),
        ("", UNSURE),
        (f"{SCORES.solution}; scores.append(100)", {"wrong-number"}),
        (
            f"{SCORES.solution}\nsummary = report\ndef report():\n"
            "  for at, score in enumerate(scores, 1): print('Count', at, 'was', score)\n"
            "  summary()",
            RIGHT,
        ),
    ],
)
def test_a_loop_until_a_sentinel(gap, kinds):
    assert SCORES.kinds(gap) == kinds


BANK = Task(
    """
    balance, last, paid, refused, shown = 100, "4", "Done.", "Insufficient funds.", "Balance: {}"
    GAP
    while (choice := input("1) Deposit 2) Withdraw 3) Balance 4) Quit: ")) != last:
        if choice == "1":
            balance += int(input("Amount: "))
        elif choice == "2":
            amount = int(input("Amount: "))
            balance -= amount * (is_paid := amount <= balance)
            print((paid if is_paid else refused).format(balance))
        elif choice == "3":
            print(shown.format(balance))
    """,
    "pass",
    [(1, more, 2, less, 3, 4) for more, less in sampled(range(5, 60, 9), range(20, 220, 33))],
)


@pytest.mark.parametrize(
    ("gap", "kinds"),
    [
        ("paid, refused, shown = 'Left: ${}', 'Sorry, you only have {}', 'You have ${}.00'", RIGHT),
        ("paid = ''", RIGHT),
        ("last = '5'", {"goes-on"}),
        ("balance = 99", {"wrong-number"}),
        ("paid, refused = refused, paid", {"swapped"}),
        ("refused = ''", UNSURE),
    ],
)
def test_a_menu_with_state(gap, kinds):
    assert BANK.kinds(gap) == kinds


CARD = Task(
    """
    left, rides, menu = 5, 0, "1) Ride 2) Status 3) Quit\\nChoice: "
    again, paid, shown = False, "Enjoy your ride.", "Balance: {}\\nRides taken: {}"
    GAP
    while True:
        choice = input(menu)
        while again and choice > "3":
            choice = input("Not a choice. Try again: ")
        if choice == "1":
            print(paid if left > 2 else "Not enough money.")
            left, rides = (left - 2, rides + 1) if left > 2 else (left, rides)
        elif choice == "2":
            print(shown.format(left, rides))
        elif choice == "3":
            break
        else:
            print("That is not a choice.")
    """,
    "pass",
    [(*choices, 3) for choices in sampled(*[(1, 1, 2, 7)] * 5)],
)


def test_a_menu_that_is_not_shown_after_an_error_states_no_outcome():
    gap = "again, menu, paid, shown = True, 'RIDE=1, SEE=2, END=3: ', 'OK', 'BALANCE {}\\nRIDES {}'"
    assert CARD.kinds(gap) <= UNSURE
    assert CARD.kinds(f"{gap}; left = 9") >= {"wrong-number"}


WAGE = Task(
    'name, hours = input("Name: "), int(input("Hours: "))\nGAP',
    "print(f'{name}: pay {hours * 12.5:.2f}')",
    [("Ann" + letter, 3 + at) for at, letter in enumerate("abcdefghijkl")],
)


def test_a_typed_name_is_no_part_of_a_label():
    assert WAGE.kinds("print(name, 'earns', hours * 12.5)") == RIGHT
    assert WAGE.kinds("print(f'{name}: pay {hours * 12:.2f}')") == {"wrong-number"}


GUESS = Task(
    """
    won, after, tries = "Correct! Guesses: {}", "", 1
    GAP
    while (guess := int(input("Guess: "))) != 42:
        print(low if guess < 42 else high)
        tries += 1
    print(won.format(tries))
    """,
    "low, high = 'Too low.', 'Too high.'",
    [(*row[: at % 4], 42) for at, row in enumerate(sampled(*[(7, 30, 55, 81)] * 3))],
)


@pytest.mark.parametrize(
    "hints",
    [
        ("guess is low", "guess is high"),
        ("Higher!", "Lower!"),
        ("Try a greater number", "Try a smaller number"),
        ("To low", "To high"),
        ("Your number is smaller", "Your number is bigger"),
        ("The number is greater than your guess", "The number is less than your guess"),
        ("That is lower than my number", "That is higher than my number"),
        (
            "The entered number is less than the secret",
            "The entered number is more than the secret",
        ),
        ("Wrong, guess higher", "Wrong, guess lower"),
        ("Too small, try a higher one", "Too big, try a lower one"),
        ("Please enter a larger number", "Please enter a smaller number"),
    ],
)
def test_hints_are_read_from_either_side(hints):
    assert GUESS.kinds(f"low, high = {hints}") == RIGHT
    assert GUESS.kinds(f"high, low = {hints}") in ({"swapped"}, UNSURE)


def test_a_count_that_is_always_one_is_right_after_one_guess():
    missed = {miss.turn.run for miss in GUESS.misses(f"{GUESS.solution}; won = 'Guesses: 1'")}
    assert missed == {run for run, typed in enumerate(GUESS.inputs) if len(typed) > 1}


FACTORS = Task(
    """
    n = rest = int(input("Number: "))
    found = []
    for factor in range(2, n + 1):
        while rest % factor == 0:
            found, rest = [*found, str(factor)], rest // factor
    GAP
    """,
    "print('Factors:', *found)",
    [(n,) for n in (2, 7, 12, 13, 30, 35, 48, 64, 90, 96, 97, 100, 128, 210, 360, 512, 720)],
)


@pytest.mark.parametrize(
    ("gap", "kinds"),
    [
        ("print(n, '=', ' x '.join(found))", RIGHT),
        ("print(*found, sep='\\n'); print('That makes', len(found), 'in all')", RIGHT),
        ("print('The factors of', n, 'are', '*'.join(found))", RIGHT),
        ("print(*dict.fromkeys(found))", {"rows"}),
        ("print(*found, 1)", {"rows"}),
        ("for at, f in enumerate(found): print(f'Step {at}\\n  divide\\n  by {f}')", RIGHT),
    ],
)
def test_lists(gap, kinds):
    assert FACTORS.kinds(gap) == kinds


REVERSE = Task(
    """
    text = input("Text: ")
    back = text[::-1]
    GAP
    """,
    "print('Reversed:', back)",
    [(text,) for text in ("hello", "Orange", "R2D2", "noon", "big Sky", "queue", "Lever", "ab")],
)


@pytest.mark.parametrize("solution", [REVERSE.solution, "print(text, 'backwards is', back)"])
@pytest.mark.parametrize(
    ("gap", "kinds"),
    [
        ("print(back)", RIGHT),
        ("print(back); print('a palindrome' if back == text else 'not a palindrome')", RIGHT),
        ("print('Reversed:', back.replace('e', 'x'))", {"wrong-text"}),
        ("print(*back)", UNSURE),
        ("print(back.lower())", UNSURE),
    ],
)
def test_computed_text(gap, kinds, solution):
    assert REVERSE.kinds(gap, solution) == kinds


GAME = """
import random
mine = {moves}[random.randrange(3)]
yours = input("Your move: ")
print("{shown}", mine)
beats = {{"rock": "scissors", "paper": "rock", "scissors": "paper"}}
print({verdict})
"""
MOVES = ["rock", "paper", "scissors"]
VERDICT = "'A tie.' if mine == yours else 'You win!' if beats[yours] == mine else 'You lose.'"


def test_a_game_of_chance_may_number_its_moves_in_any_order(tmp_path: Path):
    programs = {
        "rps/solution": (MOVES, "The computer chose", VERDICT),
        "reordered": (MOVES[::-1], "CPU:", VERDICT.replace("A tie", "Draw")),
        "no-ties": (MOVES, "CPU:", "'You win!' if beats[yours] == mine else 'You lose.'"),
    }
    for name, (moves, shown, verdict) in programs.items():
        (tmp_path / name).mkdir(parents=True)
        source = GAME.format(moves=moves, shown=shown, verdict=verdict)
        (tmp_path / name / "game.py").write_text(source)
    (tmp_path / "rps/assignment.toml").write_text(
        f'[[criterion]]\nid = "rounds"\ntitle = "A round is judged."\n'
        f"points = 10\ninputs = {MOVES}\n"
    )
    with Grader(Settings(assignment=str(tmp_path / "rps"))) as grader:
        reordered, no_ties = (
            grader.grade(load_submission(tmp_path / name)) for name in ("reordered", "no-ties")
        )
    assert reordered["score"] == reordered["max_score"]
    assert no_ties["score"] + no_ties["pending"] < no_ties["max_score"]


LIMITED = Task(
    """
    GAP
    for left in (2, 1, 0):
        if (guess := int(input("Guess: "))) == 42:
            print("You win!")
            break
        if left or hints_to_the_end:
            print("Too low." if guess < 42 else "Too high.")
    if guess != 42 or always_loses:
        print("You lose.")
    """,
    "hints_to_the_end = always_loses = False",
    [(*row[: at % 4], 42)[:3] for at, row in enumerate(sampled(*[(7, 30, 55, 81)] * 3))],
)


def test_a_hint_after_the_last_guess_costs_nothing():
    hinting = "hints_to_the_end, always_loses = True, False"
    assert LIMITED.kinds(hinting) == RIGHT
    assert LIMITED.kinds(LIMITED.solution, solution=hinting) <= UNSURE


def test_a_loss_beside_a_win_is_a_fault():
    assert LIMITED.kinds("hints_to_the_end, always_loses = False, True") - UNSURE


ROUND = Task(
    """
    moves = ("rock", "paper", "scissors")
    you, cpu = moves[int(input("0 rock, 1 paper, 2 scissors: "))], moves[draws[0]]
    at = (moves.index(you) - moves.index(cpu)) % 3
    best, worst = (you, cpu) if at == 1 else (cpu, you)
    GAP
    """,
    "print('The computer chose', cpu); print(('A tie.', 'You win.', 'You lose.')[at])",
    [(yours, [mine]) for yours, mine in [*product(range(3), repeat=2), *[(0, 0)] * 5]],
)
VERDICTS = "('Draw', 'You won!', 'Computer wins!')"


@pytest.mark.parametrize(
    ("gap", "kinds"),
    [
        (f"print('You picked', you, 'and the computer picked', cpu); print({VERDICTS}[at])", RIGHT),
        (f"print('PLAYER:', you.upper(), 'vs CPU:', cpu.upper()); print({VERDICTS}[at])", RIGHT),
        (f"print('cpu:', cpu, '->', {VERDICTS}[at])", RIGHT),
        (
            f"print(f'{{best}} beats {{worst}}.' if at else f'Both are {{you}}.', {VERDICTS}[at])",
            UNSURE,
        ),
        (
            f"print('I chose', cpu); at and print(best, 'beats', worst); print({VERDICTS}[at])",
            RIGHT,
        ),
        ("print(cpu); print(('Both are ' + you, 'Player wins', 'Player loses')[at])", RIGHT),
        (f"print('Computer chose', draws[0]); print({VERDICTS}[at])", UNSURE),
        (f"print({VERDICTS}[at])", UNSURE),
        ("print('Computer:', cpu)", UNSURE),
        (f"print('Computer:', cpu); print({VERDICTS}[at or 2])", {"wrong-outcome"}),
        (f"print('Computer:', cpu); print({VERDICTS}[-at])", {"swapped"}),
    ],
)
def test_a_round_against_the_computer(gap, kinds):
    assert ROUND.kinds(gap) == kinds


SHOPPING = Task(
    """
    items, drop, empty = [], list.remove, "The list is empty."
    GAP
    while (choice := input("1) Add 2) Remove 3) Show 4) Quit\\n")) != "4":
        if choice == "1":
            items.append(input("Item: "))
        elif choice == "2":
            drop(items, input("Item: "))
        else:
            print("\\n".join(f"- {item}" for item in items) or empty)
    """,
    "pass",
    [
        (3, 1, one, 1, two, 1, "tea", 3, 2, two, 3, 4)
        for one, two in product(("milk", "rice"), ("eggs", "jam"))
    ],
)


@pytest.mark.parametrize(
    ("gap", "kinds"),
    [
        ("empty = 'Nothing here yet!'", RIGHT),
        ("empty = ''", UNSURE),
        ("drop = lambda items, item: None", UNSURE),
        ("drop = lambda items, item: items.pop()", {"wrong-text"}),
    ],
)
def test_a_list_of_typed_items_is_no_echo(gap, kinds):
    assert SHOPPING.kinds(gap) == kinds


def test_no_as_short_for_number_denies_nothing():
    assert LEAP.kinds("print('it is a leap no.' if leap else 'not a leap no.')") == RIGHT


def test_a_label_without_its_number_does_not_borrow_another():
    solution = "print('max =', high, ' min =', low)"
    gap = "print('max =', high, ' min =', low if low < high else float('inf'))"
    assert MEDIAN.kinds(gap, solution) == {"wrong-number"}


GRADES = Task(
    """
    at = min(4, (99 - int(input("Score: "))) // 10)
    GAP
    """,
    "print('You have', ('an A grade', 'a B grade', 'a C grade', 'a D grade', 'failed it')[at])",
    [(score,) for score in range(50, 100, 2)],
)


def test_one_message_for_two_outcomes_is_wrong_for_the_one_that_it_does_not_name():
    gap = "print(('Grade A', 'Grade B', 'Grade C', 'You failed', 'You failed')[at])"
    found = {(miss.kind, miss.due) for miss in GRADES.misses(gap)}
    assert found == {("wrong-outcome", "You have a D grade")}


FEES = Task(
    '\nfor car in range(1, 4):\n  fee = int(input("Hours: ")) * 7\n  GAP',
    "print(f'Car {car}: ${fee}')",
    sampled(*[(1, 2, 3, 5)] * 3),
)


def test_a_currency_sign_on_the_wrong_number_is_a_doubt():
    assert FEES.kinds("print(f'Car {fee}: ${car}')") == UNSURE
    assert FEES.kinds("print(f'Car {car} pays {fee} at $7 an hour')") == RIGHT


ROWS = Task(
    """
    n = int(input("Rows: "))
    if n < 1: print("Error: too few.")
    for row in range(GAP): print(row + 1)
    """,
    "n",
    [(n,) for n in range(-2, 9)],
)


def test_a_row_after_an_error_is_an_answer():
    assert ROWS.kinds("max(n, 1)") == {"two-answers"}


GARAGE = Task(
    """
    cars, done, full, few = 0, "Done.", "Not enough room.", "There are not that many cars."
    heading = "Garage"
    GAP
    while (choice := input(f"{heading.format(9 - cars)}\\n1) In 2) Out 3) Quit: ")) != "3":
        then = cars + int(input("Cars: ")) * (1 if choice == "1" else -1)
        print(full if then > 9 else few if then < 0 else done)
        cars = then if 0 <= then <= 9 else cars
    print("Parked:", cars)
    """,
    "pass",
    [(1, more, 2, less, 3) for more, less in sampled(range(1, 14), range(1, 9))],
)


@pytest.mark.parametrize(
    ("gap", "kinds"),
    [
        ("done = ''", RIGHT),
        ("done, few, heading = 'OK', 'DENIED: fewer are inside', 'Garage ({} free)'", RIGHT),
        ("done, full = full, done", {"swapped"}),
    ],
)
def test_a_success_beside_two_refusals_needs_no_word(gap, kinds):
    assert GARAGE.kinds(gap) == kinds


BOUNCES = Task(
    """
    height, count = int(input("Height: ")), int(input("Bounces: "))
    GAP
    """,
    "for n in range(1, count + 1): print(n, round(height * 0.7**n, 2))",
    sampled(range(10, 90, 7), range(1, 8)),
)


@pytest.mark.parametrize(
    ("gap", "kinds"),
    [
        ("for n in range(count + 1): print(n, round(height * 0.7**n, 2))", RIGHT),
        ("for n in range(1, count + 2): print(n, round(height * 0.7**n, 2))", {"rows"}),
        (
            "for n in range(1, count + 1):\n"
            "  print(f\"The {n}{'st nd rd th'.split()[min(n, 4) - 1]}: {height * 0.7**n:.2f}\")",
            RIGHT,
        ),
    ],
)
def test_a_table_may_start_from_what_was_typed(gap, kinds):
    assert BOUNCES.kinds(gap) == kinds


def test_an_amount_may_be_given_in_dollars_and_cents():
    gap = "print(hours * 25 // 2, 'dollars and', hours % 2 * 50, 'cents')"
    assert WAGE.kinds(gap) == RIGHT


LATIN = Task(
    'words = input("Text: ").split()\nlatin = [w[1:] + w[0] + "ay" for w in words]\nGAP',
    "print('Latin:', ' '.join(latin).lower())",
    [(" ".join(pair),) for pair in sampled(*[("Dog", "runs", "home", "CAT", "sits", "down")] * 2)],
)


@pytest.mark.parametrize(
    "gap",
    ["for pair in zip(words, latin): print(pair[0], pair[1].lower())", "print(*latin)"],
    ids=["word for word in a table", "with the typed capitals"],
)
def test_text_in_another_form_is_left_to_a_person(gap):
    assert LATIN.kinds(gap) == UNSURE


def test_the_last_of_a_row_of_dots_may_be_a_decimal_point():
    solution = "print(f'Share: {hours / 7:.2f}')"
    assert WAGE.kinds("print('SHARE.....' + f'{hours / 7:.2f}'.lstrip('0'))", solution) == RIGHT


def test_a_number_in_the_place_of_a_zero_is_wrong():
    solution = "print('Days:', hours // 2); print('Prize:', max(0, 50 - 10 * hours))"
    gap = "print(hours // 2, 'days,', 50 - 10 * hours if hours < 5 else -15, 'points')"
    assert len(WAGE.misses(gap, solution)) == 10


def test_a_miss_quotes_the_message_of_its_own_case():
    gap = "print('Leap' if y % 4 == 0 else 'Not leap')"
    assert "1900 is not a leap year." in {miss.due for miss in LEAP.misses(gap)}


RUNS = Task(
    """
    from itertools import groupby
    word = input("Word: ")
    code = "".join(f"{letter}{len(list(run))}" for letter, run in groupby(word))
    GAP
    """,
    "print('Encoded:', code)",
    [("x" * one + "y" * two + "x" * one,) for one, two in product(range(1, 5), repeat=2)],
)


def test_the_letters_of_computed_text_are_no_labels():
    assert RUNS.kinds("print(f'[{code}] is the short form of', word)") == RIGHT
    assert RUNS.kinds("print('Encoded:', code[:-2])") - UNSURE


def test_an_announced_cap_that_the_total_ignores_is_a_doubt():
    gap = "hours > 11 and print('At most $140'); print('Due:', hours * 12.5)"
    assert WAGE.kinds(gap, "print('Pay:', min(140, hours * 12.5))") == UNSURE


@pytest.mark.parametrize("no", ["Leap? False", "Impossible as a leap year"])
def test_an_outcome_may_be_denied_with_do_not(no):
    solution = "print('These days', 'form' if leap else 'do not form', 'a leap year.')"
    assert LEAP.kinds(f"print('Leap? True' if leap else '{no}')", solution) == RIGHT


def test_a_missing_else_is_charged_to_the_cases_with_two_answers():
    found = LEAP.misses("leap and print('It is a leap year'); print('It is not a leap year')")
    assert {(miss.kind, "not" in miss.due) for miss in found} == {("two-answers", False)}


def test_long_words_that_start_alike_are_different_messages():
    gap = "print('Ergebnis:', ('gleichmaessig', 'gleichwertig', 'gut', 'mies', 'weg')[at])"
    assert GRADES.kinds(gap) == UNSURE


def test_a_number_between_two_labels_goes_to_the_fact_that_it_equals():
    solution = "print(f'Gallons: {hours / 4:.2f}'); print(f'Cost: {hours / 4 * 3.5:.2f}')"
    gap = "print(f'You need {hours // 4:.2f} gallons costing {hours // 4 * 3.5:.2f}')"
    assert {int(miss.turn.typed[1]) % 4 for miss in WAGE.misses(gap, solution)} == {1, 2, 3}


LOGIN = Task(
    """
    first = input("First name: ")
    last = input("Last name: ")
    print("Login:", (first[0] + last).lower())
    GAP
    """,
    "print('Initials:', first[0] + last[0])",
    product(("Kemal", "Xiu", "Bodil", "Joao"), ("Wu", "Zorn", "Quist", "Varga")),
)


@pytest.mark.parametrize("sign", [".", ". ", "-"])
def test_a_text_may_be_spelled_letter_by_letter(sign):
    assert LOGIN.kinds(f"print('Initials:', first[0] + '{sign}' + last[0] + '.')") == RIGHT
    assert LOGIN.kinds(f"print('Initials:', last[0] + '{sign}' + first[0])") != RIGHT


def test_an_echo_is_no_computed_text():
    assert REVERSE.kinds("print('Reversed:', text)") - UNSURE


def test_a_part_of_the_answer_may_come_as_soon_as_it_is_known():
    early = LOGIN.frame.replace("last = ", "print(len(first), 'letters'); last = ").replace(
        "GAP", ""
    )
    solution = LOGIN.frame.replace("GAP", "print('Letters:', len(first))")
    facts = Facts([talk(solution, typed) for typed in LOGIN.inputs], vocabulary([solution]))
    assert not facts.misses([talk(early, typed) for typed in LOGIN.inputs], vocabulary([early]), {})


def test_words_may_be_listed_in_any_way_but_keep_their_order():
    solution = "print('Sorted:', *sorted([first, last]))"
    listing = "for at, name in enumerate({}): print(at + 1, 'is', name)"
    assert LOGIN.kinds(listing.format("sorted([first, last])"), solution) == RIGHT
    assert LOGIN.kinds(listing.format("[first, last]"), solution) - UNSURE


SAVINGS = Task(
    """
    years = int(input("Years: "))
    sums = [round(850 * 1.07**year, 2) for year in range(1, years + 1)]
    GAP
    """,
    "for year, own in enumerate(sums, 1): print(year, f'{own:.2f}')",
    [(years,) for years in range(1, 13)],
)


@pytest.mark.parametrize(
    "gap",
    [
        "for year, own in enumerate(sums, 1): print(f'{year},{own:.2f}')",
        "for own in sums: print(f'{own:_.2f}'.replace('.', ',').replace('_', '.'))",
        "print('Year', *range(1, years + 1)); print('Sum', *(f'{own:.2f}' for own in sums))",
        "for own in sums: print(f'Next\\n  {own / 1.07:.2f} x 1.07\\n  makes {own:.2f}')",
    ],
)
def test_a_table_may_have_any_layout_and_spelling(gap):
    assert SAVINGS.kinds(gap) == RIGHT
    for slip in ("sums.pop()", "sums.append(sums[-1] * 1.07)", "sums[-1] += 1"):
        assert SAVINGS.kinds(f"{slip}\n{gap}") != RIGHT


def test_a_total_below_a_list_is_none_of_its_items():
    solution = "print(*found); print('Count:', len(found))"
    assert FACTORS.kinds("print(len(found), 'factors'); print(found)", solution) == RIGHT


def test_a_reason_that_comes_only_with_its_outcome_is_never_a_fault():
    gap = """print('No problem!' if leap else 'This year is a century' if y % 4 == 0
        else 'This year is odd' if y % 2 else 'This year is between two')"""
    assert LEAP.kinds(gap) <= UNSURE


def test_a_drawing_that_is_spaced_out_is_a_doubt():
    solution = "for row in range(hours): print(' ' * (hours - row) + '*' * (2 * row + 1))"
    spaced = solution.replace("' ' *", "'  ' *").replace("'*' *", "'* ' *")
    assert WAGE.kinds(spaced, solution) == UNSURE
    assert WAGE.kinds(solution.replace("' ' *", "'' *"), solution) == {"wrong-text"}


def test_a_yes_or_no_to_a_question_of_its_own_is_a_doubt():
    assert LEAP.kinds("print('Has February only 28 days?', 'No' if leap else 'Yes')") == UNSURE
    assert LEAP.kinds("print('Is it a leap year?', 'No' if leap else 'Yes')") == {"swapped"}


def test_digits_that_are_part_of_a_text_keep_their_zeros():
    solution = "print(f'Mark: {last[:3].upper()}-{len(first):02}')"
    assert LOGIN.kinds(solution.replace(":02", ""), solution) == {"wrong-text"}


def test_minutes_without_their_zero_are_a_doubt():
    solution = "print(f'Time: {hours // 2}:{hours * 7 % 60:02}')"
    assert WAGE.kinds(solution.replace(":02", ""), solution) == UNSURE


def test_the_checks_that_lead_up_to_an_answer_are_no_answers():
    lines = {"Even": "y % 2 == 0", "Century": "y % 100 == 0", "Leap year": "leap"}
    gap = "; ".join(f"print('{name}:', 'yes' if {test} else 'no')" for name, test in lines.items())
    assert LEAP.kinds(gap) == RIGHT


def test_a_currency_sign_labels_the_only_sum_of_money():
    solution = "print('Shifts:', hours // 2); print(f'Cost: ${hours * 12.5:.2f}')"
    gap = "print(hours // 2, 'shifts'); print(f'${hours * 12.5 + 3:.2f} to hand over')"
    assert WAGE.kinds(gap, solution) == {"wrong-number"}


def test_a_denial_of_something_else_is_a_doubt():
    assert LEAP.kinds("print('No day is added' if not leap else 'A day is added')") <= UNSURE
    assert LEAP.kinds("print('No shortage of days' if leap else 'A shortage of days')") <= UNSURE


def test_an_answer_stays_with_its_question():
    gap = "print('Short February?', not leap); print('Leap year?', leap)"
    assert LEAP.kinds(gap) == RIGHT


def test_a_label_may_follow_its_number_in_the_middle_of_a_line():
    solution = "print('Shifts:', hours * 3); print('Average:', hours / 4)"
    assert WAGE.kinds("print('Average of', hours * 3, 'shifts:', hours / 4)", solution) == RIGHT


def test_capitals_at_the_start_of_each_text_are_a_doubt():
    assert REVERSE.kinds("print(back[0].upper() + back[1:])") == UNSURE


def test_a_checklist_may_have_its_answers_in_a_column():
    lines = {"Even": "y % 2 == 0", "Century": "y % 100 == 0", "Leap year": "leap"}
    gap = "; ".join(f"print('{name}\\t|', {test})" for name, test in lines.items())
    assert LEAP.kinds(gap) == RIGHT


def test_a_check_that_nearly_always_decides_is_no_answer():
    gap = "print('Divisible:', y % 4 == 0); print('Leap year:', leap)"
    assert LEAP.kinds(gap) == RIGHT


def test_a_whole_fraction_may_be_written_as_a_number():
    solution = "print(f'Half: {hours // 2}/1' if hours % 2 == 0 else f'Half: {hours}/2')"
    assert WAGE.kinds(solution.replace("/1", ""), solution) == RIGHT


def test_a_short_text_is_no_message():
    solution = "print('Code:', first[0] + (last[:2].upper() if len(last) > 2 else ''))"
    assert LOGIN.kinds(solution.replace("Code:", "Yours is"), solution) == RIGHT


def test_a_tag_without_its_sign_is_a_doubt():
    solution = "print('Tag: #' + last + first)"
    assert LOGIN.kinds(solution.replace("#", ""), solution) == UNSURE


def test_a_remark_beside_zeros_may_be_left_out():
    solution = "hours < 3 and print('Nothing was done.'); print('Pay:', hours // 3 * 12)"
    assert WAGE.kinds("print('Pay:', hours // 3 * 12)", solution) <= UNSURE


def test_a_label_may_stand_in_a_cell_of_its_own():
    solution = "print('Up:', hours // 5); print('Down:', hours % 2)"
    gap = "print('| up |', hours // 5 + 1, '|'); print('| down |', hours % 2, '|')"
    assert len(WAGE.misses(gap, solution)) == len(WAGE.inputs)


def test_one_of_several_outcomes_may_not_follow_another():
    gap = (
        "print(('Grade A', 'Grade B', 'Grade C', 'Grade D', '')[at]); at in (1, 4) and print('Zut')"
    )
    assert GRADES.kinds(gap) != RIGHT


def test_a_word_of_its_own_may_turn_a_yes_round():
    assert LEAP.kinds("print('Missed a leap year?', 'No' if leap else 'Yes')") == UNSURE


def test_a_loss_with_a_minus_is_a_doubt():
    assert WAGE.kinds("print('Change:', -hours * 7)", "print('Lost:', hours * 7)") == UNSURE


def test_outcomes_that_are_told_by_a_number_are_never_missing():
    assert GRADES.kinds("print('Level', at + 1, 'for', at * 7 + 1)") <= UNSURE


def test_a_message_beside_its_own_denial_is_two_answers():
    yes = "y in (2000, 2001) and print('It is a leap year')"
    assert "two-answers" in LEAP.kinds(f"{yes}; y != 2000 and print('It is not a leap year')")


def test_a_first_row_of_zero_is_a_doubt():
    assert SAVINGS.kinds(f"print(0, '0.00')\n{SAVINGS.solution}") == UNSURE


def test_a_zero_that_is_left_out_is_one_question_for_the_class():
    solution = "print('Weeks:', hours // 7); print('Days:', hours % 7)"
    gap = "hours >= 7 and print('Weeks:', hours // 7); print('Days:', hours % 7)"
    misses = WAGE.misses(gap, solution)
    assert [(each.kind, each.wording) for each in misses] == [
        ("unsure", {"Weeks: #": "(not found)"})
    ] * 4


def test_an_answer_that_is_stuck_at_its_start_is_wrong():
    solution = "print('Highest:', hours * 3); print('Lowest:', hours * 2)"
    assert WAGE.kinds(solution.replace("hours * 2", "0"), solution) == {"wrong-number"}
    assert WAGE.kinds(f"print('Lowest possible: 0'); {solution}", solution) == RIGHT


def test_an_amount_in_brackets_may_be_negative():
    gap = "print(f'Balance (${hours * 2.5:.2f})')"
    assert WAGE.kinds(gap, "print(f'Balance: {hours * -2.5:.2f}')") == RIGHT
    assert WAGE.kinds(gap, "print(f'Balance: {hours * 2.5:.2f}')") == RIGHT


def test_a_remark_among_the_rows_is_no_row():
    remark = "; year == 4 and print('that is over 30% more than you paid')"
    assert SAVINGS.kinds(SAVINGS.solution + remark) == RIGHT


def test_a_shared_unit_does_not_hide_exchanged_labels():
    solution = "print(f'Height: {hours * 1.5} m'); print(f'Range: {hours * 7.5} m')"
    gap = "print(f'Range: {hours * 1.5} m'); print(f'Height: {hours * 7.5} m')"
    assert WAGE.kinds(gap, solution) == {"exchanged"}


def test_a_program_may_be_more_precise_than_a_solution_that_rounds():
    gap = "print('Re =', hours * 100 / 7)"
    assert WAGE.kinds(gap, "print('Number:', round(hours * 100 / 7))") == RIGHT
    assert WAGE.kinds(gap, "print('Number:', hours * 100 // 7)") != RIGHT


def test_plus_or_minus_is_no_sign():
    solution = "print('Mean:', hours * 7.5); print('Spread:', hours * 1.5)"
    assert WAGE.kinds("print(f'{hours * 7.5}+/-{hours * 1.5}')", solution) == RIGHT


BANDS = Task(
    """
    names = "black brown red orange yellow green blue violet grey white".split()
    ohms = input("Ohms: ")
    bands = [names[int(ohms[0])], names[int(ohms[1])], names[len(ohms) - 2]]
    GAP
    """,
    "print('Bands:', *bands)",
    [(ohms,) for ohms in (47, 75, 330, 1000, 4700, 5600, 39000, 820000, 220, 68, 910)],
)


@pytest.mark.parametrize(
    "solution", [BANDS.solution, "for at, band in enumerate(bands): print(f'Band {at}: {band}')"]
)
@pytest.mark.parametrize(
    ("gap", "kinds"),
    [
        ("print(bands)", RIGHT),
        ("print('First {}, then {} and last {}'.format(*bands).upper())", RIGHT),
        ("print(*(band.replace('grey', 'gray') for band in bands), sep='\\n')", RIGHT),
        ("print(*(band[:3] for band in bands if band[:3] != 'gre'))", UNSURE),
        ("print(bands[0], bands[1], names[len(ohms) - 1])", {"wrong-text", "unsure"}),
        ("print(bands[1], bands[0], bands[2])", UNSURE),
        ("print(*(band[::-1] + 'o' for band in bands))", UNSURE),
        ("pass", {"missing"}),
    ],
)
def test_words_from_a_table_may_stand_in_any_layout(gap, kinds, solution):
    assert BANDS.kinds(gap, solution) == kinds


def test_words_of_two_tables_may_change_places():
    solution = "print(bands[0], 'on', ('tin', 'wood', 'glass', 'clay')[len(ohms) % 4])"
    gap = "print(('tin', 'wood', 'glass', 'clay')[len(ohms) % 4], 'in', bands[0])"
    table = "more = 'tin', 'wood', 'glass', 'clay', 'iron', 'lead', 'zinc'; "
    assert BANDS.kinds(gap, table + solution) == RIGHT


def test_an_answer_from_a_table_after_a_refusal_is_a_doubt():
    solution = "print('That is not allowed.') if len(ohms) > 4 else print('Bands:', *bands)"
    gap = "len(ohms) > 4 and print('That is not allowed.'); print('Bands:', *bands)"
    assert BANDS.kinds(gap, solution) == UNSURE


SIGNALS = Task(
    """
    table = dict(zip("adeinost", ".- -.. . .. -. --- ... -".split()))
    codes = [table[letter] for letter in input("Word: ")]
    GAP
    """,
    "print('Code:', *codes)",
    [(word,) for word in ("sos", "tea", "note", "said", "dot", "ten", "idea", "stone", "ant")],
)


@pytest.mark.parametrize(
    ("gap", "kinds"),
    [
        ("print(codes)", RIGHT),
        ("print('Beep... here it is - ' + ' | '.join(codes)); print('Bye.')", RIGHT),
        ("print('Code:', *(code.replace('---', '--') for code in codes))", {"wrong-text"}),
        ("print('Code:', ''.join(codes))", UNSURE),
        ("print(*(code.replace('.', '*') for code in codes))", UNSURE),
    ],
)
def test_an_answer_may_be_made_of_signs(gap, kinds):
    assert SIGNALS.kinds(gap) == kinds


def test_a_bar_of_stars_after_a_label_is_judged():
    solution = "print('Hours:', '*' * hours)"
    assert WAGE.kinds("print('*' * hours, 'hours')", solution) == RIGHT
    assert WAGE.kinds("print('Hours:', '*' * min(hours, 9))", solution) == {"wrong-text"}


def test_a_label_may_end_in_brackets():
    solution = "print('Share (p):', hours / 50); print('Share (q):', 1 - hours / 50)"
    gap = "print('q is', hours / 50); print('p is', 1 - hours / 50)"
    assert WAGE.kinds(gap, solution) == {"exchanged"}


def test_keeping_the_typed_case_where_the_solution_has_capitals_is_a_doubt():
    solution = "print('Turned:', name[::-1].upper() * 2)"
    assert WAGE.kinds("print(name[::-1] * 2)", solution) == UNSURE


def test_a_heading_over_nothing_may_say_that_there_is_nothing():
    solution = "print('No hours were paid.' if hours < 7 else f'Hours paid: {hours // 7}')"
    gap = "print('Hours paid:'); print(hours // 7)"
    assert WAGE.kinds(gap, solution) <= UNSURE


def test_a_recap_of_earlier_rounds_is_no_second_answer():
    rounds = Task(
        """
        told = []
        for _ in range(3):
            told.append(("Draw", "You win", "You lose")[int(input("Move: "))])
            print(told[-1])
        GAP
        """,
        "pass",
        product(range(3), repeat=3),
    )
    assert rounds.kinds("print('Recap:', ', '.join(told).lower())") == RIGHT


def test_a_count_that_is_always_wrong_does_not_pass_for_none():
    solution = "print('No weeks were paid.' if hours < 7 else f'Weeks paid: {hours // 7}')"
    assert len(WAGE.misses("print('Count:', hours // 7 + 1)", solution)) == len(WAGE.inputs)


BEST = Task(
    """
    marks = {input("Name: "): int(input("Mark: ")) for _ in range(3)}
    best, last = max(marks, key=marks.get), [*marks][-1]
    GAP
    """,
    "print(f'The best is {best} with {marks[best]}.')",
    [
        (one, 50 + at, two, 70 - 2 * at, three, 52 + at % 5 * 4)
        for at, (one, two, three) in enumerate(permutations(("Ann", "Bo", "The Rock", "cy"), 3))
    ],
)


def test_a_typed_name_may_be_the_answer():
    listing = "for name in marks: print(name, 'has', marks[name])\n"
    assert BEST.kinds("print(best, marks[best])") == RIGHT
    assert BEST.kinds("print('Bye', last); print('*', best.upper(), marks[best])") == RIGHT
    assert BEST.kinds(listing + "print('Winner:', best, marks[best])") == RIGHT
    assert BEST.kinds(listing + "print('Winner:', last, marks[best])") == UNSURE


def test_each_bar_of_a_chart_belongs_to_its_label():
    bars = "zip('AB', (hours % 3, hours // 3))"
    solution = f"for key, count in {bars}: print(key + ':', '*' * count)"
    assert WAGE.kinds(f"for key, count in {bars}: print(key, ' *' * count)", solution) == RIGHT
    assert WAGE.kinds(solution.replace("'AB'", "'BA'"), solution) == {"wrong-text"}
    assert WAGE.kinds(solution.replace("print", "count and print"), solution) == UNSURE


NOUGHTS = Task(
    """
    cells, mark = ["."] * 9, "X"
    show = lambda: print(*(" ".join(cells[at : at + 3]) for at in (0, 3, 6)), sep="\\n")
    GAP
    while True:
        cells[int(input(f"Player {mark}, your square: "))] = mark
        show()
        if any(cells[at : at + 3] == [mark] * 3 for at in (0, 3, 6)):
            break
        mark = "XO"[mark == "X"]
    print(verdict.format(mark, "XO"[mark == "X"]))
    """,
    "verdict = '{} wins!'",
    [
        moves
        for row in permutations((0, 1, 2))
        for moves in ((row[0], 3, row[1], 7, row[2]), (4, row[0], 5, row[1], 8, row[2]))
    ],
)


@pytest.mark.parametrize(
    ("gap", "kinds"),
    [
        ("show = lambda: print(*(cells[at : at + 3] for at in (0, 3, 6)), sep='\\n--\\n')", RIGHT),
        ("show = lambda: None", UNSURE),
        ("show = lambda: print(*(cells[at : at + 3] for at in (6, 3, 0)), sep='\\n')", UNSURE),
        ("verdict = '{1} wins!'", {"swapped"}),
    ],
)
def test_a_board_is_judged_apart_from_the_words_around_it(gap, kinds):
    assert NOUGHTS.kinds(f"verdict = 'The winner is {{}}.'; {gap}") == kinds


def test_the_lines_of_a_receipt_may_come_as_the_items_are_read():
    receipt = Task(
        """
        costs = []
        for _ in range(int(input("How many? "))):
            costs.append(int(input("Price: ")) * 1.25)
            GAP
        print(*(f"Item {cost}" for cost in costs), sep="\\n") if at_the_end else None
        print("Total:", sum(costs))
        """,
        "at_the_end = True",
        [(count, *range(at, at + 7 * count, 7)) for count in (1, 2, 3) for at in (3, 50, 71)],
    )
    assert receipt.kinds("at_the_end = print('Item', costs[-1])") == UNSURE


def test_one_rule_s_message_for_another_is_a_doubt():
    rules = "; ".join(f"hours % {n} and print('It must have {{}} letter.')" for n in (2, 3))
    solution = rules.format("a small", "a capital")
    assert WAGE.kinds(solution.replace("must have", "needs"), solution) == RIGHT
    assert WAGE.kinds(rules.format("a capital", "a small"), solution) != RIGHT


def test_an_answer_that_equals_the_input_is_more_than_its_echo():
    words = [(word,) for word in ("q", "ox", "python", "lemon", "plum", "orchid", "up", "kiwi")]
    middle = Task(
        "word = input('Word: '); cut = (len(word) - 1) // 2\nGAP",
        "print('Middle:', word[cut : len(word) - cut])",
        words,
    )
    echoing = "print('The middle of', word, 'is', {})"
    assert middle.kinds(echoing.format("word[cut : len(word) - cut]")) == RIGHT
    assert middle.kinds(echoing.format("word[cut:-cut]")) == UNSURE
    assert middle.kinds("print(*word[cut : len(word) - cut], sep=' and ')") == UNSURE


def test_two_roots_need_no_sentence():
    solution = (
        "print('No roots.' if hours % 3 == 0 else f'The roots are {hours / 4} and {-hours * 2.5}')"
    )
    gap = "print('No roots.' if hours % 3 == 0 else f'x1 = {-hours * 2.5}, x2 = {hours / 4}')"
    assert WAGE.kinds(gap, solution) == RIGHT


def test_every_lower_category_too_is_no_habit():
    solution = "print('Category', hours // 3)"
    gap = "for level in range(1, hours // 3 + 1): print('Category', level)"
    assert WAGE.kinds(gap, solution) == UNSURE


SEARCH = Task(
    """
    items = sorted(int(input("Item: ")) for _ in range(int(input("How many? "))))
    early = lambda: None
    GAP
    early()
    wanted = int(input("Find: "))
    late(items.index(wanted) + 1 if wanted in items else 0)
    """,
    "late = lambda at: "
    "print('Sorted:', *items, f'\\n{wanted} is ' + (f'at {at}.' if at else 'absent.'))",
    [(n, *range(40 + 3 * n, 40, -3), wanted) for n in range(2, 9) for wanted in (43, 44, 46)],
)


@pytest.mark.parametrize(
    "gap",
    [
        "late = lambda at: print(f'Found it: {at}' if at else 'Absent!', '\\nList:', items)",
        "early = lambda: print(items); late = lambda at: print(f'At {at}' if at else 'Absent')",
    ],
)
def test_a_sentence_beside_a_list_is_no_part_of_it(gap):
    assert SEARCH.kinds(gap) <= UNSURE


def test_a_row_s_digits_may_stand_together():
    solution = "for top in range(1, years + 1): print(*range(1, top + 1))"
    assert SAVINGS.kinds(solution.replace("1))", "1), sep='')"), solution) <= UNSURE


def test_a_code_without_its_first_zero_is_a_doubt():
    assert WAGE.kinds("print('Call', hours * 1111)", "print(f'Call {hours * 1111:07}')") == UNSURE


def test_a_question_of_another_branch_after_the_end_is_a_doubt():
    cave = Task(
        """
        way = input("Way: ")
        print("You drown." if way == "left" else "You see a chest.")
        if GAP:
            print("Gold!" if input("Open? ") == "yes" else "You leave.")
        """,
        "way != 'left'",
        [("left",), ("right", "yes"), ("right", "no")] * 2,
    )
    assert cave.kinds("True") == UNSURE


def test_a_count_of_wrong_answers_is_no_verdict_on_the_last():
    quiz = Task(
        """
        right = 0
        for _ in range(3):
            right += (is_right := input("Answer: ") == "a")
            print("Correct." if is_right else "Wrong.")
        GAP
        """,
        "print('Score:', right)",
        product("ab", repeat=3),
    )
    assert quiz.kinds("print('Wrong answers:', 3 - right); print('Score:', right)") == RIGHT


def test_a_row_may_have_a_number_of_its_own():
    solution = "for day in range(1, 3 * years, 2): print(*range(day, min(day + 2, 3 * years)))"
    assert SAVINGS.kinds(solution.replace("print(", "print('Week', day // 2, "), solution) <= UNSURE


def test_a_number_too_many_in_each_row_of_a_triangle_is_a_doubt():
    solution = "for top in range(1, years + 1): print(*range(1, top + 1))"
    assert SAVINGS.kinds(solution.replace("1))", "1), top)"), solution) == UNSURE
