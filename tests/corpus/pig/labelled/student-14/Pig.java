import java.util.Random;
import java.util.Scanner;

public class Pig {
    static final String[] WORDS = {"one", "two", "three", "four", "five", "six"};
    static Random random = new Random();

    static int roll(String who) {
        int i = random.nextInt(WORDS.length);
        System.out.println(who + " rolled a " + WORDS[i] + ".");
        return i + 1;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int you = 0, opponent = 0;
        String winner = null;
        while (winner == null) {
            int pile = 0;
            int r = roll("You");
            while (r != 1) {
                pile += r;
                System.out.println("Your pile is " + pile + ". What now? (roll/hold)");
                String answer = sc.nextLine().trim();
                while (!answer.equalsIgnoreCase("roll") && !answer.equalsIgnoreCase("hold")) {
                    System.out.println("Please answer roll or hold.");
                    answer = sc.nextLine().trim();
                }
                if (answer.equalsIgnoreCase("hold")) {
                    you += pile;
                    break;
                }
                r = roll("You");
            }
            if (you >= 100) {
                winner = "you";
            } else {
                pile = 0;
                while (pile < 20 && (r = roll("Your opponent")) != 1) pile += r;
                if (pile >= 20) opponent += pile;
                if (opponent >= 100) winner = "your opponent";
            }
            System.out.println("You are on " + you + ", your opponent is on " + opponent + ".");
        }
        System.out.println("And the winner is... " + winner + "!");
    }
}
