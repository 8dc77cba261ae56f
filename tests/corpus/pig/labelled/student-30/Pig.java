import java.util.Scanner;

public class Pig {
    static Scanner sc = new Scanner(System.in);

    static int die() {
        return 1 + (int) (Math.random() * 6);
    }

    static int playerRound() {
        int gain = 0;
        while (true) {
            int d = die();
            System.out.println("You throw " + d);
            if (d == 1) return 0;
            gain += d;
            System.out.print("Stick (s) or roll (r)? ");
            switch (sc.next()) {
                case "s":
                case "S":
                    return gain;
                default:
                    break;
            }
        }
    }

    static int computerRound() {
        int gain = 0;
        while (gain < 20) {
            int d = die();
            System.out.println("Computer throws " + d);
            if (d == 1) return 0;
            gain += d;
        }
        return gain;
    }

    public static void main(String[] args) {
        int you = 0, it = 0;
        while (you < 100 && it < 100) {
            you += playerRound();
            if (you < 100) it += computerRound();
            System.out.println("End of round. You " + you + ", Computer " + it + ".");
        }
        System.out.println(you >= it ? "Well played, you win." : "Hard luck, computer wins.");
    }
}
