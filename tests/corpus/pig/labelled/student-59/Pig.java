import java.util.Scanner;

// I used recursion from chapter 9 instead of loops
public class Pig {
    static Scanner input = new Scanner(System.in);
    static String[] WORDS = {"", "one", "two", "three", "four", "five", "six"};

    static int die(String who) {
        int n = new java.util.Random().nextInt(6) + 1;
        System.out.println(who + " rolled a " + WORDS[n] + " (" + n + ").");
        return n;
    }

    static int user(int sofar) {
        int n = die("You");
        if (n == 1) return 0;
        System.out.print("That makes " + (sofar + n) + ". Hold? [y/n] ");
        if (input.next().startsWith("y")) return sofar + n;
        return user(sofar + n);
    }

    static int computer(int sofar) {
        if (sofar >= 20) return sofar;
        int n = die("The computer");
        if (n == 1) return 0;
        return computer(sofar + n);
    }

    static void round(int u, int c) {
        u += user(0);
        if (u < 100) c += computer(0);
        System.out.println("Your score is " + u + " and the computer's score is " + c + ".");
        if (u >= 100) System.out.println("Well done, you have won.");
        else if (c >= 100) System.out.println("Unlucky, the computer has won.");
        else round(u, c);
    }

    public static void main(String[] args) {
        round(0, 0);
    }
}
