import java.util.ArrayList;
import java.util.Random;
import java.util.Scanner;

public class Pig {
    public static void main(String[] args) {
        Random rand = new Random();
        Scanner input = new Scanner(System.in);
        int player = 0, computer = 0, round = 0;
        while (player < 100 && computer < 100) {
            round++;
            int earned = 0;
            boolean holding = false;
            while (!holding) {
                int roll = rand.nextInt(6) + 1;
                if (roll == 1) {
                    System.out.println("Uh oh, you rolled a 1 and lost " + earned + " points.");
                    earned = 0;
                    break;
                }
                earned += roll;
                System.out.println("You rolled a " + roll + ", which makes " + earned + " this turn.");
                System.out.print("Do you want to hold? (yes/no) ");
                holding = input.nextLine().toLowerCase().contains("y");
            }
            player += earned;
            if (player < 100) {
                ArrayList<Integer> rolls = new ArrayList<Integer>();
                earned = 0;
                while (earned < 20 && !rolls.contains(1)) {
                    int roll = rand.nextInt(6) + 1;
                    rolls.add(roll);
                    earned += roll;
                }
                if (rolls.contains(1)) earned = 0;
                computer += earned;
                System.out.println("Computer's rolls: " + rolls + " for " + earned + " points");
            }
            System.out.println("Round\tPlayer\tComputer");
            System.out.println(round + "\t" + player + "\t" + computer);
        }
        System.out.println((player >= 100 ? "You" : "Computer") + " won in " + round + " rounds.");
    }
}
