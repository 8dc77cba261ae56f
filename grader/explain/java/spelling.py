"""The words that a mistyped word may stand for."""

import difflib
from collections.abc import Iterable


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


KEYWORDS = _words(
    """boolean break case catch char class continue default do double else extends false final
    finally float for if implements import int long new null package private protected public
    return static super switch this throw throws true try void while String System"""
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
    random abs min max floor ceil round fill sleep current getMessage printStackTrace of"""
).union(HOME_OF)
_LEAST_LIKENESS = 0.7
_MOST_SUGGESTIONS = 3


def near(word: str, known: Iterable[str]) -> list[str]:
    """The closest first: another letter case, then one slip of a key, then more."""
    scored = sorted((-_likeness(word, each), each) for each in set(known) - {word})
    return [each for score, each in scored[:_MOST_SUGGESTIONS] if -score >= _LEAST_LIKENESS]


def _likeness(one: str, two: str) -> float:
    if one.lower() == two.lower():
        return 3
    if abs(len(one) - len(two)) > 4:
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
