import java.util.Scanner;
import java.util.concurrent.ThreadLocalRandom;

public class Pig {
    static int die() {
        return ThreadLocalRandom.current().nextInt(1, 7);
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int mine = 0, yours = 0;
        System.out.println("Hi! Let's play Pig. You go first, I go second.");
        while (true) {
            System.out.println("\nYou have " + yours + ", I have " + mine + ".");
            int t = 0;
            while (true) {
                int d = die();
                if (d == 1) {
                    System.out.println("Ouch, you rolled a 1. My turn!");
                    break;
                }
                t += d;
                System.out.println("You rolled a " + d + ", that makes " + t + " this turn.");
                if (yours + t >= 100) {
                    System.out.println("That takes you to " + (yours + t) + ". You got me, well played! You win.");
                    return;
                }
                System.out.print("Feeling lucky? Type yes to keep rolling or no to hold: ");
                if (!s.nextLine().trim().equalsIgnoreCase("yes")) {
                    yours += t;
                    break;
                }
            }
            t = 0;
            int d;
            do {
                d = die();
                System.out.println("I rolled a " + d + ".");
                t += d;
            } while (d != 1 && t < 20);
            if (d == 1) {
                System.out.println("Darn, nothing for me.");
            } else {
                System.out.println("I'll keep my " + t + ".");
                mine += t;
            }
            if (mine >= 100) {
                System.out.println("I have " + mine + " and you have " + yours + ". I win!");
                return;
            }
        }
    }
}
