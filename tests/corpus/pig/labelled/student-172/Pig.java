import java.util.Scanner;

public class Pig {

    public static int rollDie() {
        return (int) (Math.random() * 6 + 1);
    }

    public static void main(String[] args) {
        Scanner reader = new Scanner(System.in);
        int playerPoints = 0;
        int computerPoints = 0;
        boolean gameOver = false;

        while (gameOver == false) {
            int roundPoints = 0;
            String choice = "y";
            while (choice == "y") {
                int roll = rollDie();
                System.out.println("Your roll is " + roll);
                if (roll == 1) {
                    roundPoints = 0;
                    choice = "n";
                } else {
                    roundPoints += roll;
                    System.out.println("Would you like to roll again? Enter y for yes or n to hold.");
                    choice = reader.nextLine();
                }
            }
            playerPoints += roundPoints;
            System.out.println("Your total is " + playerPoints);
            if (playerPoints >= 100) {
                System.out.println("The computer's total is " + computerPoints);
                System.out.println("You won the game!");
                gameOver = true;
            } else {
                roundPoints = 0;
                while (roundPoints < 20) {
                    int roll = rollDie();
                    System.out.println("The computer's roll is " + roll);
                    if (roll == 1) {
                        roundPoints = 0;
                        break;
                    }
                    roundPoints += roll;
                }
                computerPoints += roundPoints;
                System.out.println("The computer's total is " + computerPoints);
                if (computerPoints >= 100) {
                    System.out.println("The computer won the game!");
                    gameOver = true;
                }
            }
        }
    }
}
