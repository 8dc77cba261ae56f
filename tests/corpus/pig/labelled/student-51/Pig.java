import java.util.Random;
import java.util.Scanner;

public class Pig {
    public static void main(String[] args) {
        Scanner reader = new Scanner(System.in);
        Random generator = new Random(System.currentTimeMillis());
        int userScore = 0;
        int computerScore = 0;

        while (userScore < 100 && computerScore < 100) {
            int turnScore = 0;
            boolean done = false;
            while (!done) {
                System.out.println("Banked: " + userScore + "   Computer: " + computerScore + "   This turn: " + turnScore);
                System.out.println("1) Roll");
                System.out.println("2) Hold");
                System.out.print("Choice: ");
                switch (reader.nextLine().trim()) {
                    case "1":
                        int die = generator.nextInt(6) + 1;
                        System.out.println("The die shows " + die);
                        if (die == 1) {
                            System.out.println("Your turn is over.");
                            done = true;
                        } else {
                            turnScore += die;
                        }
                        break;
                    case "2":
                        userScore += turnScore;
                        done = true;
                        break;
                    default:
                        System.out.println("That is not an option.");
                }
            }
            if (userScore >= 100) break;

            System.out.println("Computer is playing...");
            turnScore = 0;
            int die;
            do {
                die = generator.nextInt(6) + 1;
                System.out.println("The die shows " + die);
                turnScore = (die == 1) ? 0 : turnScore + die;
            } while (die != 1 && turnScore < 20);
            computerScore += turnScore;
            System.out.println("Computer earned " + turnScore + " points.");
        }
        System.out.println("Final score: you " + userScore + ", computer " + computerScore);
        System.out.println(userScore >= 100 ? "You are the winner." : "The computer is the winner.");
    }
}
