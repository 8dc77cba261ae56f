import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.Scanner;

public class Pig {
    static final int[] FACES = {1, 2, 3, 4, 5, 6};

    static boolean askToRoll(Scanner in) {
        while (true) {
            System.out.print("Roll again? (true/false): ");
            if (in.hasNextBoolean()) return in.nextBoolean();
            in.next();
            System.out.println("That is not true or false.");
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random random = new Random();
        Map<String, Integer> scores = new HashMap<>();
        scores.put("User", 0);
        scores.put("Computer", 0);
        String current = "User";
        while (true) {
            int total = 0;
            boolean again = true;
            while (again) {
                int face = FACES[random.nextInt(FACES.length)];
                total = face == 1 ? 0 : total + face;
                System.out.println(current + " rolled " + face + ", turn total is now " + total);
                if (face == 1) again = false;
                else if (current.equals("User")) again = askToRoll(in);
                else again = total < 20;
            }
            scores.put(current, scores.get(current) + total);
            System.out.println("Scores: " + scores);
            if (scores.get(current) >= 100) break;
            current = current.equals("User") ? "Computer" : "User";
        }
        System.out.println(current + " is the winner with " + scores.get(current) + " points");
    }
}
