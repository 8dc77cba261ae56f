import java.util.Scanner;

public class Pig {
    public static int roll() {
        double x = Math.random();
        return (int) (x * 6) + 1;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int player1 = 0;
        int player2 = 0;
        System.out.println("You are Player 1. The computer is Player 2.");
        while (player1 < 100 && player2 < 100) {
            System.out.println("Player 1 score: " + player1);
            System.out.println("Player 2 score: " + player2);
            System.out.println("It is Player 1's turn.");
            int start = player1; // so I can undo if they get a 1
            while (true) {
                int r = roll();
                System.out.println("Roll: " + r);
                if (r == 1) {
                    player1 = start;
                    break;
                }
                player1 += r;
                if (player1 >= 100) break;
                System.out.print("Turn total: " + (player1 - start) + "\tRoll/Hold? ");
                if (sc.next().toLowerCase().charAt(0) == 'h') break;
            }
            if (player1 >= 100) break;
            System.out.println("It is Player 2's turn.");
            start = player2;
            while (player2 - start < 20 && player2 < 100) {
                int r = roll();
                System.out.println("Roll: " + r);
                if (r == 1) {
                    player2 = start;
                    break;
                }
                player2 += r;
            }
        }
        System.out.println("Player 1 score: " + player1);
        System.out.println("Player 2 score: " + player2);
        System.out.println("Player " + (player1 >= 100 ? 1 : 2) + " wins!");
    }
}
