"""Each kind of slip, made in a model-written console program, and its repair to the letter."""

import pytest

from tests.explain.test_repairs import repairs_of

PROGRAM = """\
import java.util.ArrayList;
import java.util.Scanner;

public class Clinic {
    static final double LIMIT = 25.0;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[][] visits = new int[7][2];
        ArrayList<Integer> ages = new ArrayList<>();
        int count = 0;
        String key = in.next();
        while (!key.equals("q")) {
            int age = Integer.parseInt(in.next());
            double height = in.nextDouble();
            char unit = in.next().charAt(0);
            Patient patient = new Patient(age);
            if (key.equals("a") || key.equals("b")) {
                ages.add(patient.getAge());
            }
            if (age == 0 || count == 0) {
                visits[0][1] = ages.get(0);
            } else if (age > 12 && age < 20) {
                System.out.println("A \\"teen\\" is here");
            } else if (unit == 'm' || unit == 'c') {
                System.out.println("Index: " + index(70, height));
            }
            count++;
            key = in.next();
        }
        for (int day = 0; day < visits.length; day++) {
            System.out.println();
        }
        for (int each : ages) {
            System.out.println(each + key.charAt(0) + ages.size());
        }
    }

    static double index(double weight, double height) {
        float scale = 1.5f;
        double result = 2 * (weight + scale) / Math.pow(height, 2);
        return result;
    }
}

class Patient {
    private int age;

    Patient(int years) {
        age = years;
    }

    int getAge() {
        return age;
    }
}
"""
GETTER = "    int getAge() {\n        return age;\n    }\n"
TEEN = '"A \\"teen\\" is here"'
INDENT = "\n" + " " * 16

UNDONE = [
    ("    Patient(int", "    void Patient(int"),
    ("int getAge", "void getAge"),
    ("static double index", "static index"),
    ("        age = years;", "        int years;\n        age = years;"),
    (GETTER, GETTER + GETTER),
    ("int[][] visits = new int[7][2];", "int visits[7][2];"),
    ("int[][] visits", "int[7][2] visits"),
    ("new int[7][2]", "new int[7, 2]"),
    ("visits[0][1]", "visits[0,1]"),
    ("class Patient", "class Patient()"),
    ("index(70, height)", "index(70, double height)"),
    ("patient.getAge()", "Patient.getAge()"),
    ("in.nextDouble()", "Scanner.nextDouble()"),
    ("patient.getAge()", "getAge()"),
    ("patient.getAge()", "patient.getAge"),
    ("println();", "println;"),
    ("key = in.next();\n        }", "key = in.nextString();\n        }"),
    ("in.next().charAt(0)", "in.nextChar()"),
    ("age == 0", "age.equals(0)"),
    ('key.equals("a") || key.equals("b")', "key == 'a' || key == 'b'"),
    ('key.equals("a") || key.equals("b")', 'key.equals("a" || "b")'),
    ('key.equals("a") || key.equals("b")', 'key.equals("a") || "b"'),
    ('!key.equals("q")', "key != 'q'"),
    ("unit == 'm'", 'unit == "m"'),
    ("unit == 'm' || unit == 'c'", "unit == 'm' || 'c'"),
    ("age == 0 || count == 0", "age || count == 0"),
    ("age > 12 && age < 20", "age > 12 && < 20"),
    ("Integer.parseInt(in.next())", "in.next()"),
    ("in.next().charAt(0)", "in.next()"),
    ("int count = 0", 'int count = "0"'),
    ("int count = 0", "int count"),
    ("int count = 0", "count = 0"),
    ("(int day = 0", "(day = 0"),
    ("0; day < visits.length;", "0, day < visits.length,"),
    ("each : ages", "each in ages"),
    ("if (age == 0 || count == 0)", "if age == 0 || count == 0"),
    (TEEN, '"A "teen" is here"'),
    ("ArrayList<Integer>", "ArrayList<int>"),
    ("ages.get(0)", "ages[0]"),
    ("key.charAt(0)", "key[0]"),
    ("ages.size()", "ages.length"),
    ("visits.length", "visits.size()"),
    ("Math.pow(height, 2)", "height ** 2"),
    ("Math.pow", "pow"),
    ("2 * (weight", "2(weight"),
    ("1.5f", "1.5"),
    ("count++", "count + 1"),
    ("new int[7][2]", "new int(7)(2)"),
    ("int[][] visits", "int[] visits"),
    ("import java.util.Scanner", "import java.io.Scanner"),
    ("static void main", "void static main"),
    ("} else if (unit", "} if else (unit"),
    ("age == 0 || count", "age == 0 OR count"),
    ("new Scanner(System.in)", "new Scanner()"),
    ("System.out.println();", "System.println();"),
    ("System.out.println();", "println();"),
    ("        return result;\n", ""),
    ("patient.getAge()", "patient.age"),
    ("patient.getAge()", "patient.howOld()"),
    ("index(70, height)", "index(70)"),
    ("index(70, height)", "index(70, height, age)"),
    ("index(70, height)", "bodyMass(70, height)"),
    ("new Patient(age)", "new Patient()"),
    (
        "            count++;",
        "            try {\n                count++;\n            } "
        "catch (java.io.IOException e) {\n                return;\n            }",
    ),
]


@pytest.mark.parametrize(("right", "wrong"), UNDONE)
def test_a_slip_is_undone_to_the_letter(grader, right, wrong):
    assert PROGRAM.count(right) == 1
    slipped = PROGRAM.replace(right, wrong)
    repair = next(repairs_of(grader, {"Clinic.java": slipped}))
    assert repair.sources["Clinic.java"] == PROGRAM
    assert len(repair.mistakes) == 1


@pytest.mark.parametrize(
    ("right", "wrong", "repaired"),
    [
        ("count", "new", "myNew"),
        ("count", "default", "myDefault"),
        ("count", "2nd", "my2nd"),
        ("count", "visit count", "visitCount"),
        ("age > 12 && age < 20", "12 < age < 20", "12 < age && age < 20"),
        ('"Index: "', f'"Body{INDENT}index: "', f'"Body "{INDENT}+ "index: "'),
        ("= ages.get(0)", "= height / 2", "= (int) (height / 2)"),
    ],
)
def test_a_slip_is_rewritten_as_a_person_would(grader, right, wrong, repaired):
    repair = next(repairs_of(grader, {"Clinic.java": PROGRAM.replace(right, wrong)}))
    assert repair.sources["Clinic.java"] == PROGRAM.replace(right, repaired)


TILL = """\
import java.io.IOException;

public class Till {
    private int saleCount = 0;

    public static void main(String[] args) throws IOException {
        float[] prices = {1.5f, System.in.read()};
        float sum = 0;
        for (int k = 0; k < 2; k++) {
            sum += prices[k] * 2;
        }
        for (int k = 1; k < 2; k++) {
            show(prices);
            int price = new Item().cost;
            label(k, price);
        }
        System.out.println(sum);
    }

    static void show(float[] list) {
        System.out.println(list[0] + list.length);
    }

    static class Item {
        int cost = 2;
    }

    static String label(int number, int price) {
        String text = "";
        text += number + ": " + price;
        return text;
    }

    int sell() {
        this.saleCount++;
        return saleCount;
    }
}
"""


@pytest.mark.parametrize(
    ("right", "wrong", "is_guess"),
    [
        (" throws IOException", "", False),
        ("int k = 1", "k = 1", False),
        ("list[0]", "prices[0]", False),
        ("        float sum = 0;\n", "", True),
        ("this.saleCount", "this.sold", True),
        ("label(k, price)", "label(price)", True),
        ("static class", "class", False),
        ("show(prices);", "System.out.println(show(prices));", True),
    ],
)
def test_a_repair_that_decides_something_is_marked_as_a_guess(grader, right, wrong, is_guess):
    repair = next(repairs_of(grader, {"Till.java": TILL.replace(right, wrong)}))
    assert (repair.sources["Till.java"], repair.is_guess) == (TILL, is_guess)


@pytest.mark.parametrize(
    "right",
    [
        "class A {\n    @static @int one() { return 1; }\n"
        "    @static @int two() { return one(); }\n",
        "class A {\n    static int two() { return 2; }\n"
        "    static int size(int@[]@ all) { return all.length; }\n",
        "class A {\n    static int two() {\n        int sum = 1;\n        sum += 1;\n"
        "@        return sum;\n@    }\n",
    ],
)
def test_what_is_left_out_is_put_back_without_a_guess(grader, right):
    """The program lacks what stands between each two `@`."""
    pieces = (right + "    public static void main(String[] a) { int n = two(); }\n}\n").split("@")
    repair = next(repairs_of(grader, {"A.java": "".join(pieces[::2])}))
    assert (repair.sources["A.java"], repair.is_guess) == ("".join(pieces), False)


def test_a_new_line_ends_as_the_others_do(grader):
    program = PROGRAM.replace("\n", "\r\n")
    slipped = program.replace("        return result;\r\n", "")
    assert next(repairs_of(grader, {"Clinic.java": slipped})).sources["Clinic.java"] == program
