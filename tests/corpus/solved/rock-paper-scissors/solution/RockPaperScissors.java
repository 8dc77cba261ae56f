import java.util.Random;
import java.util.Scanner;

public class RockPaperScissors {
    static final String[] MOVES = {"rock", "paper", "scissors"};

    static boolean beats(String a, String b) {
        return a.equals("rock") && b.equals("scissors")
            || a.equals("scissors") && b.equals("paper")
            || a.equals("paper") && b.equals("rock");
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random random = new Random();
        boolean tied = true;
        while (tied) {
            System.out.print("Your move: ");
            String player = in.next();
            String computer = MOVES[random.nextInt(3)];
            System.out.println("The computer chose " + computer + ".");
            tied = player.equals(computer);
            if (tied) {
                System.out.println("It is a tie.");
            } else if (beats(player, computer)) {
                System.out.println("You win.");
            } else {
                System.out.println("You lose.");
            }
        }
    }
}
