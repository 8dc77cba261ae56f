import java.util.Scanner;

public class Pig {
    static final int WINNING_SCORE = 50; // shorter for testing
    static Scanner sc = new Scanner(System.in);

    static int d6() {
        return (int) Math.round(Math.random() * 5) + 1;
    }

    static int go(String who) {
        int bank = 0;
        while (true) {
            int n = d6();
            System.out.println(who + " rolled a " + n);
            if (n == 1) {
                System.out.println("Busted!");
                return 0;
            }
            bank += n;
            if (who.equals("Computer")) {
                if (bank >= 20) return bank;
            } else {
                System.out.print("Turn score " + bank + " - roll again? [Y/n] ");
                if (sc.nextLine().equalsIgnoreCase("n")) return bank;
            }
        }
    }

    public static void main(String[] args) {
        int you = 0, cpu = 0;
        System.out.println("PIG - race to 100");
        while (you < WINNING_SCORE && cpu < WINNING_SCORE) {
            you += go("You");
            if (you < WINNING_SCORE) cpu += go("Computer");
            System.out.println("Scoreboard => You: " + you + ", Computer: " + cpu);
        }
        System.out.println(you > cpu ? "Victory is yours!" : "Defeat! The computer takes it.");
    }
}
