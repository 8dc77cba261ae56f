import java.util.Random;
import java.util.Scanner;

public class Pig {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random die = new Random();
        int[] totals = {0, 0};
        String[] who = {"Human", "Computer"};
        int current = 0;

        while (totals[0] < 100 && totals[1] < 100) {
            System.out.println(">> " + who[current] + " to play");
            int turnScore = 0;
            boolean hold = false;
            while (!hold) {
                int roll = die.nextInt(6) + 1;
                System.out.println(who[current] + " rolled a " + roll + ".");
                if (roll == 1) {
                    turnScore = 0;
                    break;
                }
                turnScore += roll;
                if (current == 0) {
                    System.out.print("Turn score " + turnScore + " - [r]oll / [h]old: ");
                    hold = in.next().equalsIgnoreCase("h");
                } else {
                    hold = turnScore >= 20;
                }
            }
            totals[current] += turnScore;
            System.out.println("Totals: Human " + totals[0] + ", Computer " + totals[1]);
            current = (current + 1) % 2;
        }
        System.out.println("And the winner is... " + who[current] + "!");
    }
}
