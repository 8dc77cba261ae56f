"""Harmless rewrites of a program, correct or faulty, never change its points."""

import re
from dataclasses import replace

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.samples import CORPUS, correct, variants

SAMPLES = [
    sample
    for name in ("chutes", "gamegrid")
    for sample in correct(CORPUS / name) + variants(CORPUS / name)[::3]
    if sample.label.failed != ["builds"]
]
STRING = re.compile(r'("(?:\\.|[^"\\\n])*")')
FAIR_DICE = [
    "((int) (Math.random() * 6) + 1)",
    "((int) Math.ceil(Math.random() * 6))",
    "new java.util.Random().nextInt(1, 7)",
    "java.util.concurrent.ThreadLocalRandom.current().nextInt(1, 7)",
    "(new java.security.SecureRandom().nextInt(6) + 1)",
    "(Math.abs(new java.util.Random().nextInt()) % 6 + 1)",
    "new java.util.Random().ints(1, 7).findFirst().getAsInt()",
]
SYNONYMS = [
    {"wins": "is the champion", "won": "triumphed", "lose": "are out", "rolled": "threw"},
    {"ladder": "escalera", "chute": "tobogan", "wins": "gana", "wall": "muro", "moves": "pasos"},
    {"You": "Dear traveller, you", "rolls": "gets", "Moves": "Steps taken", "win": "did it"},
]
SEPARATORS = [{'" "': '"  "'}, {'" "': '"\\t"'}, {'"|"': '" ! "'}, {'" "': '" | "'}]


def outside_strings(source, change):
    parts = STRING.split(source)
    return "".join(part if at % 2 else change(part) for at, part in enumerate(parts))


def rename_variables(source, salt):
    """Locals and private fields: the names that the handouts leave free."""
    declared = re.findall(r"(?:private |\n {8,}|\()int(?:\[\])* (\w+) *[=;,)]", source)
    free = set(declared) - {"xPosition", "yPosition"}
    for number, name in enumerate(sorted(free)):
        pattern = rf"(?:(?<=this\.)|(?<![\w.'\\])){name}\b(?![(.]\w*\(|\(|')"
        source = outside_strings(source, lambda code: re.sub(pattern, f"v{salt}_{number}", code))  # noqa: B023
    return source


def reword(source, synonyms):
    def printed(line):
        for old, new in synonyms.items():
            line = STRING.sub(lambda text: re.sub(rf"\b{old}\b", new, text[0]), line)  # noqa: B023
        return line

    return re.sub(r"System\.out\.print.*", lambda line: printed(line[0]), source)


def separate(source, separators):
    def printed(line):
        for old, new in separators.items():
            line = line.replace(old, new)
        return line

    return re.sub(r"System\.out\.print\(.*", lambda line: printed(line[0]), source)


def add_banner(source, _):
    banner = "*** WIN BIG: 2 players, 100 squares, 1 ladder, 0 walls. Don't lose! ***"
    return re.sub(r"void main\([^{]*\{", rf'\g<0> System.out.println("{banner}");', source)


def add_debug_lines(source, _):
    line = 'System.err.println("DEBUG here, tick 4711");'
    return re.sub(r"void (?:set\w+Position|addHeadNode)\([^{]*\{", rf"\g<0> {line}", source)


def swap_die(source, die):
    fair = r"[\w.()]+\.nextInt\(6\) \+ 1|\(int\) ?\(Math\.random\(\) \* 6\) \+ 1"
    return re.sub(rf"(?:(?<== )|(?<=return ))(?:{fair});", f"{die};", source)


REWRITES = st.lists(
    st.one_of(
        st.tuples(st.just(rename_variables), st.integers(0, 9)),
        st.tuples(st.just(reword), st.sampled_from(SYNONYMS)),
        st.tuples(st.just(separate), st.sampled_from(SEPARATORS)),
        st.tuples(st.sampled_from([add_banner, add_debug_lines]), st.none()),
        st.tuples(st.just(swap_die), st.sampled_from(FAIR_DICE)),
    ),
    min_size=2,
    max_size=5,
    unique_by=lambda pair: pair[0],
)


def rewritten(sample, rewrites):
    files = dict(sample.files)
    for rewrite, choice in rewrites:
        if not (rewrite is swap_die and "dice" in sample.label.failed):
            java = [path for path in files if path.endswith(".java")]
            files |= {path: rewrite(files[path].decode(), choice).encode() for path in java}
    return replace(sample, files=files)


def points(report):
    return {each["id"]: (each["points"], each["pending"]) for each in report["criteria"]}


@settings(
    max_examples=40,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
@given(index=st.integers(0, len(SAMPLES) - 1), rewrites=REWRITES, seed=st.sampled_from([1, 2027]))
def test_harmless_rewrites_and_seeds_keep_the_points(grader_for, index, rewrites, seed):
    sample = SAMPLES[index]
    before = grader_for().grade(sample.submission)
    after = grader_for(seed=seed).grade(rewritten(sample, rewrites).submission)
    assert points(after) == points(before), sample.name


def test_every_rewrite_changes_some_programs():
    for rewrite in [
        (rename_variables, 1),
        (reword, SYNONYMS[0]),
        (separate, SEPARATORS[0]),
        (add_banner, None),
        (add_debug_lines, None),
        (swap_die, FAIR_DICE[1]),
    ]:
        assert sum(rewritten(each, [rewrite]) != each for each in SAMPLES) >= 5, rewrite
