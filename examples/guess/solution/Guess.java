import java.util.Random;
import java.util.Scanner;

public class Guess {
    public static void main(String[] args) {
        int secret = new Random().nextInt(100) + 1;
        Scanner keyboard = new Scanner(System.in);
        int tries = 0;
        int guess;
        do {
            System.out.print("Your guess? ");
            guess = keyboard.nextInt();
            tries++;
            if (guess < secret) {
                System.out.println("Too low.");
            } else if (guess > secret) {
                System.out.println("Too high.");
            }
        } while (guess != secret);
        System.out.println("Right, in " + tries + " tries.");
    }
}
