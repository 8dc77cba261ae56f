import java.util.Scanner;
import java.util.Random;

public class Pig {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        Random rand = new Random();
        int playerScore = 0;
        int cpuScore = 0;
        while (playerScore < 100 && cpuScore < 100) {
            int turnSum = 0;
            do {
                int roll = rand.nextInt(6) + 1;
                System.out.println("You rolled a " + roll);
                if (roll == 1) {
                    turnSum = 0;
                    break;
                }
                turnSum += roll;
                System.out.print("Roll again? (y/n) ");
                String response = scan.next();
            } while (response.equals("y"));
            playerScore += turnSum;
            turnSum = 0;
            while (playerScore < 100 && turnSum < 20) {
                int roll = rand.nextInt(6) + 1;
                System.out.println("CPU rolled a " + roll);
                if (roll == 1) {
                    turnSum = 0;
                    break;
                }
                turnSum += roll;
            }
            cpuScore += turnSum;
            System.out.println("Player: " + playerScore + " CPU: " + cpuScore);
        }
        if (playerScore >= 100) {
            System.out.println("Player wins");
        } else {
            System.out.println("CPU wins");
        }
    }
}
