import java.util.Random;
import java.util.Scanner;

public class Pig {
    private Random rng = new Random(2024);
    private Scanner reader = new Scanner(System.in);
    private int playerScore;
    private int aiScore;

    private int turn(boolean ai) {
        int t = 0;
        for (;;) {
            int n = rng.nextInt(6) + 1;
            System.out.println((ai ? "AI" : "Player") + " rolled: " + n);
            if (n == 1) {
                System.out.println("Bust!");
                return 0;
            }
            t += n;
            if (ai && t >= 20) return t;
            if (!ai) {
                System.out.print("Turn total: " + t + "\nRoll or hold [r/h]: ");
                if (reader.next().equalsIgnoreCase("h")) return t;
            }
        }
    }

    private void play() {
        while (playerScore < 100 && aiScore < 100) {
            playerScore += turn(false);
            if (playerScore < 100) aiScore += turn(true);
            System.out.println("Player total: " + playerScore + " / AI total: " + aiScore);
        }
        System.out.println(playerScore >= 100 ? "PLAYER WINS" : "AI WINS");
    }

    public static void main(String[] args) {
        new Pig().play();
    }
}
