package pig;

import java.util.Random;
import java.util.Scanner;

public class Pig {

    public static void main(String[] args) {
        Scanner entry = new Scanner(System.in);
        Random cube = new Random();
        int[] totals = new int[3]; // index 0 not used
        int player = 1;
        int held = 0;
        System.out.println("You are Player 1. The computer is Player 2.");

        while (totals[1] < 100 && totals[2] < 100) {
            int side = cube.nextInt(6);
            side++;
            System.out.println("Player " + player + " rolls a " + side);
            boolean change;
            if (side == 1) {
                held = 0;
                change = true;
            } else if (player == 1) {
                held += side;
                System.out.print("Turn total: " + held + "\tEnter 0 to hold or 1 to roll: ");
                change = Integer.parseInt(entry.nextLine().trim()) == 0;
            } else {
                held += side;
                change = held >= 20;
            }
            if (change) {
                totals[player] += held;
                held = 0;
                player = 3 - player;
                System.out.println("Player 1 score: " + totals[1]);
                System.out.println("Player 2 score: " + totals[2]);
                System.out.println();
            }
        }
        System.out.println("Player " + (totals[1] >= 100 ? 1 : 2) + " wins!");
    }
}
