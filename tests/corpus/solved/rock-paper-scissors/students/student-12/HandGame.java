import java.util.Random;
import java.util.Scanner;

public class HandGame {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        Random dice = new Random();
        String[] hand = {"rock", "paper", "scissors"};
        String result = "Tie";
        while (result.equals("Tie")) {
            System.out.print("Enter your hand: ");
            String p = kb.next();
            int c = dice.nextInt(3);
            if (p.equals(hand[c])) {
                result = "Tie";
            } else if (p.equals("rock")) {
                if (c == 2) result = "You Win"; else result = "You Lose";
            } else if (p.equals("paper")) {
                if (c == 0) result = "You Win"; else result = "You Lose";
            } else {
                if (c == 0) result = "You Win"; else result = "You Lose";
            }
            System.out.println("Your hand:     " + p);
            System.out.println("Computer hand: " + hand[c]);
            System.out.println("Result:        " + result);
        }
    }
}
