"""The words that a mistyped word may stand for."""

import difflib
from collections.abc import Iterable


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


KEYWORDS = _words(
    """boolean break case catch char class continue default do double else extends false final
    finally float for if implements import int long new null package private protected public
    return static super switch this throw throws true try void while short byte String System"""
)
PACKAGES = {
    "java.util": """ArrayDeque ArrayList Arrays Collections Deque HashMap HashSet
        InputMismatchException Iterator LinkedHashMap LinkedList List Locale Map
        NoSuchElementException Objects Optional Queue Random Scanner Set SplittableRandom Stack
        StringJoiner StringTokenizer Timer TimerTask TreeMap TreeSet Vector""",
    "java.io": """BufferedReader BufferedWriter Console File FileInputStream FileNotFoundException
        FileReader FileWriter IOException InputStream InputStreamReader PrintStream PrintWriter
        Reader UncheckedIOException""",
    "java.nio.file": "Files Path Paths",
    "java.nio.charset": "Charset StandardCharsets",
    "java.security": "SecureRandom",
    "java.util.concurrent": "ThreadLocalRandom TimeUnit",
    "java.util.stream": "Collectors IntStream Stream",
    "javax.swing": "JOptionPane",
}
HOME_OF = {name: package for package, names in PACKAGES.items() for name in names.split()}
LIBRARY_WORDS = _words(
    """main args java util io nio file security concurrent
    Math Integer Character Double Boolean Object Thread
    Exception RuntimeException NumberFormatException InterruptedException StringBuilder Override
    out err in print println printf format exit length size add get put remove contains isEmpty
    isBlank equals equalsIgnoreCase charAt substring split trim strip indexOf startsWith endsWith
    replace repeat append toString toLowerCase toUpperCase valueOf parseInt next nextInt nextLine
    nextDouble nextBoolean hasNext hasNextInt hasNextLine useDelimiter readLine readAllLines close
    random abs min max floor ceil round fill sleep current getMessage printStackTrace of
    pow sqrt PI parseDouble compareTo nextLong nextFloat toCharArray isDigit isLetter set sort
    """
).union(HOME_OF)
MEANT = {
    "nextString": ("next", "nextLine"),
    "nextChar": ("next().charAt(0)",),
    "nextInteger": ("nextInt",),
    "readLine": ("nextLine",),
    "readInt": ("nextInt",),
    "length": ("size()",),
    "size": ("length()", "length"),
    "bool": ("boolean",),
    "maximum": ("max",),
    "minimum": ("min",),
    "power": ("pow",),
    "integer": ("int",),
    "str": ("String",),
    "printLine": ("println",),
    "toUpper": ("toUpperCase",),
    "toLower": ("toLowerCase",),
    "append": ("add",),
    "None": ("null",),
    "parseInt": ("Integer.parseInt",),
    "out": ("System.out",),
    **{name: (f"System.out.{name}", f"out.{name}") for name in ("print", "println", "printf")},
    **{name: (f"Math.{name}",) for name in _words("pow sqrt abs min max round random PI")},
}
"""By a name that Java lacks, or lacks in that place."""
_LEAST_LIKENESS = 0.7
_PLAIN_LIKENESS = 0.8
_MOST_SUGGESTIONS = 3


def near(word: str, known: Iterable[str]) -> list[str]:
    """The closest first: another letter case, then one slip of a key, then more."""
    scored = sorted((-_likeness(word, each), each) for each in set(known) - {word})
    return [each for score, each in scored[:_MOST_SUGGESTIONS] if -score >= _LEAST_LIKENESS]


def is_plain_slip(one: str, two: str) -> bool:
    """Otherwise they may well be two things, like `x` and `y`, or `num1` and `num2`."""
    is_own_name = min(len(one), len(two)) < 3 or one[-1].isdigit()
    return one.lower() == two.lower() or (not is_own_name and _likeness(one, two) > _PLAIN_LIKENESS)


def _likeness(one: str, two: str) -> float:
    if one.lower() == two.lower():
        return 3
    is_other_kind = one[0].isupper() != two[0].isupper()  # A variable is no misspelt class.
    if abs(len(one) - len(two)) > 4 or (
        is_other_kind and not _is_one_slip(one.lower(), two.lower())
    ):
        return 0
    ratio = difflib.SequenceMatcher(None, one.lower(), two.lower()).ratio()
    return ratio + (1 if _is_one_slip(one, two) and max(len(one), len(two)) > 1 else 0)


def _is_one_slip(one: str, two: str) -> bool:
    """A key is missed, doubled or wrong, or two are the wrong way round."""
    while one and two and one[0] == two[0]:
        one, two = one[1:], two[1:]
    while one and two and one[-1] == two[-1]:
        one, two = one[:-1], two[:-1]
    return max(len(one), len(two)) == 1 or (len(one) == 2 and one == two[::-1])
