import java.util.Random;
import java.util.Scanner;

public class Pig {
    public static void main(String[] args) {
        Random generator = new Random();
        Scanner userInput = new Scanner(System.in);
        int humanScore = 0;
        int robotScore = 0;

        while (humanScore < 100 && robotScore < 100) {
            int turnScore = 0;
            String decision = "roll";
            while (!decision.equals("hold")) {
                int dieValue = generator.nextInt(6) + 1;
                System.out.println("You have rolled a " + dieValue);
                if (dieValue == 1) {
                    turnScore = 0;
                    break;
                }
                turnScore += dieValue;
                System.out.println("Please enter \"roll\" or \"hold\".");
                decision = userInput.nextLine().toLowerCase();
            }
            humanScore += turnScore;
            System.out.println("Your total score is now " + humanScore);
            if (humanScore >= 100) {
                break;
            }

            turnScore = 0;
            for (int i = 0; i < 3; i++) {
                int dieValue = generator.nextInt(6) + 1;
                System.out.println("The computer has rolled a " + dieValue);
                if (dieValue == 1) {
                    turnScore = 0;
                    break;
                }
                turnScore += dieValue;
            }
            robotScore += turnScore;
            System.out.println("The computer is done.");
        }
        if (humanScore >= 100) {
            System.out.println("You have won Pig!");
        } else {
            System.out.println("The computer has won Pig!");
        }
    }
}
