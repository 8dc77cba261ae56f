import java.util.Random;
import java.util.Scanner;

// Project 2: dice game
public class Pig {
    public static void main(String[] args) {
        Random rand = new Random();
        Scanner scan = new Scanner(System.in);
        int mine = 0;
        int comps = 0;
        while (mine < 100 && comps < 100) {
            System.out.println("\nYou're up!");
            int points = 0;
            int pick = 1;
            while (pick != 2) {
                int rolled = rand.nextInt(6) + 1;
                System.out.println("You rolled a " + rolled);
                if (rolled == 1) {
                    System.out.println("Ouch, there go your turn points.");
                    points = 0;
                    break;
                }
                points += rolled;
                System.out.println("[1] Roll  [2] Hold");
                pick = scan.nextInt();
            }
            mine += points;
            if (mine < 100) {
                System.out.println("Computer's up!");
                points = 0;
                while (points < 20) {
                    int rolled = rand.nextInt(6) + 1;
                    System.out.println("Computer rolled a " + rolled);
                    if (rolled == 1) {
                        System.out.println("Ouch, there go its turn points.");
                        points = 0;
                    } else {
                        points += rolled;
                    }
                }
                System.out.println("Computer holds with " + points);
                comps += points;
            }
            System.out.println("Your total: " + mine + "  Computer's total: " + comps);
        }
        if (mine >= 100) {
            System.out.println("You won, nice job!");
        } else {
            System.out.println("The computer won this time.");
        }
    }
}
