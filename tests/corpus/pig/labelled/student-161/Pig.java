import java.util.Random;
import java.util.Scanner;

public class Pig {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        Random rand = new Random();
        int myScore = 0;
        int compScore = 0;

        System.out.println("Welcome to Pig! First to 100 wins.");
        while (myScore < 100 && compScore < 100) {
            int total = 0;
            boolean going = true;
            while (going) {
                int die = rand.nextInt(6) + 1;
                System.out.println("You rolled a " + die);
                if (die == 1) {
                    System.out.println("Sorry, no points this turn.");
                    going = false;
                } else {
                    total += die;
                    System.out.print("Turn total is " + total + ". Roll again? (y/n) ");
                    if (keyboard.next().equalsIgnoreCase("n")) {
                        myScore += total;
                        going = false;
                    }
                }
            }
            if (myScore < 100) {
                total = 0;
                while (total < 20) {
                    int die = rand.nextInt(6) + 1;
                    System.out.println("The computer rolled a " + die);
                    if (die == 1) {
                        total = 0;
                        break;
                    }
                    total += die;
                }
                compScore += total;
            }
            System.out.println("You have " + myScore + " and the computer has " + compScore + ".\n");
        }
        if (myScore >= 100)
            System.out.println("You win!");
        else
            System.out.println("The computer wins!");
    }
}
