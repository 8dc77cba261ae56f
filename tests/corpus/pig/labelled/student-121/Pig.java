import java.util.Random;
import java.util.Scanner;

public class Pig {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random rand = new Random();
        int you = 0;
        int comp = 0;
        System.out.println("Welcome to Pig! First to 100 wins.");
        while (you < 100 && comp < 100) {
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
                    if (in.next().equalsIgnoreCase("n")) {
                        you += total;
                        going = false;
                    }
                }
            }
            if (you < 100) {
                total = 0;
                while (total < 20) {
                    int die = rand.nextInt(6) + 1;
                    System.out.println("Computer rolled a " + die);
                    if (die == 1) {
                        total = 0;
                        break;
                    }
                    total += die;
                }
                comp += total;
            }
            System.out.println("Your score: " + you + "   Computer score: " + comp);
        }
        if (you >= 100) System.out.println("You win!");
        else System.out.println("The computer wins!");
    }
}
