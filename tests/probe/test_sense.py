from pathlib import Path

import pytest
import tomli

from grader.assignments.chutes.words import CHUTE, LADDER
from grader.assignments.gamegrid.words import CROSSED, HIT_A_WALL, RIVALS
from grader.toolkit.probe.contrast import contrast, names, reading
from grader.toolkit.probe.sense import outcome_of
from grader.toolkit.probe.sentences import sentences_of
from tests.samples import CORPUS

PAIRS = tomli.loads(Path(__file__).with_name("pairs.toml").read_text(encoding="utf-8"))
READINGS = {
    "verdict": reading(CROSSED, HIT_A_WALL, {}, theirs=RIVALS),
    "jump": reading(LADDER, CHUTE, {}),
    "winner": names(["The player rolls 3"], ["The computer rolls 4"]).winner({}),
}


def sense(first, second, by=READINGS["verdict"]):
    return contrast([], one=[first], two=[second]).pair("one", "two", by).sense


@pytest.mark.parametrize("kind", READINGS)
def test_right_pairs_pass_and_swapped_ones_do_not(kind):
    by, pairs = READINGS[kind], PAIRS[kind]
    assert [pair for pair in pairs if sense(*pair, by) != "right"] == []
    assert [pair for pair in pairs if sense(*reversed(pair), by) == "right"] == []


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("You lose!", "You win!", "swapped"),
        ("Game over.", "Congratulations!", "swapped"),
        ("Oh dear :(", "Nice one :)", "unsure"),
        ("Hävisit!", "Voitit!", "unsure"),
        ("You win!", "You are the winner!", "unsure"),
    ],
)
def test_only_plain_opposites_are_swapped(first, second, expected):
    assert sense(first, second) == expected


def test_a_course_can_add_words():
    by = reading(CROSSED, HIT_A_WALL, {"win": ["Voitit!"], "loss": ["hävis*"]})
    assert (sense("Voitit!", "Hävisit!", by), sense("Hävisit!", "Voitit!", by)) == (
        "right",
        "swapped",
    )


def test_names_that_were_learned_tell_the_winner_in_any_language():
    by = names(["Pelaaja heitti 3"], ["Kone heitti 4"]).winner({})
    assert sense("Pelaaja voitti", "Kone voitti", by) == "right"
    assert sense("Kone voitti", "Pelaaja voitti", by) == "unsure"
    assert sense("Kone wins", "Pelaaja wins", by) == "swapped"


def test_two_sides_of_one_name_are_not_distinct():
    assert not names(["The player rolls 3"], ["The player rolls 4"]).distinct
    numbered = names(["Player 1 rolls 3"], ["Player 2 rolls 4"])
    assert numbered.sides_in(*sentences_of("Player 2 is on 7", numbered_sides=True)) == {"computer"}


def test_an_outcome_owns_what_is_neither_ordinary_nor_shared():
    said = contrast(
        ["You are on 3. Move?"],
        win=["You are on 9. Out in 9 moves! Bye."],
        loss=["You are on 4. Splat. Bye."],
    )
    assert [each.text for each in said.own("loss")] == ["Splat."]
    assert [each.text for each in said.shared("win", "loss")] == ["Bye."]
    pair = said.pair("win", "loss", READINGS["verdict"])
    assert pair.wording == {"win": "Out in # moves!", "loss": "Splat."}


@pytest.mark.parametrize(
    ("sentence", "outcome"),
    [("you won", "win"), ("you did not win", "loss"), ("game over", "loss"), ("your move", None)],
)
def test_outcome_of_one_sentence(sentence, outcome):
    assert outcome_of(sentence) == outcome


@pytest.mark.parametrize("kind", READINGS)
def test_no_pair_of_the_corpus_is_judged_wrongly(kind):
    by, pairs = READINGS[kind], tomli.loads((CORPUS / "pairs.toml").read_text("utf-8"))[kind]
    assert [pair for _, *pair in pairs if sense(*pair, by) == "swapped"] == []
    assert [pair for _, *pair in pairs if sense(*reversed(pair), by) == "right"] == []
    english = [sense(*pair, by) for language, *pair in pairs if language == "en"]
    assert english.count("unsure") <= len(english) / 20
