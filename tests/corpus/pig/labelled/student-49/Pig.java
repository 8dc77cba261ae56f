import java.util.Random;
import java.util.Scanner;

/*
 * Game of Pig
 * Homework 4
 */
public class Pig {
    public static void main(String[] args) {
        Random rand = new Random(12345);
        Scanner kb = new Scanner(System.in);
        int s1 = 0;
        int s2 = 0;
        while (s1 < 100 && s2 < 100) {
            s1 += takeTurn(true, rand, kb);
            show(s1, s2);
            if (s1 >= 100) break;
            s2 += takeTurn(false, rand, kb);
            show(s1, s2);
        }
        if (s1 >= 100) System.out.println("*** YOU WIN ***");
        else System.out.println("*** COMPUTER WINS ***");
    }

    public static void show(int s1, int s2) {
        System.out.println("Totals: you " + s1 + ", computer " + s2 + "\n");
    }

    public static int takeTurn(boolean isUser, Random rand, Scanner kb) {
        System.out.println(isUser ? "It's your turn." : "It's the computer's turn.");
        int points = 0;
        while (true) {
            int roll = rand.nextInt(6) + 1;
            System.out.println("Rolled a " + roll);
            if (roll == 1) return 0;
            points += roll;
            if (isUser) {
                System.out.print("r = roll, h = hold: ");
                if (kb.next().equals("h")) return points;
            } else if (points >= 20) {
                return points;
            }
        }
    }
}
