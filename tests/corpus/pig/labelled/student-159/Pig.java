import java.util.Scanner;
import java.util.concurrent.ThreadLocalRandom;

public class Pig {
    static int playerScore, cpuScore;

    static int toss() {
        return ThreadLocalRandom.current().nextInt(6) + 1;
    }

    static void player(Scanner in) {
        int sum = 0;
        while (true) {
            int v = toss();
            System.out.println("> You tossed a " + v);
            if (v == 1) {
                System.out.println("> Turn lost.");
                return;
            }
            sum += v;
            System.out.print("> Turn sum " + sum + ". [1] Hold [2] Roll : ");
            if (Integer.parseInt(in.nextLine().trim()) == 1) {
                playerScore += sum;
                return;
            }
        }
    }

    static void cpu() {
        int sum = 0;
        // about 20 points
        for (int i = 0; i < 5; i++) {
            int v = toss();
            System.out.println("> CPU tossed a " + v);
            if (v == 1) {
                System.out.println("> CPU turn lost.");
                return;
            }
            sum += v;
        }
        System.out.println("> CPU holds " + sum);
        cpuScore += sum;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (true) {
            player(in);
            System.out.println("> SCORE  You " + playerScore + " : CPU " + cpuScore);
            if (playerScore >= 100) {
                System.out.println("> You win!");
                break;
            }
            cpu();
            System.out.println("> SCORE  You " + playerScore + " : CPU " + cpuScore);
            if (playerScore >= 100) {
                System.out.println("> CPU wins!");
                break;
            }
        }
    }
}
