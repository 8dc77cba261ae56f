import java.util.Random;
import java.util.Scanner;

public class Pig {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random rand = new Random();
        int score = 0, botScore = 0;
        while (score < 100 && botScore < 100) {
            int turnTotal = 0;
            do {
                int roll = rand.nextInt(6) + 1;
                System.out.println("You rolled a " + roll + ".");
                if (roll == 1) {
                    turnTotal = 0;
                    break;
                }
                turnTotal += roll;
                System.out.print("Again (a) or hold (h)? ");
                String choice = in.next();
            } while (choice.equals("a"));
            score += turnTotal;
            turnTotal = 0;
            while (score < 100 && turnTotal < 20) {
                int roll = rand.nextInt(6) + 1;
                System.out.println("Bot rolled a " + roll + ".");
                if (roll == 1) {
                    turnTotal = 0;
                    break;
                }
                turnTotal += roll;
            }
            botScore += turnTotal;
            System.out.println("You " + score + " - Bot " + botScore);
        }
        System.out.println(score >= 100 ? "You win." : "Bot wins.");
    }
}
