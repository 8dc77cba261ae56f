import java.util.Random;
import java.util.Scanner;

public class Pig {

    static class Score {
        int banked;
        int turn;

        boolean add(int roll) {
            turn = roll == 1 ? 0 : turn + roll;
            return roll != 1;
        }

        void bank() {
            banked += turn;
            turn = 0;
        }
    }

    public static void main(String[] args) {
        Random dice = new Random(System.nanoTime());
        Score you = new Score();
        Score opp = new Score();
        try (Scanner in = new Scanner(System.in)) {
            while (you.banked < 100 && opp.banked < 100) {
                while (true) {
                    int roll = dice.nextInt(6) + 1;
                    System.out.println("You rolled a " + roll + ".");
                    if (!you.add(roll)) {
                        System.out.println("The die passes to your opponent.");
                        break;
                    }
                    System.out.println("Unbanked: " + you.turn + ". Type H to hold, anything else rolls again.");
                    if (in.nextLine().equalsIgnoreCase("h")) break;
                }
                you.bank();
                if (you.banked < 100) {
                    int roll;
                    do {
                        roll = dice.nextInt(6) + 1;
                        System.out.println("Your opponent rolled a " + roll + ".");
                    } while (opp.add(roll) && opp.turn < 20);
                    opp.bank();
                }
                System.out.println(you.banked + " points for you, " + opp.banked + " points for your opponent.");
            }
        }
        System.out.println(you.banked >= 100 ? "You have won Pig!" : "Your opponent has won Pig.");
    }
}
