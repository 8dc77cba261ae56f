import java.util.Random;
import java.util.Scanner;

public class Pig {
    public static void main(String[] args) {
        Scanner stdin = new Scanner(System.in);
        Random generator = new Random();
        int humanPoints = 0;
        int machinePoints = 0;
        boolean humansTurn = true;

        while (humanPoints < 100 && machinePoints < 100) {
            System.out.println(humansTurn ? "-- Your turn --" : "-- Computer's turn --");
            int running = 0;
            boolean stop = false;
            while (!stop) {
                int value = generator.nextInt(6) + 1;
                System.out.println("Rolled a " + value);
                if (value == 1) {
                    running = 0;
                    stop = true;
                } else {
                    running += value;
                    if (humansTurn) {
                        System.out.print("Running total " + running + ". Type 'r' to roll again, 'h' to hold: ");
                        stop = stdin.next().charAt(0) == 'h';
                    } else {
                        stop = running >= 20;
                    }
                }
            }
            if (humansTurn) humanPoints += running;
            else machinePoints += running;
            System.out.println("You: " + humanPoints + " | Computer: " + machinePoints);
            humansTurn = !humansTurn;
        }

        // whoever's turn it is just won
        if (humansTurn) {
            System.out.println("You reached 100 first. You win!");
        } else {
            System.out.println("Computer reached 100 first. Better luck next time.");
        }
    }
}
