import java.util.Random;
import java.util.Scanner;

public class Pig {
    public static void main(String[] args) {
        Random r = new Random();
        Scanner s = new Scanner(System.in);
        int playerScore = 0;
        int computerScore = 0;
        boolean gameOver = false;
        while (!gameOver) {
            int points = 0;
            boolean rolling = true;
            while (rolling) {
                int die = r.nextInt(1, 7);
                System.out.println("Your roll: " + die);
                if (die == 1) {
                    System.out.println("Pig out!");
                    playerScore = 0;
                    rolling = false;
                } else {
                    points += die;
                    System.out.println("Type roll or hold");
                    if (s.next().equals("hold")) {
                        playerScore += points;
                        rolling = false;
                    }
                }
            }
            if (playerScore >= 100) {
                System.out.println("You are the winner with " + playerScore + " to " + computerScore);
                break;
            }
            points = 0;
            int die;
            do {
                die = r.nextInt(1, 7);
                System.out.println("Computer's roll: " + die);
                points += die;
            } while (die != 1 && points < 20);
            if (die != 1) computerScore += points;
            System.out.println("Your score: " + playerScore);
            System.out.println("Computer's score: " + computerScore);
            if (computerScore >= 100) {
                System.out.println("The computer is the winner");
                gameOver = true;
            }
        }
    }
}
