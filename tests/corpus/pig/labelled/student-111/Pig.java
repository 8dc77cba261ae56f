import java.util.Scanner;
import java.util.Random;

public class Pig {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        Random rand = new Random();
        int user = 0;
        int comp = 0;
        while (user < 100 && comp < 100) {
            int total = 0;
            do {
                int roll = rand.nextInt(6) + 1;
                System.out.println("Your die: " + roll);
                if (roll == 1) {
                    total = 0;
                    break;
                }
                total += roll;
                System.out.print("Go again? y/n ");
                String reply = input.next();
            } while (reply.equals("y"));
            user += total;
            total = 0;
            while (user < 100 && total < 20) {
                int roll = rand.nextInt(6) + 1;
                System.out.println("Computer's die: " + roll);
                if (roll == 1) {
                    total = 0;
                    break;
                }
                total += roll;
            }
            comp += total;
            System.out.println("You " + user + ", computer " + comp);
        }
        if (user >= 100) System.out.println("You win.");
        else System.out.println("Computer wins.");
    }
}
