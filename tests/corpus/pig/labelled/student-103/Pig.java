import java.util.Random;
import java.util.Scanner;

public class Pig {
    int playerScore;
    int cpuScore;
    Random rand = new Random();
    Scanner sc = new Scanner(System.in);

    void player() {
        int turnPts = 0;
        for (;;) {
            int roll = rand.nextInt(1, 7);
            System.out.println("Rolled: " + roll);
            if (roll == 1) {
                System.out.println("Busted :(");
                return;
            }
            turnPts += roll;
            System.out.println("What now? (roll/hold)");
            String cmd = sc.nextLine();
            if (cmd.equalsIgnoreCase("hold") || cmd.equalsIgnoreCase("h")) {
                playerScore =+ turnPts;
                System.out.println("You held " + turnPts);
                return;
            }
        }
    }

    void cpu() {
        int turnPts = 0;
        while (turnPts < 20) {
            int roll = rand.nextInt(1, 7);
            System.out.println("CPU rolled: " + roll);
            if (roll == 1) {
                System.out.println("CPU busted :)");
                return;
            }
            turnPts += roll;
        }
        cpuScore += turnPts;
        System.out.println("CPU held " + turnPts);
    }

    public static void main(String[] args) {
        Pig game = new Pig();
        while (game.playerScore < 100 && game.cpuScore < 100) {
            game.player();
            if (game.playerScore < 100) game.cpu();
            System.out.println("[Player " + game.playerScore + "] [CPU " + game.cpuScore + "]");
        }
        System.out.println(game.playerScore >= 100 ? "Player wins" : "CPU wins");
    }
}
