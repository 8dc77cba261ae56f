import java.util.HashMap;
import java.util.Scanner;
import java.util.Random;

public class Pig {
    public static void main(String[] args) {
        HashMap<String, Integer> scores = new HashMap<>();
        scores.put("Player", 0);
        scores.put("Computer", 0);
        Scanner scan = new Scanner(System.in);
        Random dice = new Random();
        String up = "Player";
        int turnTotal = 0;

        while (true) {
            int roll = dice.nextInt(6);
            roll++;
            System.out.println(up + " threw " + roll);
            boolean swap;
            if (roll == 1) {
                System.out.println(up + " loses " + turnTotal + " unbanked points");
                turnTotal = 0;
                swap = true;
            } else {
                turnTotal += roll;
                if (scores.get(up) + turnTotal >= 100) {
                    scores.put(up, scores.get(up) + turnTotal);
                    System.out.println("Scores " + scores);
                    System.out.println("GAME OVER - " + up + " is the winner");
                    break;
                }
                if (up.equals("Player")) {
                    System.out.println("Hold? (y = hold, n = roll again)");
                    swap = scan.next().equalsIgnoreCase("y");
                } else {
                    swap = turnTotal >= 20;
                }
            }
            if (swap) {
                scores.put(up, scores.get(up) + turnTotal);
                turnTotal = 0;
                up = up.equals("Player") ? "Computer" : "Player";
                System.out.println("Scores " + scores);
            }
        }
        scan.close();
    }
}
