import java.util.Scanner;

public class Pig {
    static Scanner sc = new Scanner(System.in);

    public static void main(String[] args) {
        int player = 0;
        int computer = 0;
        while (player < 100 && computer < 100) {
            player += playerRound();
            computer += computerRound();
            System.out.println("After this round you have " + player + " and the computer has " + computer);
            System.out.println();
        }
        if (player > computer) {
            System.out.println("You win!");
        } else if (computer > player) {
            System.out.println("Computer wins!");
        } else {
            System.out.println("It's a tie!");
        }
    }

    static int playerRound() {
        int total = 0;
        while (true) {
            int roll = (int) (Math.random() * 6) + 1;
            System.out.println("You rolled " + roll);
            if (roll == 1) return 0;
            total += roll;
            System.out.print("Press 1 to roll again or 2 to hold: ");
            if (sc.nextInt() == 2) return total;
        }
    }

    static int computerRound() {
        int total = 0;
        while (true) {
            int roll = (int) (Math.random() * 6) + 1;
            System.out.println("Computer rolled " + roll);
            if (roll == 1) return 0;
            total += roll;
            if (total >= 20) return total;
        }
    }
}
