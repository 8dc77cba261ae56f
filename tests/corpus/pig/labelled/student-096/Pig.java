import java.util.Random;
import java.util.Scanner;

public class Pig {
    static Random rnd = new Random();

    public static int computerTurn() {
        int total = 0;
        while (total < 20) {
            int r = rnd.nextInt(6) + 1;
            if (r == 1) {
                return 0;
            }
            total += r;
        }
        return total;
    }

    public static int userTurn(Scanner in) {
        int total = 0;
        int pick = 1;
        while (pick == 1) {
            int r = rnd.nextInt(6) + 1;
            System.out.println("Dice: " + r);
            if (r == 1) {
                System.out.println("Unlucky.");
                return 0;
            }
            total += r;
            System.out.println("Round total " + total + ". 1 = roll, 2 = hold");
            pick = in.nextInt();
        }
        return total;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int u = 0;
        int c = 0;
        while (u < 100 && c < 100) {
            u += userTurn(in);
            if (u < 100) {
                int got = computerTurn();
                c += got;
                System.out.println("The computer scored " + got + " on its turn.");
            }
            System.out.println("User " + u + " | Computer " + c);
        }
        if (u >= 100) {
            System.out.println("User wins the game");
        } else {
            System.out.println("Computer wins the game");
        }
    }
}
