import java.util.Random;
import java.util.Scanner;

public class Pig {
    private static final Scanner SCAN = new Scanner(System.in);
    private static final Random RAND = new Random();

    private static boolean ask(String question) {
        System.out.print(question + " [Y/n] ");
        return !SCAN.nextLine().trim().toLowerCase().startsWith("n");
    }

    private static String bar(int score) {
        return "#".repeat(score / 5) + " " + score;
    }

    public static void main(String[] args) {
        System.out.println("Pig: be the first to 100. Hit Enter when you're ready.");
        SCAN.nextLine();
        int player = 0, computer = 0;
        boolean playerUp = true;
        while (player < 100 && computer < 100) {
            int streak = 0, die;
            do {
                die = (int) (RAND.nextDouble() * 6) + 1;
                streak = die > 1 ? streak + die : 0;
                System.out.format("%s a %d, turn total %d%n", playerUp ? "You roll" : "Computer rolls", die, streak);
            } while (die > 1 && (playerUp ? ask("Roll again?") : streak < 20));
            if (playerUp) player += streak;
            else computer += streak;
            playerUp = !playerUp;
            System.out.println("You      " + bar(player));
            System.out.println("Computer " + bar(computer));
        }
        System.out.println(player >= 100 ? "You made it to 100 first. You win." : "Computer made it to 100 first. Computer wins.");
    }
}
