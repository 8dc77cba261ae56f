import java.util.Random;
import java.util.Scanner;

public class Pig {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        Random cube = new Random();
        String[] names = {"Player", "Computer"};
        int[] totals = {0, 0};
        int now = 1;
        do {
            now = 1 - now;
            System.out.println(names[now] + "'s turn");
            int tally = 0;
            boolean more = true;
            while (more) {
                int roll = cube.nextInt(6) + 1;
                System.out.println("    rolled " + roll);
                if (roll == 1) {
                    tally = 0;
                    more = false;
                }
                tally += roll;
                if (more && now == 0) {
                    System.out.print("    roll again? y/n: ");
                    more = input.next().equals("y");
                } else if (more) {
                    more = tally < 20;
                }
            }
            totals[now] += tally;
            System.out.println(names[0] + ": " + totals[0] + "   " + names[1] + ": " + totals[1]);
        } while (totals[now] < 100);
        System.out.println(names[now] + " is the winner.");
    }
}
