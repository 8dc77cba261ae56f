import java.util.Scanner;

public class Pig {
    static Scanner kbd = new Scanner(System.in);

    public static void main(String[] args) {
        int userTotal = 0, compTotal = 0, round = 0;
        do {
            round++;
            System.out.println("Round " + round);
            userTotal += user();
            compTotal += comp();
            System.out.println("After round " + round + " you have " + userTotal + " and the computer has " + compTotal);
        } while (userTotal < 100 && compTotal < 100);

        if (userTotal > compTotal) System.out.println("You won the game!");
        else if (compTotal > userTotal) System.out.println("The computer won the game!");
        else System.out.println("It's a tie!");
    }

    static int user() {
        int pts = 0;
        while (true) {
            int x = (int) (Math.random() * 6) + 1;
            System.out.println("You rolled a " + x);
            if (x == 1) return 0;
            pts += x;
            System.out.println("A) roll again  B) hold with " + pts);
            if (kbd.next().equalsIgnoreCase("b")) return pts;
        }
    }

    static int comp() {
        int pts = 0;
        while (pts < 20) {
            int x = (int) (Math.random() * 6) + 1;
            System.out.println("The computer rolled a " + x);
            if (x == 1) return 0;
            pts += x;
        }
        return pts;
    }
}
