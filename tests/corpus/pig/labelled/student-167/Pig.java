import java.util.Random;
import java.util.Scanner;

/*
 * Pig. The computer talks like it is your opponent.
 */
public class Pig {
    static Scanner console = new Scanner(System.in);
    static Random random = new Random(System.currentTimeMillis());

    public static void main(String[] args) {
        System.out.println("Let's play Pig! If you roll a 1 you lose your turn.");
        System.out.println("I always stop at 20. Whoever gets to 100 first is the winner.");
        int yours = 0;
        int mine = 0;
        do {
            yours = yours + yourGo();
            if (yours < 100) {
                mine = mine + myGo();
            }
            System.out.println("You have " + yours + " points, I have " + mine + " points.");
        } while (yours < 100 && mine < 100);
        if (mine >= 100) {
            System.out.println("I win! Better luck next time.");
        } else {
            System.out.println("You beat me! Well played.");
        }
    }

    static int yourGo() {
        int sum = 0;
        String answer = "yes";
        while (answer.equals("yes")) {
            int n = random.nextInt(6) + 1;
            System.out.println("You threw a " + n + ".");
            if (n == 1) {
                System.out.println("Bad luck!");
                return 0;
            }
            sum += n;
            do {
                System.out.println("That makes " + sum + ". Keep going? (yes/no)");
                answer = console.nextLine().trim().toLowerCase();
            } while (!answer.equals("yes") && !answer.equals("no"));
        }
        return sum;
    }

    static int myGo() {
        int sum = 0;
        while (sum < 20) {
            int n = random.nextInt(6) + 1;
            System.out.println("I threw a " + n + ".");
            if (n == 1) {
                System.out.println("Oh no!");
                return 0;
            }
            sum += n;
        }
        System.out.println("I'll stop there with " + sum + ".");
        return sum;
    }
}
