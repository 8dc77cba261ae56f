import java.util.Random;
import java.util.Scanner;

public class Pig {
    static final String[] WORDS = {"", "one", "two", "three", "four", "five", "six"};
    static Random luck = new Random();

    static int throwDie(String subject) {
        int n = luck.nextInt(6) + 1;
        System.out.println(subject + " rolled a " + WORDS[n] + " (" + n + ").");
        return n;
    }

    static boolean askStick(Scanner sc, int running) {
        while (true) {
            System.out.print("Running total " + running + ". Would you like to (s)tick or (r)oll? ");
            switch (sc.next().toLowerCase()) {
                case "s":
                case "stick":
                    return true;
                case "r":
                case "roll":
                    return false;
                default:
                    System.out.println("Pardon? Please enter s or r.");
            }
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int user = 0;
        int computer = 0;
        for (int round = 1; user < 100 && computer < 100; round++) {
            System.out.println("\nRound " + round + " - the computer is on " + computer + ", you are on " + user + ".");
            int running = 0;
            for (int n = throwDie("You"); n != 1; n = throwDie("You")) {
                running += n;
                if (askStick(sc, running)) {
                    user += running;
                    break;
                }
            }
            if (user >= 100) break;
            running = 0;
            for (int n = throwDie("The computer"); n != 1; n = throwDie("The computer")) {
                running += n;
                if (running >= 20) {
                    System.out.println("The computer sticks.");
                    computer += running;
                    break;
                }
            }
        }
        if (user >= 100) System.out.println("Well done, you have beaten the computer " + user + " to " + computer + ".");
        else System.out.println("Hard luck, the computer has beaten you " + computer + " to " + user + ".");
    }
}
