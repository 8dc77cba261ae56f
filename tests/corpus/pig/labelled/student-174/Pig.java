import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Scanner;

public class Pig {
    static SecureRandom random = new SecureRandom();

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int userScore = 0, aiScore = 0;
        while (userScore < 100 && aiScore < 100) {
            int turn = 0;
            while (true) {
                int roll = random.nextInt(6) + 1;
                System.out.println("You rolled a " + roll + ".");
                if (roll == 1) {
                    System.out.println("Your turn is over.");
                    break;
                }
                turn += roll;
                System.out.print("Holding now would put you at " + (userScore + turn) + ". Enter 'r' to roll or 'h' to hold: ");
                if (input.next().charAt(0) == 'h') {
                    userScore += turn;
                    break;
                }
            }
            if (userScore < 100) {
                ArrayList<Integer> rolls = new ArrayList<>();
                turn = 0;
                while (turn < 20 && !rolls.contains(1)) {
                    int roll = random.nextInt(6) + 1;
                    rolls.add(roll);
                    turn += roll;
                }
                System.out.println("AI rolls: " + rolls);
                if (rolls.contains(1)) {
                    System.out.println("AI busted.");
                } else {
                    System.out.println("AI adds " + turn + " points.");
                    aiScore += turn;
                }
            }
            System.out.println("You " + userScore + " - " + aiScore + " AI");
        }
        System.out.println("Game over. " + (userScore >= 100 ? "You win." : "The AI wins."));
        input.close();
    }
}
