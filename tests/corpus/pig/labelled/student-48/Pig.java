import java.util.Scanner;
import java.util.Random;

public class Pig {
    private int playerScore;
    private int aiScore;
    private final Random rng = new Random();
    private final Scanner stdin = new Scanner(System.in);

    private boolean gameOver() {
        return playerScore > 100 || aiScore > 100;
    }

    private int toss(String name) {
        int n = rng.nextInt(6) + 1;
        System.out.println(name + " rolled: " + n);
        return n;
    }

    private void playerGo() {
        int subtotal = 0;
        int n = toss("Player");
        while (n != 1) {
            subtotal += n;
            System.out.print("Subtotal is " + subtotal + ". Would you like to hold? (yes/no) ");
            if (stdin.nextLine().toLowerCase().startsWith("y")) {
                playerScore += subtotal;
                return;
            }
            n = toss("Player");
        }
        System.out.println("Busted!");
    }

    private void aiGo() {
        int subtotal = 0;
        while (subtotal < 20) {
            int n = toss("AI");
            if (n == 1) {
                System.out.println("Busted!");
                return;
            }
            subtotal += n;
        }
        System.out.println("AI holds at " + subtotal);
        aiScore += subtotal;
    }

    public static void main(String[] args) {
        Pig g = new Pig();
        while (!g.gameOver()) {
            g.playerGo();
            if (!g.gameOver()) g.aiGo();
            System.out.println("[Player: " + g.playerScore + ", AI: " + g.aiScore + "]");
        }
        System.out.println((g.playerScore > g.aiScore ? "Player" : "AI") + " is the winner!");
    }
}
